#pragma once

#include "player/render/item_frame.h"

#include <functional>

namespace topple {

// A dash of this length begins at every `pitch` along a line, and the first after `offset`. No pitch is a solid line.
struct Dashes {
    double length = 0;
    double pitch = 0;
    double offset = 0;
};

// A straight part of a dash. It may have no length.
struct DashPart {
    Vec2 from;
    Vec2 to;
    bool continuesDash = false; // It begins where the part before it ended.
};

// Visits what lies within `area` of a dashed line through the points. The dashes do not depend on the area.
void forEachDashPart(std::span<const Vec2> points, const Dashes& dashes, const Bounds& area,
                     const std::function<void(const DashPart&)>& visit);

Bounds grownBy(const Bounds& area, double margin);

} // namespace topple
