#pragma once

#include "editor/sheet/row_geometry.h"

namespace topple {

// An event, or one of its conditions or actions.
struct SheetItem {
    EventId event;
    InstructionId instruction;

    bool operator==(const SheetItem&) const = default;
};

struct SheetHit {
    SheetItem item; // None between and below the events.
    std::optional<SheetLink> link;

    bool operator==(const SheetHit&) const = default;
};

// A sheet as a column of rows. It guesses their heights, and corrects each when its row is first looked at.
// Points and rectangles count from the top of the sheet.
class SheetLayout {
public:
    SheetLayout(const Symbols& symbols, const Catalogue& catalogue);

    // It keeps this value of the sheet, so that its rows stay good whatever happens to the project.
    void setSheet(Shared<Sheet> sheet);
    // Measures everything afresh.
    void setLook(const QFont& font, int width);
    void setDebugRoom(DebugRoom room);
    // The sub-events of these have no rows.
    void setFolded(std::set<EventId> folded);
    const std::set<EventId>& folded() const { return folded_; }

    const Sheet& sheet() const { return *sheet_; }
    const RowMetrics& metrics() const { return metrics_; }
    const std::vector<SheetRow>& rows() const { return rows_; }
    std::optional<size_t> rowOf(EventId event) const;
    // The row after the last of its sub-events.
    size_t endOfBranch(size_t row) const;

    int topOf(size_t row) const { return tops_[row]; }
    int height() const { return tops_.back(); }
    // The nearest, for a y outside the sheet.
    size_t rowAt(int y) const;

    // Measuring a row can move those below it. The result is good until the next call that is not const.
    const RowGeometry& geometryOf(size_t row);
    // Measures the rows from `first` that fill this height, and gives the one after them.
    size_t measureFrom(size_t first, int span);
    size_t measuredRowCount() const { return measured_.size(); }

    SheetHit hitAt(QPoint point);
    // Null if it is not in the sheet.
    QRect rectOf(const SheetHit& target);
    // Of a condition or action, in reading order.
    std::vector<ValueBox> valuesOf(SheetItem item);

private:
    struct SpareRow {
        SheetRow row;
        RowGeometry geometry;
    };

    void setMeasuredAside();
    RowGeometry reuseOrMeasure(const SheetRow& row);
    void makeRows();
    void addRows(const EventList& events, const SheetRow& above);
    void guessHeights();

    const Symbols& symbols_;
    const Catalogue& catalogue_;
    Shared<Sheet> sheet_;
    std::set<EventId> folded_;
    RowMetrics metrics_;
    int highestNumber_ = 0;
    std::vector<SheetRow> rows_;
    std::vector<int> tops_; // One more than there are rows.
    std::map<size_t, RowGeometry> measured_;
    // What was measured before the last change, for the events that it left alone. They point into `spareSheet_`.
    std::map<const Event*, SpareRow> spare_;
    Shared<Sheet> spareSheet_;
};

} // namespace topple
