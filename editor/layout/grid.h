#pragma once

#include "base/geometry.h"

// How what the mouse does is rounded before it reaches a file.
namespace topple {

// With two decimals at most, and within the largest layout.
double tidy(double number);
Vec2 tidy(Vec2 pair);
Vec2 whole(Vec2 pair);

bool isUpright(const Placement& placement);

struct Grid {
    static constexpr int kMinSize = 2;
    static constexpr int kMaxSize = 1024;

    bool isShown = false;
    bool snaps = false;
    int size = 32;

    // The nearest crossing.
    Vec2 snapped(Vec2 point) const;
    // The move closest to `wish` that is whole pixels, or that puts the top left corner on a crossing.
    Vec2 moveFor(const Placement& placement, Vec2 wish) const;
    bool operator==(const Grid&) const = default;
};

} // namespace topple
