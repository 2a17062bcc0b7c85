#pragma once

#include "engine/objects/controls/control.h"
#include "engine/objects/controls/text_view.h"

namespace topple::controls {

inline constexpr Cause kTextChanged;
inline constexpr Cause kSubmitted;

class TextInputControl final : public Control {
public:
    static constexpr size_t kMaxCharacters = 50'000;
    // In the order of the choices of the property.
    enum class Type { Line, Lines, Password, Number };

    TextField text;
    TextField placeholder;
    NumberField inputType;
    NumberField readOnly;
    NumberField maxLength;
    NumberField anchor;
    NumberField caret;
    StateField<TextView> view;

    // Without a trigger. It leaves the caret at the end.
    void setText(Runtime& runtime, Instance self, const std::string& words) const;
    void selectAll(Instance self) const;
    // Keeps only what this type can hold: no control characters, and line breaks only where there are several lines.
    std::string cleaned(Instance self, std::string_view words) const;

    void draw(Instance self, Painter& painter) const override;
    void prepareToDraw(Runtime& runtime, Instance self) const override;
    void focusChanged(Runtime& runtime, Instance self, bool hasFocus) const override;
    void press(Runtime& runtime, Instance self, Vec2 point) const override;
    void drag(Runtime& runtime, Instance self, Vec2 point) const override;
    void doubleClick(Runtime& runtime, Instance self, Vec2 point) const override;
    void turnWheel(Instance self, double notches) const override;
    bool pressKey(Runtime& runtime, Instance self, const KeyStroke& stroke) const override;
    void type(Runtime& runtime, Instance self, const std::string& typed) const override;

private:
    bool is(Instance self, Type wanted) const { return self[inputType] == static_cast<double>(wanted); }
    Bounds textAreaOf(Instance self, const Style& look) const;
    TextLines::Form formOf(Instance self, const Style& look) const;
    // Good until a trigger is set off. The functions below need it to have been called.
    TextView& updatedView(Runtime& runtime, Instance self) const;

    Selection selectionOf(Instance self) const;
    void select(Runtime& runtime, Instance self, Selection selection) const;
    // Nothing for a key that does not move the caret.
    std::optional<size_t> placeAfter(Runtime& runtime, Instance self, const KeyStroke& stroke) const;
    size_t stepFromCaret(Instance self, bool isForward, bool isByWord) const;
    void replace(Runtime& runtime, Instance self, Selection range, std::string words) const;
};

} // namespace topple::controls
