#include "engine/world/drawing.h"

namespace topple {
namespace {

struct DrawnInstance {
    double depth;
    TypeIndex type;
    Row row;
};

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

DrawList drawWorld(World& world, const DrawingOptions& options) {
    DrawList list{world.viewport(), world.background()};
    list.showsHidden = options.opacityOfInvisible > 0;
    for (size_t layer = 0; layer < world.layers().size(); ++layer)
        list.layers.push_back({world.scrollOf(layer)});

    std::vector<DrawItem> looks;
    std::vector<DrawnInstance> drawn;
    for (Table& table : world.tables()) {
        const Blueprint& blueprint = table.blueprint();
        looks.push_back(table.size() > 0 ? codeOf(*blueprint.kind.kind).look(blueprint, list) : DrawItem{});
        for (Row row = 0; row < table.size(); ++row) {
            const Instance instance{table, row, {}};
            if (world.layers()[instance.layer()].isVisible &&
                (instance[Column::Visible] != 0 || options.opacityOfInvisible > 0))
                drawn.push_back({instance[Column::Depth], blueprint.type, row});
        }
        if (options.withBodies)
            drawBodies(table, world, list);
    }

    // No two instances have the same depth.
    std::sort(drawn.begin(), drawn.end(),
              [](const DrawnInstance& a, const DrawnInstance& b) { return a.depth < b.depth; });
    for (const DrawnInstance& each : drawn) {
        const Instance instance = world.instance(each.type, each.row);
        DrawItem item = looks[static_cast<size_t>(each.type)];
        item.placement = instance.placement();
        item.opacity = static_cast<float>(instance[Column::Opacity] / 100) *
                       (instance[Column::Visible] != 0 ? 1 : options.opacityOfInvisible);
        item.uid = instance.uid();
        codeOf(*instance.table.blueprint().kind.kind).draw(instance, item, list, world);
        list.layers[instance.layer()].items.push_back(item);
    }
    return list;
}

} // namespace topple
