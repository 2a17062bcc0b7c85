#include "base/geometry.h"

#include "base/portable_math.h"

namespace topple {

Vec2 unitVector(Degrees angle) {
    if (angle == 0)
        return {1, 0};
    const auto [sine, cosine] = portable::sinCos(angle);
    return {cosine, sine};
}

Degrees angleOf(Vec2 direction) {
    return portable::atan2(direction.y, direction.x);
}

Degrees normalized(Degrees angle) {
    if (angle > 0 && angle < 360)
        return angle;
    const double rest = std::fmod(angle, 360.0);
    const double positive = rest < 0 ? rest + 360 : rest;
    // A tiny negative angle rounds up to 360, and -0 must not show.
    return positive == 360 || positive == 0 ? 0 : positive;
}

Degrees turnBetween(Degrees from, Degrees to) {
    const Degrees turn = normalized(to - from);
    return turn > 180 ? turn - 360 : turn;
}

Vec2 Placement::fractionAt(Vec2 point) const {
    const Vec2 local = rotated(point - position, -angle);
    return Vec2{local.x / size.x, local.y / size.y} + origin;
}

Bounds Placement::bounds() const {
    const Vec2 turn = unitVector(angle);
    Bounds result;
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}})
        result.include(position + rotated(scaled(corner - origin, size), turn));
    return result;
}

} // namespace topple
