#include "engine/events/compile_expression.h"
#include "engine/events/declare.h"
#include "engine/system/system_parts.h"
#include "eventsheets/name_labels.h"

namespace topple {

namespace {

void declareScrolling(KindBuilder& system) {
    system.category(TR("System", "View"));
    system.action(
        {"scroll-to-object", TR("System", "Scroll to object"), TR("System", "Scroll to {object}"),
         TR("System",
            "Centers the view on an object, without leaving the layout. Use it on every frame, and the camera will follow a player.")},
        Parameters(parameter::object()), [](Runtime& runtime, Pickable type) {
            if (const std::optional<Instance> instance = runtime.instanceAtCursor(type))
                runtime.world.view().scrollTo(instance->position());
        });
    const Phrase help = TR("System", "Centers the view on a point, without leaving the layout.");
    system.action(
        {"scroll-to-position", TR("System", "Scroll to position"), TR("System", "Scroll to ({x}, {y})"), help},
        Parameters(parameter::x(), parameter::y()),
        [](Runtime& runtime, double x, double y) { runtime.world.view().scrollTo({x, y}); });
    system.action(
        {"scroll-to-x", TR("System", "Scroll to X"), TR("System", "Scroll to X {x}"), help}, Parameters(parameter::x()),
        [](Runtime& runtime, double x) { runtime.world.view().scrollTo({x, runtime.world.view().centre().y}); });
    system.action(
        {"scroll-to-y", TR("System", "Scroll to Y"), TR("System", "Scroll to Y {y}"), help}, Parameters(parameter::y()),
        [](Runtime& runtime, double y) { runtime.world.view().scrollTo({runtime.world.view().centre().x, y}); });
    system.action(
        {"set-view-zoom", TR("System", "Set view zoom"), TR("System", "Set the view's zoom to {zoom}"),
         TR("System",
            "2 shows everything twice as large. Layers with no parallax, such as a score's, stay as they are.")},
        Parameters(parameter::number("zoom", TR("System", "Zoom"), "1")),
        [](Runtime& runtime, double zoom) { runtime.world.view().setZoom(zoom); });
    system.action(
        {"set-view-angle", TR("System", "Set view angle"), TR("System", "Set the view's angle to {angle}"),
         TR("System", "Turns the picture clockwise about its middle. Layers with no parallax stay as they are.")},
        Parameters(parameter::angle("angle", TR("Objects", "Angle"))),
        [](Runtime& runtime, Degrees angle) { runtime.world.view().angle = normalized(angle); });
    system.action(
        {"set-viewport-size", TR("System", "Set viewport size"),
         TR("System", "Set the viewport's size to ({width}, {height})"),
         TR("System",
            "Shows more or less of the layout, in this one and the next. The picture is still fitted to the window, and what is anchored follows its edges.")},
        Parameters(parameter::number("width", TR("Objects", "Width"), "ViewportWidth"),
                   parameter::number("height", TR("Objects", "Height"), "ViewportHeight")),
        [](Runtime& runtime, double width, double height) { runtime.world.view().resize({width, height}); });

    system.steadyExpression("ScrollX", TR("System", "The X at the center of the view."),
                            [](const Runtime& runtime) { return runtime.world.view().centre().x; });
    system.steadyExpression("ScrollY", TR("System", "The Y at the center of the view."),
                            [](const Runtime& runtime) { return runtime.world.view().centre().y; });
    system.steadyExpression("ViewZoom", TR("System", "How much the view is enlarged. 1 is normal."),
                            [](const Runtime& runtime) { return runtime.world.view().zoom(); });
    system.steadyExpression("ViewAngle", TR("System", "How far the view is turned, in degrees."),
                            [](const Runtime& runtime) { return runtime.world.view().angle; });
    system.steadyExpression("ViewportWidth", TR("System", "The width of the view, in pixels."),
                            [](const Runtime& runtime) { return runtime.world.viewport().x; });
    system.steadyExpression("ViewportHeight", TR("System", "The height of the view, in pixels."),
                            [](const Runtime& runtime) { return runtime.world.viewport().y; });
    const Phrase original = TR("System", "As the project's properties have it, whatever size events have set.");
    system.steadyExpression("OriginalViewportWidth", original,
                            [](const Runtime& runtime) { return runtime.world.project().viewport.x; });
    system.steadyExpression("OriginalViewportHeight", original,
                            [](const Runtime& runtime) { return runtime.world.project().viewport.y; });
}

// Its first value is a layer's name or number. With no such layer, it reads the main one.
void declareForLayer(KindBuilder& system, const char* name, Phrase help,
                     double (*read)(const View& view, size_t layer, Vec2 point), bool takesPoint = false) {
    ExpressionDescriptor descriptor{name, help, {}, ValueType::Number, {{name_label::kLayer, ValueType::Any}}};
    if (takesPoint)
        descriptor.parameters.insert(descriptor.parameters.end(), {{TR("Parameters", "X")}, {TR("Parameters", "Y")}});
    system.customExpression(descriptor, [read](const ExpressionBinding& binding) {
        std::vector<Operand> arguments = binding.arguments;
        arguments.front() = {layerIndex(arguments.front())};
        arguments.resize(3, {constantNumber(0)});
        const auto compute = [read](Runtime& runtime, double layer, double x, double y) {
            const View& view = runtime.world.view();
            return read(view, fromNumber<OptionalIndex>(layer).value_or(view.mainLayer()), {x, y});
        };
        return functionNode(compute, std::move(arguments));
    });
}

void declareEdges(KindBuilder& system) {
    const auto declare = [&](const char* name, Phrase help, double (*read)(const View&, size_t, Vec2)) {
        system.expression(name, help, [read](Runtime& runtime) {
            return read(runtime.world.view(), runtime.world.view().mainLayer(), {});
        });
        declareForLayer(system, name, help, read);
    };
    declare("ViewportLeft", TR("System", "The X of the view's left edge."),
            [](const View& view, size_t layer, Vec2) { return view.visibleArea(layer).min.x; });
    declare("ViewportTop", TR("System", "The Y of the view's top edge."),
            [](const View& view, size_t layer, Vec2) { return view.visibleArea(layer).min.y; });
    declare("ViewportRight", TR("System", "The X of the view's right edge."),
            [](const View& view, size_t layer, Vec2) { return view.visibleArea(layer).max.x; });
    declare("ViewportBottom", TR("System", "The Y of the view's bottom edge."),
            [](const View& view, size_t layer, Vec2) { return view.visibleArea(layer).max.y; });
    declareForLayer(system, "ViewportWidth", TR("System", "The width of what is in view on a layer."),
                    [](const View& view, size_t layer, Vec2) { return view.visibleArea(layer).size().x; });
    declareForLayer(system, "ViewportHeight", TR("System", "The height of what is in view on a layer."),
                    [](const View& view, size_t layer, Vec2) { return view.visibleArea(layer).size().y; });
    declareForLayer(
        system, "ViewportToLayerX", TR("System", "The X on a layer of a point of the viewport."),
        [](const View& view, size_t layer, Vec2 point) { return view.toLayer(layer, point).x; }, true);
    declareForLayer(
        system, "ViewportToLayerY", TR("System", "The Y on a layer of a point of the viewport."),
        [](const View& view, size_t layer, Vec2 point) { return view.toLayer(layer, point).y; }, true);
    declareForLayer(
        system, "LayerToViewportX", TR("System", "The X in the viewport of a point of a layer."),
        [](const View& view, size_t layer, Vec2 point) { return view.toViewport(layer, point).x; }, true);
    declareForLayer(
        system, "LayerToViewportY", TR("System", "The Y in the viewport of a point of a layer."),
        [](const View& view, size_t layer, Vec2 point) { return view.toViewport(layer, point).y; }, true);
}

template <class Set, class... Values>
void declareLayerSetter(KindBuilder& system, const About& about, Set set, Parameter<Values>... values) {
    system.action(about, Parameters(parameter::chosenLayer(), std::move(values)...),
                  [set](Runtime& runtime, OptionalIndex layer, Values... given) {
                      if (layer)
                          set(runtime.world.layers()[*layer], given...);
                  });
}

void declareLayerSetters(KindBuilder& system) {
    declareLayerSetter(
        system,
        {"set-layer-visible", TR("System", "Set layer visible"), TR("System", "Set layer {layer} visible to {visible}"),
         TR("System", "Shows or hides a whole layer, such as a menu.")},
        [](LayerState& layer, bool isVisible) { layer.isVisible = isVisible; },
        parameter::flag("visible", TR("Objects", "Visible")));
    declareLayerSetter(
        system,
        {"set-layer-opacity", TR("System", "Set layer opacity"),
         TR("System", "Set the opacity of layer {layer} to {opacity}"), TR("Objects", "From 0, clear, to 100, solid.")},
        [](LayerState& layer, double opacity) { layer.opacity = std::clamp(opacity, 0.0, 100.0); },
        parameter::number("opacity", TR("Objects", "Opacity"), "100"));
    declareLayerSetter(
        system,
        {"set-layer-zoom", TR("System", "Set layer zoom"), TR("System", "Set the zoom of layer {layer} to {zoom}"),
         TR("System", "Enlarges one layer about the middle of the view. 1 is normal.")},
        [](LayerState& layer, double zoom) { layer.zoom = std::clamp(zoom, kLeastZoom, kMostZoom); },
        parameter::number("zoom", TR("System", "Zoom"), "1"));
    declareLayerSetter(
        system,
        {"set-layer-angle", TR("System", "Set layer angle"), TR("System", "Set the angle of layer {layer} to {angle}"),
         TR("System", "Turns one layer clockwise about the middle of the view.")},
        [](LayerState& layer, Degrees angle) { layer.angle = normalized(angle); },
        parameter::angle("angle", TR("Objects", "Angle")));
    declareLayerSetter(
        system,
        {"set-layer-parallax", TR("System", "Set layer parallax"),
         TR("System", "Set the parallax of layer {layer} to ({x}, {y})"),
         TR("System", "How far it follows the scrolling view: 1 is fully, 0.5 seems far away, and 0 stays put.")},
        [](LayerState& layer, double x, double y) { layer.parallax = {x, y}; }, parameter::x("1"), parameter::y("1"));
    declareLayerSetter(
        system,
        {"set-layer-background", TR("System", "Set layer background"),
         TR("System", "Set the background of layer {layer} to {color}"),
         TR("System",
            "Fills the view behind the layer's instances. A clear color, such as #00000000, lets the layers below show.")},
        [](LayerState& layer, double color) { layer.background = colorFromNumber(color); },
        parameter::color("#000000"));
    declareLayerSetter(
        system,
        {"set-layer-interactive", TR("System", "Set layer interactive"),
         TR("System", "Set layer {layer} interactive to {interactive}"),
         TR("System", "Off, nothing on it can be clicked or touched: for the game behind a menu.")},
        [](LayerState& layer, bool isInteractive) { layer.isInteractive = isInteractive; },
        parameter::flag("interactive", TR("System", "Interactive")));
}

void declareLayerFacts(KindBuilder& system) {
    system.condition({"is-layer-visible", TR("System", "Layer is visible"), TR("System", "Layer {layer} is visible"),
                      TR("System", "True while the layer is shown.")},
                     Parameters(parameter::chosenLayer()), [](Runtime& runtime, OptionalIndex layer) {
                         return layer && runtime.world.layers()[*layer].isVisible;
                     });
    system.condition(
        {"is-layer-interactive", TR("System", "Layer is interactive"), TR("System", "Layer {layer} is interactive"),
         TR("System", "True unless clicks and touches are switched off for the layer.")},
        Parameters(parameter::chosenLayer()),
        [](Runtime& runtime, OptionalIndex layer) { return layer && runtime.world.layers()[*layer].isInteractive; });
    declareForLayer(system, "LayerOpacity", TR("Objects", "From 0, clear, to 100, solid."),
                    [](const View& view, size_t layer, Vec2) { return view.layers[layer].opacity; });
    declareForLayer(system, "LayerZoom", TR("System", "How much a layer is enlarged, apart from the view's zoom."),
                    [](const View& view, size_t layer, Vec2) { return view.layers[layer].zoom; });
    declareForLayer(system, "LayerAngle", TR("System", "How far a layer is turned, apart from the view's angle."),
                    [](const View& view, size_t layer, Vec2) { return view.layers[layer].angle; });
    declareForLayer(system, "LayerParallaxX", TR("System", "How far a layer follows the view sideways."),
                    [](const View& view, size_t layer, Vec2) { return view.layers[layer].parallax.x; });
    declareForLayer(system, "LayerParallaxY", TR("System", "How far a layer follows the view up and down."),
                    [](const View& view, size_t layer, Vec2) { return view.layers[layer].parallax.y; });
    system.expression(
        "LayerIndex", TR("System", "The number of a layer, from 0 at the back. -1 if there is none of that name."),
        [](Runtime& runtime, const std::string& name) {
            const auto index = indexOfName(runtime.world.layers(), name);
            return index ? static_cast<double>(*index) : -1;
        },
        name_label::kLayer);
}

} // namespace

void declareSystemView(KindBuilder& system) {
    declareScrolling(system);
    declareEdges(system);
    system.category(TR("System", "Layers"));
    declareLayerSetters(system);
    declareLayerFacts(system);
}

} // namespace topple
