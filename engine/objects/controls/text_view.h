#pragma once

#include "engine/objects/controls/scroll_bar.h"
#include "engine/objects/controls/text_lines.h"

namespace topple::controls {

// The two ends of a selection, as places among the letters. They are the same while nothing is selected.
struct Selection {
    size_t anchor = 0;
    size_t caret = 0;

    size_t from() const { return std::min(anchor, caret); }
    size_t to() const { return std::max(anchor, caret); }
    bool isEmpty() const { return anchor == caret; }
    bool operator==(const Selection&) const = default;
};

// Where the text of a text input stands in its box. It hangs on the host's fonts, so it is neither saved nor hashed.
class TextView {
public:
    // Where the scroll goes at the next `arrange`.
    enum class Goal { Stay, Caret, Bottom };

    TextLines lines;
    Goal goal = Goal::Stay;
    bool isScrollBarHeld = false;
    std::optional<double> columnX; // Where Up and Down aim, so that a short line in between does not lose it.
    double blinkStart = 0;

    Data saved() const { return {}; }
    static TextView restored(const Data& /*saved*/) { return {}; }
    size_t bytes() const { return lines.letters().text().size() * TextLines::kBytesPerByte; }

    // `area` is that of the text. A single line stands in the middle of its height.
    void setArea(const Bounds& area, double barRight, bool isMultiline);
    ScrollBar scrollBar() const;
    void scrollTo(double y) { scroll_.y = scrollBar().clamped(y); }
    void scrollBy(double distance) { scrollTo(scroll_.y + distance); }
    size_t placeAt(Runtime& runtime, Vec2 point) const;

    // Works out what `draw` shows. There is no selection while it does not have the focus.
    void arrange(Runtime& runtime, std::optional<Selection> selection, bool showsCaret);
    void draw(Painter& painter, const Style& look) const;

private:
    // Of the first line.
    Vec2 corner() const;
    std::pair<size_t, size_t> linesInView() const;
    void followGoal(Runtime& runtime, std::optional<Selection> selection);
    void drawClipped(Painter& painter, size_t part, const Bounds& box, Color color) const;

    Bounds area_;
    double barRight_ = 0;
    bool isMultiline_ = false;
    Vec2 scroll_;
    // From the corner of the first line.
    std::vector<Bounds> highlights_;
    std::optional<Bounds> caret_;
};

} // namespace topple::controls
