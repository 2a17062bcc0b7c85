#pragma once

#include "engine/events/declare.h"
#include "engine/objects/controls/painter.h"

namespace topple::controls {

// How one control looks now.
struct Style {
    // The parts that `panel` draws are numbered below this.
    static constexpr size_t kFirstFreePart = 3;

    Color fill;
    Color ink;
    Color accent;
    double radius = 0;
    TextBlock font; // With no text: one line, clipped, in the middle of its height.
    bool isHovered = false;
    bool isPressed = false;
    bool isFocused = false;

    Color edge() const {
        return isFocused ? faded(accent, fill.alpha / 255.0) : mixed(fill, ink, isHovered ? 0.5 : 0.28);
    }
    double padding() const { return std::round(font.fontSize * 0.6); }
    TextBlock block(std::string text) const;
    // A box with an edge, and a glow while it has the focus.
    void panel(Painter& painter, const Bounds& area, Color inside) const;
};

struct StyleFields {
    NumberField fill;
    NumberField ink;
    NumberField accent;
    NumberField radius;
    // A control that shows no text has no properties for these.
    TextField font;
    NumberField fontSize;
    NumberField bold;
    // The service fills these in for drawing.
    NumberField isHovered;
    NumberField isPressed;
    NumberField isFocused;

    Style of(Instance self) const;
};

enum class ShowsText { No, Yes };
StyleFields declareStyle(KindBuilder& kind, ShowsText showsText);

} // namespace topple::controls
