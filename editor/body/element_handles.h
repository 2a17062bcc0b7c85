#pragma once

#include "editor/layout/handles.h"
#include "editor/layout/tools/canvas_tool.h"
#include "model/body_elements.h"

// The handles of a box or a circle. A polygon has none: its corners are its handles.
namespace topple {

std::vector<Handle> handlesOfElement(const BodyElement& element, double zoom);
std::optional<Handle> elementHandleAt(const BodyElement& element, Vec2 point, double zoom);
Qt::CursorShape cursorOfHandle(const BodyElement& element, const Handle& handle);
// Shift keeps a box's proportions, or turns it in steps of 5°. Alt leaves out the rounding.
BodyElement withHandleDragged(BodyElement element, const Handle& handle, Vec2 from, const Pointer& to);

} // namespace topple
