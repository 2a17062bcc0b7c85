#pragma once

#include "editor/layout/handles.h"
#include "editor/layout/tools/placing_tool.h"

#include <QCoreApplication>

namespace topple {

// Drags one handle while the opposite one stays put. It stops at one pixel, and never mirrors.
class ResizeTool final : public PlacingTool {
    Q_DECLARE_TR_FUNCTIONS(ResizeTool)

public:
    ResizeTool(LayoutScene& target, const Pointer& start, const Handle& handle, Grid grid);

    void drag(const Pointer& pointer) override;
    QString hint() const override;

private:
    Vec2 sizeFor(const Pointer& pointer) const;
    PlacementChanges changesOfGroup() const;

    Placement frame_;
    Placement resized_;
    Vec2 held_; // A fraction of the frame.
    Grid grid_;
};

} // namespace topple
