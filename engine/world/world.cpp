#include "engine/world/world.h"

#include "engine/world/notices.h"
#include "model/joints.h"

namespace topple {

World::World(const Project& project, const Catalogue& catalogue)
    : catalogue_(catalogue), filters_(project), assemblies_(project.assemblies), viewport_(project.viewport) {
    blueprints_.reserve(project.objects.size());
    for (const Shared<ObjectType>& object : project.objects)
        tables_.emplace_back(blueprints_.emplace_back(
            makeBlueprint(*object, static_cast<TypeIndex>(tables_.size()), catalogue, filters_)));
    for (const Blueprint& blueprint : blueprints_)
        if (blueprint.kind.kind != nullptr)
            typesByName_.emplace(nameKey(blueprint.object.name), blueprint.type);
}

std::vector<std::optional<InstanceKey>> World::load(const Layout& layout) {
    for (Table& table : tables_)
        table.clear();
    joints_.clear();
    unsettled_.clear();
    instanceCount_ = 0;
    layoutName_ = layout.name;
    layoutSize_ = layout.size;
    background_ = layout.background;
    viewCorner_ = {};
    layers_.clear();
    mainLayer_ = 0;
    std::vector<std::optional<InstanceKey>> created;
    JoinableInstances joinable;
    for (const Shared<Layer>& layer : layout.layers) {
        const size_t index = layers_.size();
        layers_.push_back({layer->name, layer->isVisible, layer->parallax});
        if (layer->isVisible && layer->parallax == Vec2{1, 1})
            mainLayer_ = index;
        for (const PlacedInstance& placed : layer->instances)
            created.push_back(place(placed, index, joinable));
    }
    for (const PlacedJoint& joint : layout.joints)
        join(joint, joinable);
    if (layers_.empty())
        layers_.push_back({.parallax = {1, 1}});
    settle();
    return created;
}

std::vector<InstanceKey> World::build(size_t assembly, size_t layer, Vec2 position, Degrees angle) {
    std::vector<InstanceKey> created;
    JoinableInstances joinable;
    for (PlacedInstance part : assemblies_[assembly]->instances) {
        part.position = position + rotated(part.position, angle);
        part.angle += angle;
        if (const auto key = place(part, layer, joinable))
            created.push_back(*key);
    }
    for (PlacedJoint joint : assemblies_[assembly]->joints) {
        moveLayoutPoints(joint, position, angle);
        join(joint, joinable);
    }
    return created;
}

std::optional<InstanceKey> World::place(const PlacedInstance& placed, size_t layer, JoinableInstances& joinable) {
    const auto known = typesByName_.find(nameKey(placed.object));
    if (known == typesByName_.end())
        return std::nullopt;
    const TypeIndex type = known->second;
    const InstanceKey key = instance(type, create(type, layer, table(type).blueprint().rowFor(placed))).key();
    if (!placed.savedId.isNull())
        joinable.emplace(savedIdKey(placed.savedId), key);
    return key;
}

// The checker reports the joints that this leaves out.
void World::join(const PlacedJoint& placed, const JoinableInstances& joinable) {
    const auto endFor = [&](const Data& savedId) {
        const auto found = joinable.find(savedIdKey(savedId));
        return found != joinable.end() ? find(found->second) : std::nullopt;
    };
    const KindDescriptor* kind = catalogue_.find(KindRole::Joint, placed.kind);
    const std::optional<Instance> body = endFor(placed.body);
    const std::optional<Instance> other = endFor(placed.other);
    if (kind != nullptr && body && (other ? other->uid() != body->uid() : placed.other.isNull()))
        addJoint(makeJoint(*kind, placed.properties, *body, other));
}

void World::join(JointKind kind, const Fields& properties, Instance body, std::optional<Instance> other) {
    addJoint(makeJoint(*catalogue_.find(KindRole::Joint, kJointKindIds.at(static_cast<size_t>(kind))), properties, body,
                       other));
}

void World::addJoint(Joint joint) {
    if (joints_.size() == kMaxJoints)
        throw GameHalt{{TR("Engine", "There are more than {0} joints. Something creates them without end."),
                        std::to_string(kMaxJoints)}};
    joint.serial = nextJointSerial_++;
    joints_.push_back(std::move(joint));
}

std::optional<Instance> World::find(InstanceKey key) {
    const std::optional<Row> row = table(key.type).rowOf(key.uid);
    return row ? std::optional(instance(key.type, *row)) : std::nullopt;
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
    hasher.addBits(nextJointSerial_);
    for (const Joint& joint : joints_)
        joint.addTo(hasher);
    for (const LayerState& layer : layers_)
        hasher.addBits(layer.isVisible ? 1 : 0);
    for (const Table& table : tables_) {
        const RowValues& columns = table.blueprint().newRow;
        hasher.addBits(table.size());
        for (size_t column = 0; column < columns.numbers.size(); ++column)
            std::for_each_n(table.numbers(column), table.size(), [&](double number) { hasher.addNumber(number); });
        for (size_t column = 0; column < columns.texts.size(); ++column)
            std::for_each_n(table.texts(column), table.size(), [&](const std::string& text) { hasher.addText(text); });
        for (size_t column = 0; column < columns.lists.size(); ++column) {
            std::for_each_n(table.lists(column), table.size(), [&](const NumberList& list) {
                hasher.addBits(list.size());
                for (const double number : list)
                    hasher.addNumber(number);
            });
        }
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
