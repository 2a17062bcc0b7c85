#pragma once

#include "engine/objects/controls/style.h"

namespace topple::controls {

// At the right edge of an area that shows a part of something taller.
struct ScrollBar {
    static constexpr double kWidth = 14;

    Bounds area;
    double contentHeight = 0;

    double most() const { return std::max(0.0, contentHeight - area.size().y); }
    double clamped(double scroll) const { return scroll > 0 ? std::min(scroll, most()) : 0; }
    // The nearest to `scroll` that shows this part of the content.
    double revealing(double scroll, double top, double bottom) const {
        return clamped(std::min(top, std::max(scroll, bottom - area.size().y)));
    }
    bool holds(Vec2 point) const { return most() > 0 && isWithin(point, area) && point.x >= area.max.x - kWidth; }
    // That which puts the middle of the thumb there.
    double scrollAt(Vec2 point) const;
    void draw(Painter& painter, size_t part, double scroll, const Style& look) const;

private:
    double thumbLength() const;
};

} // namespace topple::controls
