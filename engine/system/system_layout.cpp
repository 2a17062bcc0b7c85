#include "engine/events/declare.h"
#include "engine/system/system_parts.h"

namespace topple {
namespace {

// The first request of a frame wins.
void requestLayout(Runtime& runtime, OptionalIndex layout, bool isRestart = false) {
    if (runtime.requested.layout)
        return;
    runtime.requested.layout = layout;
    runtime.requested.isRestart = isRestart;
}

void declareLayouts(KindBuilder& system) {
    system.category(TR("System", "Layouts"));
    system.action({"go-to-layout", TR("System", "Go to layout"), TR("System", "Go to layout {layout}"),
                   TR("System", "Changes layout when this frame ends. Global variables keep their values.")},
                  Parameters(parameter::layout()),
                  [](Runtime& runtime, OptionalIndex layout) { requestLayout(runtime, layout); });
    system.custom(InstructionRole::Action,
                  {"go-to-next-layout", TR("System", "Go to next layout"), TR("System", "Go to the next layout"),
                   TR("System", "Goes to the layout after this one in the project. After the last, it does nothing.")},
                  Parameters(), [](const InstructionBinding& binding) {
                      return stepFrom([count = binding.symbols.layouts.size()](Runtime& runtime) {
                          if (runtime.layoutIndex + 1 < count)
                              requestLayout(runtime, runtime.layoutIndex + 1);
                      });
                  });
    system.action({"restart-layout", TR("System", "Restart layout"), TR("System", "Restart the layout"),
                   TR("System", "Starts this layout afresh when the frame ends. Global variables keep their values.")},
                  Parameters(), [](Runtime& runtime) { requestLayout(runtime, runtime.layoutIndex, true); });
    system.action({"go-to-previous-layout", TR("System", "Go to previous layout"),
                   TR("System", "Go to the previous layout"),
                   TR("System", "Goes to the layout before this one in the project. On the first, it does nothing.")},
                  Parameters(), [](Runtime& runtime) {
                      if (runtime.layoutIndex > 0)
                          requestLayout(runtime, runtime.layoutIndex - 1);
                  });
    system.action(
        {"reset-persisted", TR("System", "Reset persisted objects"), TR("System", "Reset persisted objects"),
         TR("System", "Forgets what Persist has remembered, so that every layout starts afresh, as for a new game.")},
        Parameters(), [](Runtime& runtime) { runtime.world.forgetPersistent(); });
    system.expression("ObjectCount", TR("System", "How many instances there are, of all objects together."),
                      [](Runtime& runtime) {
                          double count = 0;
                          for (const Table& table : runtime.world.tables())
                              count += table.size();
                          return count;
                      });
    system.expression("LayoutName", TR("System", "The name of the layout that is being played."),
                      [](Runtime& runtime) { return runtime.world.layoutName(); });
    system.steadyExpression("LayoutWidth", TR("System", "The layout's width, in pixels."),
                            [](const Runtime& runtime) { return runtime.world.layoutSize().x; });
    system.steadyExpression("LayoutHeight", TR("System", "The layout's height, in pixels."),
                            [](const Runtime& runtime) { return runtime.world.layoutSize().y; });
}

} // namespace

void declareSystemLayout(KindBuilder& system) {
    declareLayouts(system);
}

} // namespace topple
