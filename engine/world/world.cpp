#include "engine/world/world.h"

#include "engine/world/notices.h"
#include "model/families.h"

namespace topple {

namespace {

// Not if its own variable or behavior has the name of one of the family's, but not its type. The checker reports that.
bool suitsFamily(const Blueprint& member, const Family& family) {
    const auto hasVariable = [&](const Variable& wanted) {
        const Variable* own = findNamed(member.object.variables, wanted.name);
        return own != nullptr && own->value.isText() == wanted.value.isText();
    };
    const auto hasBehavior = [&](const Behavior& wanted) {
        const Behavior* own = findNamed(member.object.behaviors, wanted.name);
        return own != nullptr && sameName(own->kind, wanted.kind);
    };
    return member.kind.kind != nullptr && std::all_of(family.variables.begin(), family.variables.end(), hasVariable) &&
           std::all_of(family.behaviors.begin(), family.behaviors.end(), hasBehavior);
}

} // namespace

World::World(const Project& project, const Catalogue& catalogue)
    : project_(project), catalogue_(catalogue), filters_(project) {
    blueprints_.reserve(project.objects.size());
    while (blueprints_.size() < project.objects.size())
        tables_.emplace_back(blueprints_.emplace_back(
            makeBlueprint(project, static_cast<TypeIndex>(tables_.size()), catalogue, filters_)));
    for (Table& table : tables_) {
        rosters_.push_back({{&table}});
        if (table.blueprint().kind.kind != nullptr)
            byName_.emplace(nameKey(table.blueprint().object.name), table.blueprint().type);
    }
    for (const Shared<Family>& family : project.families) {
        const Pickable index(rosters_.size());
        byName_.emplace(nameKey(family->name), index);
        Roster& roster = rosters_.emplace_back(Roster{.isFamily = true});
        const Family whole = withInherited(project, *family);
        for (const size_t member : objectsIn(project, *family)) {
            if (!suitsFamily(blueprints_[member], whole) || roster.members.size() == kMaxFamilyMembers)
                continue;
            roster.members.push_back(&tables_[member]);
            blueprints_[member].families.push_back(index);
        }
    }
    shareLifespans();
}

// Partners have the same rows, so none may outlast another.
void World::shareLifespans() {
    for (Blueprint& blueprint : blueprints_) {
        std::erase_if(blueprint.partners, [&](TypeIndex each) {
            return blueprint.kind.kind == nullptr || table(each).blueprint().kind.kind == nullptr;
        });
        const auto isPlaced = [&](TypeIndex each) { return table(each).blueprint().isPlaced(); };
        if (!blueprint.isPlaced() && std::any_of(blueprint.partners.begin(), blueprint.partners.end(), isPlaced))
            blueprint.lifespan = Lifespan::Layout;
    }
    for (Blueprint& blueprint : blueprints_)
        for (const TypeIndex partner : blueprint.partners)
            blueprint.lifespan = std::max(blueprint.lifespan, table(partner).blueprint().lifespan);
}

void World::forEachKeptTable(const std::function<void(const Table&)>& visit) const {
    std::for_each(tables_.begin(), tables_.end(), visit);
    for (const auto& [layout, left] : remembered_)
        std::for_each(left.tables.begin(), left.tables.end(), visit);
}

const std::string& World::nameOf(Pickable what) const {
    return what.index < tables_.size() ? blueprints_[what.index].object.name
                                       : project_.families[what.index - tables_.size()]->name;
}

std::optional<Pickable> World::named(std::string_view name) const {
    const auto found = byName_.find(nameKey(name));
    return found != byName_.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<size_t> World::memberIndex(TypeIndex type, Pickable family) const {
    const std::vector<Table*>& members = roster(family).members;
    const Table* wanted = &tables_[static_cast<size_t>(type)];
    const auto found = std::lower_bound(members.begin(), members.end(), wanted);
    return found != members.end() && *found == wanted ? std::optional(static_cast<size_t>(found - members.begin()))
                                                      : std::nullopt;
}

bool World::arePickedTogether(Pickable a, Pickable b) const {
    if (a == b || roster(a).isFamily)
        return a == b;
    const std::vector<TypeIndex>& partners = blueprints_[a.index].partners;
    return std::find(partners.begin(), partners.end(), b) != partners.end();
}

std::optional<Row> World::rowIn(Pickable what, Instance instance) const {
    const std::optional<size_t> member = memberIndex(instance.table.blueprint().type, what);
    return member ? std::optional(familyRow(*member, instance.row)) : std::nullopt;
}

std::optional<Instance> World::find(InstanceKey key) {
    const std::optional<Row> row = table(key.type).rowOf(key.uid);
    return row ? std::optional(instance(key.type, *row)) : std::nullopt;
}

std::optional<Instance> World::find(Uid uid) {
    for (Table& table : tables_)
        if (const std::optional<Row> row = table.rowOf(uid))
            return Instance{table, *row, {}};
    return std::nullopt;
}

std::vector<InstanceKey> World::instancesFrom(Uid first) {
    std::vector<InstanceKey> keys;
    for (Table& table : tables_)
        for (Row row = table.size(); row > 0 && Instance{table, row - 1, {}}.uid() >= first; --row)
            keys.push_back(Instance{table, row - 1, {}}.key());
    std::sort(keys.begin(), keys.end(), [](InstanceKey a, InstanceKey b) { return a.uid < b.uid; });
    return keys;
}

void World::join(JointKind kind, const Fields& properties, Instance body, std::optional<Instance> other) {
    addJoint(makeJoint(*catalogue_.find(KindRole::Joint, kJointKindIds.at(static_cast<size_t>(kind))), properties, body,
                       other));
}

void World::addJoint(Joint joint) {
    if (joints_.size() >= kMaxJoints)
        throw GameHalt{{TR("Engine", "There are more than {0} joints. Something creates them without end."),
                        std::to_string(kMaxJoints)}};
    joint.serial = nextJointSerial_++;
    joints_.push_back(std::move(joint));
}

Instance World::add(TypeIndex type, size_t layer, const RowValues& values) {
    if (++instanceCount_ > kMaxInstances)
        throw GameHalt{{TR("Engine", "There are more than {0} instances. Something creates them without end."),
                        std::to_string(kMaxInstances)}};
    noteChange(table(type));
    const Instance created = instance(type, table(type).add(values));
    created[Column::Layer] = static_cast<double>(layer);
    created[Column::Depth] = frontDepth();
    created[Column::Uid] = static_cast<double>(nextUid_++);
    return created;
}

Instance World::addAt(TypeIndex type, size_t layer, Vec2 position, Degrees angle) {
    const Instance created = add(type, layer, table(type).blueprint().newRow);
    created.moveTo(position);
    created.turnTo(angle);
    initializeInstance(created.table, created.row);
    return created;
}

Row World::create(TypeIndex type, size_t layer, Vec2 position, Degrees angle) {
    const Row row = addAt(type, layer, position, angle).row;
    for (const TypeIndex partner : table(type).blueprint().partners)
        addAt(partner, layer, position, angle);
    return row;
}

bool World::destroy(TypeIndex type, Row row) {
    for (const TypeIndex partner : table(type).blueprint().partners) {
        noteChange(table(partner));
        table(partner).markDestroyed(row);
    }
    noteChange(table(type));
    return table(type).markDestroyed(row);
}

void World::noteChange(Table& table) {
    if (table.isSettled())
        unsettled_.push_back(&table);
}

void World::settleTables() {
    changedFamilies_.clear();
    for (Table* table : unsettled_) {
        for (const Pickable family : table->blueprint().families)
            if (std::find(changedFamilies_.begin(), changedFamilies_.end(), family) == changedFamilies_.end())
                changedFamilies_.push_back(family);
    }
    for (const Pickable family : changedFamilies_) {
        rosters_[family.index].foreseeSettling();
    }
    for (Table* table : unsettled_) {
        instanceCount_ -= table->size();
        table->settle();
        instanceCount_ += table->size();
    }
    unsettled_.clear();
}

// After whole tables were replaced.
void World::recount() {
    unsettled_.clear();
    instanceCount_ = 0;
    for (Table& table : tables_) {
        table.settle();
        instanceCount_ += table.size();
    }
    for (Roster& roster : rosters_)
        if (roster.isFamily)
            roster.relist();
}

void initializeInstance(Table& table, Row row) {
    const auto initialize = [&](const Component& component) {
        if (component.kind != nullptr && codeOf(*component.kind).initialize)
            codeOf(*component.kind).initialize({table, row, component.base});
    };
    initialize(table.blueprint().kind);
    std::for_each(table.blueprint().behaviors.begin(), table.blueprint().behaviors.end(), initialize);
}

} // namespace topple
