// How a World fills itself from a layout or an assembly, and what it keeps when a layout is left.
#include "engine/world/world.h"
#include "model/joints.h"

#include <numeric>

namespace topple {

std::string World::visitKey(const std::string& layout, const Layer& layer) {
    return nameKey(layout) + "/" + nameKey(layer.name);
}

std::vector<std::optional<InstanceKey>> World::load(const Layout& layout) {
    const std::vector<std::string> formerLayers = namesOf(view_.layers);
    leaveLayout();
    const std::vector<InstanceKey> globals = instancesFrom(0);
    enterLayout(layout);
    std::vector<size_t> counts(tables_.size());
    for (const Shared<Layer>& layer : layout.layers)
        for (const PlacedInstance& placed : layer->instances)
            if (const std::optional<Pickable> type = named(placed.object); type && !roster(*type).isFamily)
                ++counts[type->index];
    for (size_t type = 0; type < counts.size(); ++type)
        tables_[type].reserve(counts[type]);
    descendants_.uids.reserve(std::accumulate(counts.begin(), counts.end(), size_t{0}));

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
    addUnplaced([](const Blueprint& /*object*/) { return true; });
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
    const View former = std::exchange(view_, View(project_, layout));
    view_.keepSizeOf(former);
    frontDepth_ = backDepth_ = 0;
    remembersThisLayout_ = true;
}

void World::forgetPersistent() {
    remembered_.clear();
    remembersThisLayout_ = false;
}

// Not one that has come to persist since a game was saved, unless it has a partner to keep in step with.
bool World::isRemembered(const Blueprint& object) const {
    const auto left = remembered_.find(layoutName_);
    return left != remembered_.end() &&
           std::any_of(left->second.tables.begin(), left->second.tables.end(), [&](const Table& kept) {
               const TypeIndex type = kept.blueprint().type;
               return type == object.type ||
                      std::find(object.partners.begin(), object.partners.end(), type) != object.partners.end();
           });
}

void World::placeLayer(const Layer& layer, const std::string& layout, size_t index, JoinableInstances& joinable,
                       std::vector<std::optional<InstanceKey>>& created) {
    const bool isFirstVisit = visitedLayers_.insert(visitKey(layout, layer)).second;
    for (const PlacedInstance& placed : layer.instances) {
        const std::optional<Pickable> type = named(placed.object);
        const Lifespan lifespan =
            type && !roster(*type).isFamily ? blueprints_[type->index].lifespan : Lifespan::Layout;
        const bool existsAlready = (lifespan == Lifespan::Global && !isFirstVisit) ||
                                   (lifespan == Lifespan::Persistent && isRemembered(blueprints_[type->index]));
        // One that is remembered has kept its depth, so that must stay free.
        if (existsAlready)
            frontDepth();
        created.push_back(existsAlready ? std::nullopt : place(placed, index, joinable));
    }
}

// The objects that a saved game knows nothing of: those in its layout, and the global ones that would have come along.
void World::placeGained(const Layout& layout, const ObjectTest& isGained) {
    const auto comesAlong = [&](const Blueprint& object) {
        return object.lifespan == Lifespan::Global && isGained(object);
    };
    std::map<const Layout*, JoinableInstances> joinable;
    std::set<const Layer*> shown;
    for (size_t index = 0; index < layout.layers.size(); ++index) {
        if (const auto [home, global] = globalSourceOf(project_, *layout.layers[index]);
            global != nullptr && shown.insert(global).second)
            placeGained(*global, index, isGained, joinable[home]);
        if (shown.insert(&*layout.layers[index]).second)
            placeGained(*layout.layers[index], index, isGained, joinable[&layout]);
    }
    for (const Shared<Layout>& home : project_.layouts) {
        for (const Shared<Layer>& layer : home->layers) {
            const std::string key = visitKey(home->name, *layer);
            if (shown.contains(&*layer))
                visitedLayers_.insert(key);
            else if (visitedLayers_.contains(key))
                placeGained(*layer, indexOfName(view_.layers, layer->name).value_or(view_.mainLayer()), comesAlong,
                            joinable[&*home]);
        }
        for (const PlacedJoint& joint : home->joints)
            join(joint, joinable[&*home]);
    }
}

// Those that the layer has behind all the older objects stay behind them, as a backdrop must. The rest come in front.
void World::placeGained(const Layer& layer, size_t index, const ObjectTest& isGained, JoinableInstances& joinable) {
    std::vector<InstanceKey> hindmost;
    bool hasMetOlder = false;
    for (const PlacedInstance& placed : layer.instances) {
        const std::optional<Pickable> type = named(placed.object);
        if (!type || roster(*type).isFamily || !isGained(blueprints_[type->index]))
            hasMetOlder = true;
        else if (const std::optional<InstanceKey> key = place(placed, index, joinable); key && !hasMetOlder)
            hindmost.push_back(*key);
    }
    for (auto key = hindmost.rbegin(); hasMetOlder && key != hindmost.rend(); ++key)
        find(*key).value()[Column::Depth] = backDepth();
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

void World::addUnplaced(const ObjectTest& isWanted) {
    for (const Blueprint& blueprint : blueprints_) {
        const auto isPlaced = [&](TypeIndex each) { return table(each).blueprint().isPlaced(); };
        if (blueprint.kind.kind != nullptr && !blueprint.isPlaced() && table(blueprint.type).size() == 0 &&
            isWanted(blueprint) && std::none_of(blueprint.partners.begin(), blueprint.partners.end(), isPlaced))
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
    descendants_.uids[placed.id.bits] = created.uid();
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
        addPlacedJoint(placed.id, makeJoint(*kind, placed.properties, *body, other));
}

void World::addPlacedJoint(JointId id, Joint joint) {
    addJoint(std::move(joint));
    descendants_.jointSerials[id.bits] = joints_.back().serial;
}

std::optional<InstanceKey> World::placeLate(const PlacedInstance& placed, size_t layer) {
    JoinableInstances unused;
    return place(placed, layer, unused);
}

} // namespace topple
