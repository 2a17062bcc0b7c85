#include "engine/events/declare.h"
#include "engine/objects/kinds.h"

namespace topple {
namespace {

// The first request of a frame wins.
void requestLayout(Runtime& runtime, OptionalIndex layout) {
    if (!runtime.requestedLayout)
        runtime.requestedLayout = layout;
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
                  Parameters(), [](Runtime& runtime) { requestLayout(runtime, runtime.layoutIndex); });
    system.expression("LayoutName", TR("System", "The name of the layout that is being played."),
                      [](Runtime& runtime) { return runtime.world.layoutName(); });
    system.expression("LayoutWidth", TR("System", "The layout's width, in pixels."),
                      [](Runtime& runtime) { return runtime.world.layoutSize().x; });
    system.expression("LayoutHeight", TR("System", "The layout's height, in pixels."),
                      [](Runtime& runtime) { return runtime.world.layoutSize().y; });
}

void declareView(KindBuilder& system) {
    system.category(TR("System", "View and layers"));
    system.action(
        {"scroll-to-object", TR("System", "Scroll to object"), TR("System", "Scroll to {object}"),
         TR("System",
            "Centers the view on an object, without leaving the layout. Use it on every frame, and the camera will follow a player.")},
        Parameters(parameter::object()), [](Runtime& runtime, TypeIndex type) {
            if (const auto row = runtime.rowAtCursor(type))
                runtime.world.scrollTo(runtime.world.instance(type, *row).position());
        });
    system.action({"scroll-to-position", TR("System", "Scroll to position"), TR("System", "Scroll to ({x}, {y})"),
                   TR("System", "Centers the view on a point, without leaving the layout.")},
                  Parameters(parameter::x(), parameter::y()),
                  [](Runtime& runtime, double x, double y) { runtime.world.scrollTo({x, y}); });
    system.condition({"is-layer-visible", TR("System", "Layer is visible"), TR("System", "Layer {layer} is visible"),
                      TR("System", "True while the layer is shown.")},
                     Parameters(parameter::chosenLayer()), [](Runtime& runtime, OptionalIndex layer) {
                         return layer && runtime.world.layers()[*layer].isVisible;
                     });
    system.action({"set-layer-visible", TR("System", "Set layer visible"),
                   TR("System", "Set layer {layer} visible to {visible}"),
                   TR("System", "Shows or hides a whole layer, such as a menu.")},
                  Parameters(parameter::chosenLayer(), parameter::flag("visible", TR("Objects", "Visible"))),
                  [](Runtime& runtime, OptionalIndex layer, bool isVisible) {
                      if (layer)
                          runtime.world.layers()[*layer].isVisible = isVisible;
                  });
    system.expression("ScrollX", TR("System", "The X at the center of the view."),
                      [](Runtime& runtime) { return runtime.world.viewCentre().x; });
    system.expression("ScrollY", TR("System", "The Y at the center of the view."),
                      [](Runtime& runtime) { return runtime.world.viewCentre().y; });
    system.expression("ViewportWidth", TR("System", "The width of the view, in pixels."),
                      [](Runtime& runtime) { return runtime.world.viewport().x; });
    system.expression("ViewportHeight", TR("System", "The height of the view, in pixels."),
                      [](Runtime& runtime) { return runtime.world.viewport().y; });
}

} // namespace

void declareSystemLayout(KindBuilder& system) {
    declareLayouts(system);
    declareView(system);
}

} // namespace topple
