#pragma once

#include "engine/objects/controls/style.h"

namespace topple::controls {

inline constexpr Cause kClicked;
inline constexpr Cause kDoubleClicked;
inline constexpr Cause kFocusGained;
inline constexpr Cause kFocusLost;

struct KeyStroke {
    std::string_view key; // As keyNames has it.
    bool withShift = false;
    bool withControl = false;
    bool isRepeat = false;

    bool confirms() const { return (key == "Enter" || key == "Space") && !isRepeat; }
};

// What one kind of control does. Its state is in its instances' fields, and points are as painter.h says.
// Whatever gets the Runtime may set off triggers.
class Control {
public:
    virtual ~Control() = default;

    // Null for any other object.
    static const Control* of(const Blueprint& blueprint);

    virtual void draw(Instance self, Painter& painter) const = 0;
    // Once a frame, just before it is drawn.
    virtual void prepareToDraw(Runtime& /*runtime*/, Instance /*self*/) const {}

    // What it shows over everything else on its layer, for as long as it has the focus.
    virtual std::optional<Bounds> popup(Instance /*self*/) const { return std::nullopt; }
    virtual void drawPopup(Instance /*self*/, Painter& /*painter*/) const {}

    virtual bool isFocusedByPress() const { return true; }
    virtual void focusChanged(Runtime& /*runtime*/, Instance /*self*/, bool /*hasFocus*/) const {}

    virtual void hover(Instance /*self*/, std::optional<Vec2> /*point*/) const {}
    virtual void press(Runtime& /*runtime*/, Instance /*self*/, Vec2 /*point*/) const {}
    virtual void drag(Runtime& /*runtime*/, Instance /*self*/, Vec2 /*point*/) const {}
    // Wherever the pointer is by then. True if that makes a click.
    virtual bool release(Runtime& /*runtime*/, Instance self, Vec2 point) const {
        return isWithin(point, frameOf(self));
    }
    virtual void doubleClick(Runtime& /*runtime*/, Instance /*self*/, Vec2 /*point*/) const {}
    virtual void turnWheel(Instance /*self*/, double /*notches*/) const {}

    // False if the key means nothing to it. Then an arrow moves the focus, and Escape drops it.
    virtual bool pressKey(Runtime& runtime, Instance self, const KeyStroke& stroke) const = 0;
    virtual void type(Runtime& /*runtime*/, Instance /*self*/, const std::string& /*text*/) const {}

    StyleFields style;
    NumberField enabled;
    NumberField tabStop;
};

// Of a button's text, a placeholder and an item of a list.
inline constexpr size_t kMaxLabelCharacters = 1000;
// Warns if that is not all of them.
std::string firstCharacters(Runtime& runtime, std::string_view text, size_t most);

NumberField declareFlag(KindBuilder& kind, const char* id, Phrase label, Phrase help, bool fallback = false);
// Adds what all controls have, after the kind's own properties and instructions.
KindDescriptor finishControl(KindBuilder& kind, const std::shared_ptr<Control>& control,
                             ShowsText showsText = ShowsText::Yes);

} // namespace topple::controls
