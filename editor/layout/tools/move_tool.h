#pragma once

#include "editor/arrange/smart_guides.h"
#include "editor/layout/canvas_options.h"
#include "editor/layout/tools/placing_tool.h"
#include "editor/layout/view_transform.h"

#include <QCoreApplication>

namespace topple {

// Starts on an instance. A click selects it; a drag moves the selection, or with Ctrl a copy of it.
class MoveTool final : public PlacingTool {
    Q_DECLARE_TR_FUNCTIONS(MoveTool)

public:
    MoveTool(LayoutScene& target, const Pointer& start, const PicturedInstance& grabbed, const CanvasOptions& options,
             const ViewTransform& view);

    void drag(const Pointer& pointer) override;
    void click() override;
    QString hint() const override;
    std::vector<Bounds> guides() const override { return guides_; }

private:
    bool isGrabbedSelected() const;
    void beginDrag(bool duplicates);
    void duplicate();
    SmartGuides guidesNear(const Bounds& moved) const;

    PicturedInstance grabbed_;
    Grid grid_;
    bool hasGuides_;
    const ViewTransform& view_;
    Bounds frame_; // Around what is moved, at the press.
    std::vector<Bounds> guides_;
    QString label_; // Empty until the drag begins.
    Vec2 distance_;
};

} // namespace topple
