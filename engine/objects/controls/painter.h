#pragma once

#include "engine/world/blueprint.h"

namespace topple::controls {

// A control measures in pixels from its top left corner, and is never mirrored.
Bounds frameOf(Instance self);
Vec2 toControl(Instance self, Vec2 onLayer);
Vec2 fromControl(Instance self, Vec2 point);

inline Bounds inset(const Bounds& area, double across, double down) {
    const Vec2 by{std::min(across, area.size().x / 2), std::min(down, area.size().y / 2)};
    return {area.min + by, area.max - by};
}
inline Bounds inset(const Bounds& area, double by) {
    return inset(area, by, by);
}
inline Bounds moved(const Bounds& area, Vec2 by) {
    return {area.min + by, area.max + by};
}
inline Bounds squareAround(Vec2 middle, double side) {
    return inset({middle, middle}, -side / 2);
}
inline bool isWithin(Vec2 point, const Bounds& area) {
    return area.touches({point, point});
}

// It keeps the alpha of `from`.
Color mixed(Color from, Color toward, double share);
Color faded(Color color, double share);
// Black or white, whichever can be read on it.
Color legibleOn(Color background);

// Adds the items of one control to its layer. A part's number stands for the same thing in every frame.
class Painter {
public:
    Painter(Instance self, const DrawItem& base, DrawList& list) : self_(self), base_(base), list_(list) {}

    void box(size_t part, const Bounds& area, Color color, double radius = 0);
    void text(size_t part, const Bounds& area, Color color, TextBlock block);
    void line(size_t part, const Polygon& points, Color color, double width);

private:
    DrawItem& add(size_t part, Figure figure, const Bounds& area, Color color);

    Instance self_;
    DrawItem base_;
    DrawList& list_;
};

} // namespace topple::controls
