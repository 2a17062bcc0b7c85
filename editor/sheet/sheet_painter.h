#pragma once

#include "editor/sheet/debug_painter.h"
#include "editor/sheet/object_pictures.h"
#include "editor/sheet/sheet_cursor.h"
#include "editor/sheet/sheet_faults.h"

class QPainter;

namespace topple {

inline constexpr const char* kGroupIcon = "folder2-open";
inline constexpr const char* kFunctionIcon = "box-arrow-in-right";
inline constexpr const char* kIncludeIcon = "link-45deg";

// All that decides how a sheet looks.
struct SheetScene {
    SheetLayout& layout;
    const SheetCursor& cursor;
    const SheetFaults& faults;
    ObjectPictures& pictures;
    SheetDebugging debugging;
    SheetHit hovered;
    QRect dropMarker;
    QRect hoveredValue;
};

// `visible` counts from the top of the sheet, and is painted at the painter's origin.
void paintSheet(QPainter& painter, const SheetScene& scene, const QRect& visible);

} // namespace topple
