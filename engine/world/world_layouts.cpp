// How a World fills itself from a layout or an assembly, and what it keeps when a layout is left.
#include "engine/world/world.h"
#include "model/joints.h"

namespace topple {

std::vector<std::optional<InstanceKey>> World::load(const Layout& layout) {
    const std::vector<std::string> formerLayers = namesOf(view_.layers);
    leaveLayout();
    const std::vector<InstanceKey> globals = instancesFrom(0);
    enterLayout(layout);

    std::vector<std::optional<InstanceKey>> created;
    JoinableInstances joinable;
    for (size_t index = 0; index < layout.layers.size(); ++index) {
        if (const auto [home, global] = globalSourceOf(project_, *layout.layers[index]); global != nullptr) {
            JoinableInstances borrowed;
            std::vector<std::optional<InstanceKey>> ignored;
            placeLayer(*global, home->name, index, borrowed, ignored);
            for (const PlacedJoint& joint : home->joints)
                join(joint, borrowed);
        }
        placeLayer(*layout.layers[index], layout.name, index, joinable, created);
    }
    for (const PlacedJoint& joint : layout.joints)
        join(joint, joinable);
    recall(layout);
    bringAlong(globals, formerLayers);
    addUnplaced();
    fillContainers();
    recount();
    return created;
}

void World::leaveLayout() {
    settle();
    const auto lasts = [&](const Joint& joint, Lifespan lifespan) {
        const auto endLasts = [&](const JointEnd& end) {
            return !end.instance || table(end.instance->type).blueprint().lifespan == lifespan;
        };
        // A point of the world belongs to its layout.
        return !joint.isPointersGrip && endLasts(joint.body) && endLasts(joint.other) &&
               (joint.other.instance || lifespan != Lifespan::Global);
    };
    Remembered left{.frontDepth = frontDepth_, .backDepth = backDepth_};
    std::copy_if(joints_.begin(), joints_.end(), std::back_inserter(left.joints),
                 [&](const Joint& joint) { return lasts(joint, Lifespan::Persistent); });
    std::erase_if(joints_, [&](const Joint& joint) { return !lasts(joint, Lifespan::Global); });
    for (Table& table : tables_) {
        if (table.blueprint().lifespan == Lifespan::Persistent)
            left.tables.push_back(table);
        if (table.blueprint().lifespan != Lifespan::Global)
            table.clear();
    }
    if (remembersThisLayout_ && !left.tables.empty())
        remembered_.insert_or_assign(layoutName_, std::move(left));
    recount();
}

void World::enterLayout(const Layout& layout) {
    layoutName_ = layout.name;
    layoutSize_ = layout.size;
    background_ = layout.background;
    view_ = View(project_, layout);
    frontDepth_ = backDepth_ = 0;
    remembersThisLayout_ = true;
}

void World::forgetPersistent() {
    remembered_.clear();
    remembersThisLayout_ = false;
}

void World::placeLayer(const Layer& layer, const std::string& layout, size_t index, JoinableInstances& joinable,
                       std::vector<std::optional<InstanceKey>>& created) {
    const bool isFirstVisit = visitedLayers_.insert(nameKey(layout) + "/" + nameKey(layer.name)).second;
    const bool isRemembered = remembered_.contains(layoutName_);
    for (const PlacedInstance& placed : layer.instances) {
        const std::optional<Pickable> type = named(placed.object);
        const Lifespan lifespan =
            type && !roster(*type).isFamily ? blueprints_[type->index].lifespan : Lifespan::Layout;
        const bool existsAlready =
            (lifespan == Lifespan::Global && !isFirstVisit) || (lifespan == Lifespan::Persistent && isRemembered);
        // One that is remembered has kept its depth, so that must stay free.
        if (existsAlready)
            frontDepth();
        created.push_back(existsAlready ? std::nullopt : place(placed, index, joinable));
    }
}

void World::recall(const Layout& layout) {
    auto entry = remembered_.extract(layout.name);
    if (!entry)
        return;
    Remembered& left = entry.mapped();
    for (Table& kept : left.tables)
        table(kept.blueprint().type) = std::move(kept);
    for (Joint& joint : left.joints)
        addJoint(std::move(joint));
    frontDepth_ = std::max(frontDepth_, left.frontDepth);
    backDepth_ = left.backDepth;
}

// Each goes to the front of the layer that has the name of its old one.
void World::bringAlong(const std::vector<InstanceKey>& globals, const std::vector<std::string>& formerLayers) {
    std::multimap<double, InstanceKey> byDepth;
    for (const InstanceKey key : globals)
        byDepth.emplace(find(key).value()[Column::Depth], key);
    for (const auto& [depth, key] : byDepth) {
        const Instance global = find(key).value();
        global[Column::Layer] =
            static_cast<double>(indexOfName(view_.layers, formerLayers[global.layer()]).value_or(view_.mainLayer()));
        global[Column::Depth] = frontDepth();
    }
}

void World::addUnplaced() {
    for (const Blueprint& blueprint : blueprints_) {
        const auto isPlaced = [&](TypeIndex each) { return table(each).blueprint().isPlaced(); };
        if (blueprint.kind.kind != nullptr && !blueprint.isPlaced() && table(blueprint.type).size() == 0 &&
            std::none_of(blueprint.partners.begin(), blueprint.partners.end(), isPlaced))
            addAt(blueprint.type, 0, {}, 0);
    }
}

void World::fillContainers() {
    for (const Blueprint& blueprint : blueprints_) {
        for (const TypeIndex partner : blueprint.partners) {
            while (table(partner).size() < table(blueprint.type).size()) {
                const Instance lone = instance(blueprint.type, table(partner).size());
                addAt(partner, lone.layer(), lone.position(), lone[Column::Angle]);
            }
        }
    }
}

void World::build(size_t assembly, size_t layer, Vec2 position, Degrees angle) {
    JoinableInstances joinable;
    for (PlacedInstance part : project_.assemblies[assembly]->instances) {
        part.position = position + rotated(part.position, angle);
        part.angle += angle;
        place(part, layer, joinable);
    }
    for (PlacedJoint joint : project_.assemblies[assembly]->joints) {
        moveLayoutPoints(joint, position, angle);
        join(joint, joinable);
    }
    fillContainers();
}

std::optional<InstanceKey> World::place(const PlacedInstance& placed, size_t layer, JoinableInstances& joinable) {
    const std::optional<Pickable> known = named(placed.object);
    if (!known || roster(*known).isFamily)
        return std::nullopt;
    const Blueprint& blueprint = blueprints_[known->index];
    const Instance created = add(blueprint.type, layer, blueprint.rowFor(placed));
    initializeInstance(created.table, created.row);
    if (!placed.savedId.isNull())
        joinable.emplace(savedIdKey(placed.savedId), created.key());
    return created.key();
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

} // namespace topple
