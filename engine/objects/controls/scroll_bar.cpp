#include "engine/objects/controls/scroll_bar.h"

namespace topple::controls {

double ScrollBar::thumbLength() const {
    constexpr double kShortest = 24;
    const double height = area.size().y;
    return std::min(height, std::max(kShortest, height * height / contentHeight));
}

double ScrollBar::scrollAt(Vec2 point) const {
    return clamped((point.y - area.min.y - thumbLength() / 2) / (area.size().y - thumbLength()) * most());
}

void ScrollBar::draw(Painter& painter, size_t part, double scroll, const Style& look) const {
    if (most() <= 0)
        return;
    const double top = area.min.y + clamped(scroll) / most() * (area.size().y - thumbLength());
    const Bounds thumb{{area.max.x - kWidth + 3, top}, {area.max.x + 1, top + thumbLength()}};
    painter.box(part, inset(thumb, 3, 1), faded(look.ink, 0.35), kWidth);
}

} // namespace topple::controls
