#include "editor/properties/layer_form.h"

#include "editor/layout/layout_marks.h"
#include "editor/properties/setting.h"
#include "model/global_layers.h"
#include "model/rename.h"

namespace topple {
namespace {

template <double Layer::* number>
Setting<Layer> layerNumberSetting(PropertyDescriptor property) {
    return {std::move(property), [](const Layer& layer) -> Data { return layer.*number; },
            [](Layer& layer, const Data& value) { layer.*number = value.number(); }};
}

std::vector<Setting<Layer>> layerLookSettings() {
    return {
        {{.id = "visible",
          .label = TR("Properties", "Visible in the game"),
          .help = TR(
              "Properties",
              "Whether the player sees the layer when the layout starts. The eye in Layers hides it only in the editor."),
          .kind = PropertyKind::Flag},
         [](const Layer& layer) -> Data { return layer.isVisible; },
         [](Layer& layer, const Data& value) {
             const bool isHidden = isHiddenInEditor(layer);
             layer.isVisible = value.flag();
             setHiddenInEditor(layer, isHidden);
         }},
        flagSetting<Layer, &Layer::isInteractive>(
            "interactive", TR("Properties", "Interactive"),
            TR("Properties", "Whether the player can click, touch and drag what is on it.")),
        layerNumberSetting<&Layer::opacity>(
            {.id = "opacity",
             .label = TR("Properties", "Opacity"),
             .help = TR("Properties", "From 0, which cannot be seen, to 100, which is solid."),
             .minimum = 0,
             .maximum = 100}),
        {{.id = "background",
          .label = TR("Properties", "Background"),
          .help = TR(
              "Properties",
              "A color that fills the view behind what is on this layer. One that is partly clear dims the layers below."),
          .kind = PropertyKind::Color},
         [](const Layer& layer) -> Data { return colorText(layer.background); },
         [](Layer& layer, const Data& value) {
             layer.background = parseColor(value.text()).value_or(layer.background);
         }}};
}

std::vector<Setting<Layer>> layerViewSettings() {
    return {
        {{.id = "staysOnScreen",
          .label = TR("Properties", "Stays on screen"),
          .help = TR("Properties",
                     "For a score: the layer keeps its place while the view scrolls. This sets its parallax to 0."),
          .kind = PropertyKind::Flag},
         [](const Layer& layer) -> Data { return layer.parallax == Vec2(); },
         [](Layer& layer, const Data& value) { layer.parallax = value.flag() ? Vec2() : Layer().parallax; }},
        {{.id = "parallax",
          .label = TR("Properties", "Parallax"),
          .help = TR(
              "Properties",
              "How far the layer follows the scrolling view: 1 fully, 0.5 like distant hills, 0 not at all, like a score."),
          .kind = PropertyKind::Pair,
          .minimum = -100,
          .maximum = 100,
          .step = 0.1},
         [](const Layer& layer) -> Data { return layer.parallax; },
         [](Layer& layer, const Data& value) { layer.parallax = value.pair(); }},
        layerNumberSetting<&Layer::zoom>(
            {.id = "zoom",
             .label = TR("Properties", "Zoom"),
             .help = TR("Properties", "In the game, 2 shows the layer twice as large, about the middle of the view."),
             .minimum = kLeastZoom,
             .maximum = kMostZoom,
             .step = 0.1}),
        layerNumberSetting<&Layer::angle>(
            {.id = "angle",
             .label = TR("Properties", "Angle"),
             .help =
                 TR("Properties",
                    "How far the layer is turned in the game, about the middle of the view. In degrees, clockwise.")})};
}

void describeSharing(Workspace& workspace, const Layer& layer, Form& form) {
    const std::vector<std::string> without = layoutsWithoutLayer(workspace.project(), layer.name);
    addListHint(form, "layer.borrowers", TR("Properties", "It is shown in: {0}"),
                layoutsBorrowing(workspace.project(), layer));
    addListHint(form, "layer.without", TR("Properties", "These layouts do not have it yet: {0}"), without);
    if (without.empty())
        form.rows.push_back(
            hintRow("layer.new-layouts", translated(TR("Properties", "New layouts get it by themselves."))));
    else
        form.rows.push_back(linkRow("layer.add-everywhere",
                                    editAction(workspace, "add-everywhere", TR("Properties", "Add it to every layout"),
                                               "plus-lg", [id = layer.id](Project& draft) {
                                                   addToEveryLayout(draft, id);
                                                   return Status();
                                               })));
}

void describeBorrowing(Workspace& workspace, const Layout& home, const Layer& source, Form& form) {
    form.rows.push_back(hintRow(
        "layer.source",
        translated(Message(
            TR("Properties",
               "This is the global layer of “{0}”. Its settings, and what is on it there, are edited in that layout. What you place on it here is only in this one."),
            home.name))));
    const auto goThere = [&workspace, layout = home.id, layer = source.id](QWidget* /*window*/) {
        emit workspace.revealRequested({.layout = layout});
        workspace.selection().setActiveLayer(layout, layer);
        workspace.selection().select({.kind = Subject::Kind::Layer, .layout = layout, .layer = layer});
    };
    form.rows.push_back(
        linkRow("layer.go-to-source", {"go", translated(Message(TR("Properties", "Edit it in “{0}”"), home.name)),
                                       "box-arrow-up-right", goThere}));
}

} // namespace

Form layerForm(Workspace& workspace, const Layout& layout, const Layer& layer) {
    const LayoutId owner = layout.id;
    const LayerId id = layer.id;
    const Parts<Layer> parts{"layer", {&layer}, [owner, id](Project& draft) {
                                 Layout* found = editById(draft.layouts, owner);
                                 return std::vector{found != nullptr ? editById(found->layers, id) : nullptr};
                             }};
    Form form{.title = toQt(layer.name),
              .subtitle = translated(Message(TR("Properties", "Layer of {0}"), layout.name)),
              .icon = "layers"};
    form.rows.push_back(
        nameRow(workspace, layer.name, [&workspace, owner, id](Project& draft, const std::string& name) {
            return renameLayer(draft, workspace.catalogue(), owner, id, name);
        }));
    if (const auto [home, source] = globalSourceOf(workspace.project(), layer); source != nullptr) {
        describeBorrowing(workspace, *home, *source, form);
        return form;
    }
    addSettings(workspace, form, parts, layerLookSettings());
    form.rows.push_back(headingRow("layer.view", translated(TR("Properties", "Scrolling and zoom"))));
    addSettings(workspace, form, parts, layerViewSettings());
    form.rows.push_back(headingRow("layer.sharing", translated(TR("Properties", "Other layouts"))));
    form.rows.push_back(settingRow(
        workspace, parts,
        flagSetting<Layer, &Layer::isGlobal>(
            "global", TR("Properties", "Global"),
            TR("Properties",
               "Every layout that has a layer of this name shows what is on this one: one score display for all levels."))));
    if (layer.isGlobal)
        describeSharing(workspace, layer, form);
    return form;
}

} // namespace topple
