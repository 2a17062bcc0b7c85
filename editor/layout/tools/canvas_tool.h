#pragma once

#include "base/geometry.h"

#include <QPointF>
#include <QString>
#include <optional>
#include <vector>

namespace topple {

struct Pointer {
    QPointF onScreen;
    Vec2 point; // In the layout.
    Qt::KeyboardModifiers modifiers;

    bool has(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
    // Ctrl or Shift adds to the selection.
    bool isAdding() const { return has(Qt::ControlModifier) || has(Qt::ShiftModifier); }
};

// What the mouse does from the press of a button to its release. Edits are made as it goes, as one undo step.
class CanvasTool {
public:
    CanvasTool() = default;
    CanvasTool(const CanvasTool&) = delete;
    CanvasTool& operator=(const CanvasTool&) = delete;
    virtual ~CanvasTool() = default;

    // Called once the pointer has really moved, and again when a modifier key or the view changes.
    virtual void drag(const Pointer& pointer) = 0;
    // The button came up without a drag.
    virtual void click() {}
    // The button came up after a drag.
    virtual void finish() {}
    // Puts back everything that the drag changed.
    virtual void cancel() = 0;

    // For the status bar, after `drag`.
    virtual QString hint() const { return {}; }
    virtual std::optional<Bounds> band() const { return std::nullopt; }
    // Lines that show what the dragged thing is in line with.
    virtual std::vector<Bounds> guides() const { return {}; }
    // Whether the view follows a pointer that leaves the canvas.
    virtual bool scrollsAtEdges() const { return true; }
};

} // namespace topple
