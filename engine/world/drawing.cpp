#include "engine/world/drawing.h"

#include "engine/world/drawing_order.h"

namespace topple {
namespace {

// The editor shows every layer flat, so that things are where the pointer finds them.
DrawLayer emptyLayer(const View& view, size_t index, bool isFlat) {
    const LayerState& layer = view.layers[index];
    return {.scroll = view.scrollOf(index),
            .zoom = isFlat ? 1 : view.zoomOf(index),
            .angle = isFlat ? 0 : view.angleOf(index),
            .opacity = static_cast<float>(layer.opacity / 100),
            .background = layer.isVisible ? layer.background : Color{0, 0, 0, 0}};
}

// What is the same for all the instances of an object.
struct TableLook {
    DrawItem item;
    Table* table = nullptr;
    const KindCode* code = nullptr;
    const Contour* contours = nullptr;
    bool isComplete = false;
};

TableLook lookOfTable(Table& table, DrawList& list) {
    const Blueprint& blueprint = table.blueprint();
    const KindCode& code = codeOf(*blueprint.kind.kind);
    return {code.look ? code.look(blueprint, list) : DrawItem{}, &table, &code, blueprint.contours.data(),
            code.isAsItLooks && code.isAsItLooks(table)};
}

[[gnu::always_inline]] inline void describeInstance(Instance instance, const TableLook& look, float opacityOfInvisible,
                                                    DrawItem& item) {
    static const double untinted = colorNumber(DrawItem().tint);
    const double tint = instance[Column::Tint];
    const Placement placement{instance.position(), instance.size(),
                              look.contours[static_cast<int>(instance[Column::Contour])].origin,
                              instance[Column::Angle]};
    const float opacity =
        static_cast<float>(instance[Column::Opacity] / 100) * (instance[Column::Visible] != 0 ? 1 : opacityOfInvisible);
    const auto blend = static_cast<Blend>(static_cast<int>(instance[Column::Blend]));
    item.uid = instance.uid();
    item.placement = placement;
    item.opacity = opacity;
    item.blend = blend;
    if (tint != untinted)
        item.tint = colorFromNumber(tint);
}

void listVisible(Table& table, const World& world, bool showsHidden, std::vector<DrawnInstance>& drawn,
                 std::vector<size_t>& counts) {
    for (Row row = 0; row < table.size(); ++row) {
        const Instance instance{table, row, {}};
        const auto layer = static_cast<unsigned>(instance[Column::Layer]);
        if (!world.layers()[layer].isVisible || (instance[Column::Visible] == 0 && !showsHidden))
            continue;
        DrawnInstance& added = drawn.emplace_back();
        added = {instance[Column::Elevation], instance[Column::Depth], table.blueprint().type, row};
        ++counts[layer];
    }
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

    std::vector<TableLook> looks(world.tables().size());
    std::vector<DrawnInstance> drawn;
    std::vector<size_t> counts(list.layers.size());
    drawn.reserve(world.instanceCount());
    for (Table& table : world.tables()) {
        if (table.size() > 0 && table.blueprint().isPlaced()) {
            looks[static_cast<size_t>(table.blueprint().type)] = lookOfTable(table, list);
            listVisible(table, world, list.showsHidden, drawn, counts);
        }
        if (options.withBodies)
            drawBodies(table, world, list);
    }

    sortForDrawing(drawn);
    for (size_t layer = 0; layer < counts.size(); ++layer)
        list.layers[layer].items.reserve(counts[layer]);
    std::vector<std::pair<Instance, DrawItem>> drawnOver;
    DrawItem apart;
    for (const DrawnInstance& each : drawn) {
        const TableLook& look = looks[static_cast<size_t>(each.type)];
        const Instance instance{*look.table, each.row, {}};
        std::vector<DrawItem>& items = list.layers[static_cast<unsigned>(instance[Column::Layer])].items;
        DrawItem& item = look.code->addsNoItems ? items.emplace_back(look.item) : (apart = look.item);
        describeInstance(instance, look, options.opacityOfInvisible, item);
        if (look.isComplete)
            continue;
        if (look.code->drawOver)
            drawnOver.emplace_back(instance, item);
        look.code->draw(instance, item, list, world);
        if (!look.code->addsNoItems)
            items.push_back(item);
    }
    for (const auto& [instance, item] : drawnOver)
        codeOf(*instance.component().kind).drawOver(instance, item, list);
    return list;
}

} // namespace topple
