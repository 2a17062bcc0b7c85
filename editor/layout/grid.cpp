#include "editor/layout/grid.h"

#include "model/project.h"

namespace topple {

double tidy(double number) {
    if (std::isnan(number))
        return 0;
    // Adding zero turns -0 into 0.
    return std::round(std::clamp(number, -kMaxLayoutSize, kMaxLayoutSize) * 100) / 100 + 0.0;
}

Vec2 tidy(Vec2 pair) {
    return {tidy(pair.x), tidy(pair.y)};
}

Vec2 whole(Vec2 pair) {
    return {std::round(pair.x), std::round(pair.y)};
}

bool isUpright(const Placement& placement) {
    return std::fmod(placement.angle, 90) == 0;
}

Vec2 Grid::snapped(Vec2 point) const {
    return whole(point / size) * size;
}

Vec2 Grid::moveFor(const Placement& placement, Vec2 wish) const {
    if (!snaps)
        return whole(wish);
    // A slanted thing has no corner that could fill a cell.
    const Vec2 reference = isUpright(placement) ? placement.bounds().min : placement.position;
    return snapped(reference + wish) - reference;
}

} // namespace topple
