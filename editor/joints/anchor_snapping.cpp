#include "editor/joints/anchor_snapping.h"

namespace topple {

Vec2 snappedAnchor(const Pointer& pointer, const std::vector<Placement>& instances, const Grid& grid, double zoom) {
    // On the screen.
    constexpr double kOriginPull = 10;
    constexpr double kOutlinePull = 6;
    if (pointer.has(Qt::AltModifier))
        return whole(pointer.point);
    Vec2 snapped = grid.snaps ? grid.snapped(pointer.point) : whole(pointer.point);
    double strongest = 0;
    const auto attract = [&](Vec2 spot, double pull) {
        if (const double left = pull - length(spot - pointer.point) * zoom; left > strongest) {
            strongest = left;
            snapped = spot;
        }
    };
    for (const Placement& instance : instances) {
        attract(instance.position, kOriginPull);
        for (const double y : {0.0, 0.5, 1.0})
            for (const double x : {0.0, 0.5, 1.0})
                attract(instance.pointAt({x, y}), kOutlinePull);
    }
    return snapped;
}

} // namespace topple
