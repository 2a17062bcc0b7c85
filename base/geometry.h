#pragma once

#include <algorithm>
#include <cmath>

namespace topple {

// A point, size or direction. X runs right and Y down; lengths are pixels unless a name says otherwise.
struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator*(Vec2 a, double factor) {
    return {a.x * factor, a.y * factor};
}
constexpr Vec2 operator/(Vec2 a, double divisor) {
    return {a.x / divisor, a.y / divisor};
}
constexpr Vec2 scaled(Vec2 a, Vec2 factors) {
    return {a.x * factors.x, a.y * factors.y};
}
constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}
inline bool isFinite(Vec2 a) {
    return std::isfinite(a.x) && std::isfinite(a.y);
}

// Clockwise from pointing right.
using Degrees = double;

Vec2 unitVector(Degrees angle);
// In [-180, 180].
Degrees angleOf(Vec2 direction);
// In [0, 360).
Degrees normalized(Degrees angle);
// The shorter way round, in (-180, 180].
Degrees turnBetween(Degrees from, Degrees to);

// Turns `point` about (0, 0) by the angle whose unit vector is `turn`.
constexpr Vec2 rotated(Vec2 point, Vec2 turn) {
    return {point.x * turn.x - point.y * turn.y, point.x * turn.y + point.y * turn.x};
}
inline Vec2 rotated(Vec2 point, Degrees angle) {
    return rotated(point, unitVector(angle));
}

// Its edges belong to it.
struct Bounds {
    Vec2 min{HUGE_VAL, HUGE_VAL};
    Vec2 max{-HUGE_VAL, -HUGE_VAL};

    void include(Vec2 point) {
        min = {std::min(min.x, point.x), std::min(min.y, point.y)};
        max = {std::max(max.x, point.x), std::max(max.y, point.y)};
    }
    bool touches(const Bounds& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }
    Vec2 size() const { return max - min; }
    bool operator==(const Bounds&) const = default;
};

// Where a rectangular thing stands. A negative width or height mirrors it.
struct Placement {
    Vec2 position;
    Vec2 size;
    Vec2 origin{0.5, 0.5}; // The fraction of the rectangle that lies at `position`, and that it turns about.
    Degrees angle = 0;

    // (0, 0) is the top left corner and (1, 1) the bottom right.
    Vec2 pointAt(Vec2 fraction) const { return position + rotated(scaled(fraction - origin, size), angle); }
    // The reverse of pointAt. Not finite where the size is zero.
    Vec2 fractionAt(Vec2 point) const;
    Bounds bounds() const;
    bool operator==(const Placement&) const = default;
};

} // namespace topple
