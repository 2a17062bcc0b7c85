#include "engine/world/world.h"

#include "engine/world/notices.h"

namespace topple {

World::World(const Project& project, const Catalogue& catalogue) : viewport_(project.viewport) {
    blueprints_.reserve(project.objects.size());
    for (const Shared<ObjectType>& object : project.objects)
        tables_.emplace_back(
            blueprints_.emplace_back(makeBlueprint(*object, static_cast<TypeIndex>(tables_.size()), catalogue)));
}

std::vector<std::optional<InstanceKey>> World::load(const Layout& layout) {
    std::map<std::string, const Blueprint*> byName;
    for (Table& table : tables_) {
        table.clear();
        if (table.blueprint().kind.kind != nullptr)
            byName.emplace(nameKey(table.blueprint().object.name), &table.blueprint());
    }
    unsettled_.clear();
    instanceCount_ = 0;
    layoutName_ = layout.name;
    layoutSize_ = layout.size;
    background_ = layout.background;
    viewCorner_ = {};
    layers_.clear();
    mainLayer_ = 0;
    std::vector<std::optional<InstanceKey>> created;
    for (const Shared<Layer>& layer : layout.layers) {
        const size_t index = layers_.size();
        layers_.push_back({layer->name, layer->isVisible, layer->parallax});
        if (layer->isVisible && layer->parallax == Vec2{1, 1})
            mainLayer_ = index;
        for (const PlacedInstance& placed : layer->instances) {
            const auto known = byName.find(nameKey(placed.object));
            created.push_back(known != byName.end() ? std::optional(InstanceKey{known->second->type, nextUid_})
                                                    : std::nullopt);
            if (known != byName.end())
                create(known->second->type, index, known->second->rowFor(placed));
        }
    }
    if (layers_.empty())
        layers_.push_back({.parallax = {1, 1}});
    settle();
    return created;
}

Row World::create(TypeIndex type, size_t layer, const RowValues& values) {
    if (++instanceCount_ > kMaxInstances)
        throw GameHalt{{TR("Engine", "There are more than {0} instances. Something creates them without end."),
                        std::to_string(kMaxInstances)}};
    noteChange(table(type));
    const Instance created = instance(type, table(type).add(values));
    created[Column::Layer] = static_cast<double>(layer);
    created[Column::Depth] = frontDepth();
    created[Column::Uid] = static_cast<double>(nextUid_++);
    initializeInstance(created.table, created.row);
    return created.row;
}

bool World::destroy(TypeIndex type, Row row) {
    noteChange(table(type));
    return table(type).markDestroyed(row);
}

void World::scrollTo(Vec2 centre) {
    const Vec2 corner = centre - viewport_ / 2;
    const Vec2 farthest = layoutSize_ - viewport_;
    viewCorner_ = {std::max(0.0, std::min(corner.x, farthest.x)), std::max(0.0, std::min(corner.y, farthest.y))};
}

void World::addTo(Hasher& hasher) const {
    hasher.addText(layoutName_).addBits(nextUid_).addNumber(frontDepth_).addNumber(backDepth_);
    hasher.addNumber(viewCorner_.x).addNumber(viewCorner_.y);
    for (const LayerState& layer : layers_)
        hasher.addBits(layer.isVisible ? 1 : 0);
    for (const Table& table : tables_) {
        const RowValues& columns = table.blueprint().newRow;
        hasher.addBits(table.size());
        for (size_t column = 0; column < columns.numbers.size(); ++column)
            std::for_each_n(table.numbers(column), table.size(), [&](double number) { hasher.addNumber(number); });
        for (size_t column = 0; column < columns.texts.size(); ++column)
            std::for_each_n(table.texts(column), table.size(), [&](const std::string& text) { hasher.addText(text); });
    }
}

void World::noteChange(Table& table) {
    if (table.isSettled())
        unsettled_.push_back(&table);
}

void World::settleTables() {
    for (Table* table : unsettled_) {
        instanceCount_ -= table->size();
        table->settle();
        instanceCount_ += table->size();
    }
    unsettled_.clear();
}

void initializeInstance(Table& table, Row row) {
    for (const Component& behavior : table.blueprint().behaviors)
        if (behavior.kind != nullptr && codeOf(*behavior.kind).initialize)
            codeOf(*behavior.kind).initialize({table, row, behavior.base});
}

} // namespace topple
