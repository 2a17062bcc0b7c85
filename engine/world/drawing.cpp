#include "engine/world/drawing.h"

namespace topple {
namespace {

struct DrawnInstance {
    double elevation;
    double depth;
    TypeIndex type;
    Row row;
};

// The editor shows every layer flat, so that things are where the pointer finds them.
DrawLayer emptyLayer(const View& view, size_t index, bool isFlat) {
    const LayerState& layer = view.layers[index];
    return {.scroll = view.scrollOf(index),
            .zoom = isFlat ? 1 : view.zoomOf(index),
            .angle = isFlat ? 0 : view.angleOf(index),
            .opacity = static_cast<float>(layer.opacity / 100),
            .background = layer.isVisible ? layer.background : Color{0, 0, 0, 0}};
}

void drawBodies(Table& table, const World& world, DrawList& list) {
    for (const Component& behavior : table.blueprint().behaviors) {
        if (behavior.kind == nullptr || !codeOf(*behavior.kind).drawBody)
            continue;
        for (Row row = 0; row < table.size(); ++row) {
            const Instance instance{table, row, behavior.base};
            if (world.layers()[instance.layer()].isVisible)
                codeOf(*behavior.kind).drawBody(instance, list.layers[instance.layer()].bodies);
        }
    }
}

} // namespace

DrawList drawWorld(World& world, const WorldDrawingOptions& options) {
    DrawList list{world.viewport(), world.background()};
    list.showsHidden = options.opacityOfInvisible > 0;
    list.isPixelArt = world.project().isPixelArt;
    for (size_t layer = 0; layer < world.layers().size(); ++layer)
        list.layers.push_back(emptyLayer(world.view(), layer, list.showsHidden));

    std::vector<DrawItem> looks;
    std::vector<DrawnInstance> drawn;
    for (Table& table : world.tables()) {
        const Blueprint& blueprint = table.blueprint();
        const bool isDrawn = table.size() > 0 && blueprint.isPlaced();
        looks.push_back(isDrawn && codeOf(*blueprint.kind.kind).look
                            ? codeOf(*blueprint.kind.kind).look(blueprint, list)
                            : DrawItem{});
        for (Row row = 0; isDrawn && row < table.size(); ++row) {
            const Instance instance{table, row, {}};
            if (world.layers()[instance.layer()].isVisible &&
                (instance[Column::Visible] != 0 || options.opacityOfInvisible > 0))
                drawn.push_back({instance[Column::Elevation], instance[Column::Depth], blueprint.type, row});
        }
        if (options.withBodies)
            drawBodies(table, world, list);
    }

    // No two instances have the same depth.
    std::sort(drawn.begin(), drawn.end(), [](const DrawnInstance& a, const DrawnInstance& b) {
        return std::tie(a.elevation, a.depth) < std::tie(b.elevation, b.depth);
    });
    std::vector<size_t> counts(list.layers.size());
    for (const DrawnInstance& each : drawn)
        ++counts[world.instance(each.type, each.row).layer()];
    for (size_t layer = 0; layer < counts.size(); ++layer)
        list.layers[layer].items.reserve(counts[layer]);
    std::vector<std::pair<Instance, DrawItem>> drawnOver;
    for (const DrawnInstance& each : drawn) {
        const Instance instance = world.instance(each.type, each.row);
        DrawItem item = looks[static_cast<size_t>(each.type)];
        item.placement = instance.placement();
        item.opacity = static_cast<float>(instance[Column::Opacity] / 100) *
                       (instance[Column::Visible] != 0 ? 1 : options.opacityOfInvisible);
        item.uid = instance.uid();
        item.tint = colorFromNumber(instance[Column::Tint]);
        item.blend = static_cast<Blend>(static_cast<int>(instance[Column::Blend]));
        const KindCode& code = codeOf(*instance.table.blueprint().kind.kind);
        if (code.drawOver)
            drawnOver.emplace_back(instance, item);
        code.draw(instance, item, list, world);
        list.layers[instance.layer()].items.push_back(item);
    }
    for (const auto& [instance, item] : drawnOver)
        codeOf(*instance.component().kind).drawOver(instance, item, list);
    return list;
}

} // namespace topple
