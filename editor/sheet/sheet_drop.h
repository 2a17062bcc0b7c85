#pragma once

#include "editor/sheet/sheet_layout.h"
#include "eventsheets/sheet_edits.h"

namespace topple {

struct SheetDrop {
    SheetSpot spot;
    QRect marker; // The line that shows it.
};

// Where the dragged things would go if they were let go at this point of the sheet, if anywhere.
std::optional<SheetDrop> dropAt(SheetLayout& layout, QPoint point, const SheetClip& dragged);

} // namespace topple
