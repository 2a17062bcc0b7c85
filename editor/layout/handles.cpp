#include "editor/layout/handles.h"

#include "editor/layout/hit_test.h"
#include "editor/layout/view_transform.h"

namespace topple {
namespace {

// On the screen.
constexpr double kSmallestFrame = 30;
constexpr double kHandleReach = 7;
constexpr double kRotateHandleDistance = 24;

} // namespace

Placement frameOf(const std::vector<PicturedInstance>& selected) {
    if (selected.size() == 1)
        return selected.front().placement;
    const Bounds bounds = boundsOf(selected);
    return {.position = centreOf(bounds), .size = bounds.size()};
}

Placement handleFrame(const Placement& frame, double zoom) {
    return grownTo(frame, kSmallestFrame / zoom);
}

std::vector<Handle> handlesOf(const Placement& frame, double zoom) {
    const Placement shown = handleFrame(frame, zoom);
    std::vector<Handle> handles;
    for (const double y : {0.0, 0.5, 1.0})
        for (const double x : {0.0, 0.5, 1.0})
            if (x != 0.5 || y != 0.5)
                handles.push_back({Handle::Kind::Resize, {x, y}, shown.pointAt({x, y})});
    const Vec2 top{0.5, shown.size.y < 0 ? 1.0 : 0.0};
    handles.push_back(
        {Handle::Kind::Rotate, top, shown.pointAt(top) + rotated({0, -kRotateHandleDistance / zoom}, frame.angle)});
    return handles;
}

std::optional<Handle> handleAt(const Placement& frame, Vec2 point, double zoom) {
    for (const Handle& handle : handlesOf(frame, zoom))
        if (length(handle.point - point) <= kHandleReach / zoom)
            return handle;
    return std::nullopt;
}

Degrees pullOf(const Handle& handle, const Placement& frame) {
    const Vec2 mirror{frame.size.x < 0 ? -1.0 : 1.0, frame.size.y < 0 ? -1.0 : 1.0};
    return normalized(angleOf(scaled(handle.fraction - Vec2{0.5, 0.5}, mirror)) + frame.angle);
}

} // namespace topple
