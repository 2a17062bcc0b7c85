#pragma once

#include "engine/objects/controls/control.h"
#include "engine/objects/controls/scroll_bar.h"

namespace topple::controls {

inline constexpr Cause kSelectionChanged;

struct ListItems {
    static constexpr size_t kMost = 10'000;

    std::vector<std::string> texts;

    Data saved() const { return Data::List(texts.begin(), texts.end()); }
    // From what `saved` gave, or from a text with a line for each.
    static ListItems restored(const Data& saved);
    size_t bytes() const;
};

// A list box, or a drop-down that opens into one.
class ListControl final : public Control {
public:
    StateField<ListItems> items;
    NumberField isListBox;
    NumberField selected;

    void declareWorkingFields(KindBuilder& kind);
    // Nothing unless it is the number of an item.
    std::optional<size_t> itemAt(Instance self, double index) const;
    std::optional<size_t> selectionOf(Instance self) const { return itemAt(self, self[selected]); }
    // Without a trigger. Any other number selects nothing.
    void select(Instance self, double index) const;

    void draw(Instance self, Painter& painter) const override;
    void prepareToDraw(Runtime& runtime, Instance self) const override;
    std::optional<Bounds> popup(Instance self) const override;
    void drawPopup(Instance self, Painter& painter) const override;
    void focusChanged(Runtime& runtime, Instance self, bool hasFocus) const override;
    void hover(Instance self, std::optional<Vec2> point) const override;
    void press(Runtime& runtime, Instance self, Vec2 point) const override;
    void drag(Runtime& runtime, Instance self, Vec2 point) const override;
    bool release(Runtime& runtime, Instance self, Vec2 point) const override;
    void turnWheel(Instance self, double notches) const override;
    bool pressKey(Runtime& runtime, Instance self, const KeyStroke& stroke) const override;
    void type(Runtime& runtime, Instance self, const std::string& text) const override;
    void reveal(Instance self, double index) const;

private:
    enum class Gesture { OnHead, OnRow, Swiping, OnScrollBar };

    bool isIn(Instance self, Gesture gesture) const { return self[gesture_] == static_cast<double>(gesture); }
    void begin(Instance self, Gesture gesture) const { self[gesture_] = static_cast<double>(gesture); }
    double countOf(Instance self) const { return static_cast<double>(self[items].texts.size()); }
    double rowHeightOf(Instance self) const;
    // Nothing while a drop-down is closed.
    std::optional<ScrollBar> rowsOf(Instance self) const;
    // -1 where there is none.
    double rowAt(Instance self, Vec2 point) const;
    void drawRows(Instance self, Painter& painter, const Style& look) const;
    void open(Runtime& runtime, Instance self) const;
    void choose(Runtime& runtime, Instance self, double index) const;
    // What the keys move: the selection, or only the highlight while a drop-down is open.
    double cursorOf(Instance self) const;
    void moveCursor(Runtime& runtime, Instance self, double index) const;

    NumberField scroll_;
    NumberField openHeight_;  // 0 while it is closed, and negative if it opens upward.
    NumberField highlighted_; // Counted from 1.
    NumberField hoveredRow_;  // Likewise.
    NumberField gesture_;
    NumberField grip_; // The height within the rows at which they were pressed.
};

} // namespace topple::controls
