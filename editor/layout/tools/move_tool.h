#pragma once

#include "editor/layout/tools/placing_tool.h"

#include <QCoreApplication>

namespace topple {

// Starts on an instance. A click selects it; a drag moves the selection, or with Ctrl a copy of it.
class MoveTool final : public PlacingTool {
    Q_DECLARE_TR_FUNCTIONS(MoveTool)

public:
    MoveTool(LayoutScene& target, const Pointer& start, const PicturedInstance& grabbed, Grid grid);

    void drag(const Pointer& pointer) override;
    void click() override;
    QString hint() const override;

private:
    bool isGrabbedSelected() const;
    void beginDrag(bool duplicates);

    PicturedInstance grabbed_;
    Grid grid_;
    QString label_; // Empty until the drag begins.
    Vec2 distance_;
};

} // namespace topple
