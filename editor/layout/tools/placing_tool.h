#pragma once

#include "base/number_text.h"
#include "editor/layout/grid.h"
#include "editor/layout/layout_scene.h"
#include "editor/layout/tools/canvas_tool.h"

namespace topple {

// A tool that changes where the selected instances stand. It always works from where they stood at the press, so
// rounding never adds up.
class PlacingTool : public CanvasTool {
public:
    void cancel() override {
        scene.workspace().document().cancel(gesture);
        scene.select(selectedBefore_);
    }

protected:
    PlacingTool(LayoutScene& target, const Pointer& start)
        : scene(target), press(start), instances(target.selected()), selectedBefore_(target.selectedIds()) {}

    static Grid gridFor(Grid grid, const Pointer& pointer) {
        grid.snaps = grid.snaps && !pointer.has(Qt::AltModifier);
        return grid;
    }
    static QString shown(double number) { return toQt(numberText(tidy(number))); }

    LayoutScene& scene;
    const Pointer press;
    const GestureId gesture = GestureId::random();
    std::vector<PicturedInstance> instances;

private:
    InstanceIds selectedBefore_;
};

} // namespace topple
