#include "engine/live/edited_layout.h"

#include "model/joints.h"

namespace topple {
namespace {

// All that a layout puts into the game, with what it takes from global layers.
struct LayoutContents {
    struct Entry {
        const PlacedInstance* placed = nullptr;
        const Layout* home = nullptr;
        LayerId layer;
        size_t layerIndex = 0;
    };

    LayoutContents(const Project& project, const Layout& layout) : homes{&layout} {
        for (size_t index = 0; index < layout.layers.size(); ++index) {
            const Layer& own = *layout.layers[index];
            if (const auto [home, global] = globalSourceOf(project, own); global != nullptr) {
                add(*global, {nullptr, home, own.id, index});
                if (std::find(homes.begin(), homes.end(), home) == homes.end())
                    homes.push_back(home);
            }
            add(own, {nullptr, &layout, own.id, index});
        }
    }

    void add(const Layer& layer, Entry entry) {
        for (const PlacedInstance& placed : layer.instances) {
            entry.placed = &placed;
            places.emplace(placed.id.bits, entries.size());
            if (!placed.savedId.isNull())
                joinable.emplace(std::pair(entry.home, savedIdKey(placed.savedId)), &placed);
            entries.push_back(entry);
        }
    }

    const Entry* find(InstanceId id) const {
        const auto found = places.find(id.bits);
        return found != places.end() ? &entries[found->second] : nullptr;
    }

    std::vector<Entry> entries; // From back to front.
    std::vector<const Layout*> homes;
    std::unordered_map<std::uint64_t, size_t> places;
    std::map<std::pair<const Layout*, std::string>, const PlacedInstance*> joinable;
};

class LayoutFollower {
public:
    LayoutFollower(FrameLoop& loop, const Project& before, const EditedObjects& objects)
        : loop_(loop),
          world_(loop.runtime.world),
          before_(before),
          oldLayout_(*findById(before.layouts, loop.layout().id)),
          objects_(objects),
          was_(before, oldLayout_),
          now_(loop.project(), loop.layout()) {}

    void follow() {
        removeInstances();
        const Uid firstNew = world_.nextUid();
        std::set<Uid> placed;
        for (const LayoutContents::Entry& entry : now_.entries)
            if (const std::optional<Instance> instance = updated(entry);
                instance && objects_.hasChanged(instance->key().type))
                placed.insert(instance->uid());
        objects_.updateAllBut(loop_.runtime, placed);
        world_.fillContainers();
        if (hasNewOrder())
            restack();
        followJoints();
        followLayers();
        world_.settle();
        loop_.runtime.welcome(world_.instancesFrom(firstNew));
    }

private:
    static ObjectId objectOf(const PlacedInstance& placed, const Project& project) {
        const ObjectType* object = findNamed(project.objects, placed.object);
        return object != nullptr ? object->id : ObjectId();
    }

    bool isOfSameObject(const PlacedInstance& was, const PlacedInstance& now) const {
        return was.object == now.object || objectOf(was, before_) == objectOf(now, loop_.project());
    }

    // By its entry in either version.
    std::optional<Instance> descendantOf(const PlacedInstance& placed) const {
        const auto uid = world_.descendants().uids.find(placed.id.bits);
        if (uid == world_.descendants().uids.end())
            return std::nullopt;
        if (const std::optional<Pickable> type = world_.named(placed.object); type && !world_.roster(*type).isFamily)
            return world_.find({static_cast<TypeIndex>(type->index), uid->second});
        return world_.find(uid->second);
    }

    void removeInstances() {
        for (const LayoutContents::Entry& entry : was_.entries) {
            const LayoutContents::Entry* now = now_.find(entry.placed->id);
            if (now != nullptr && isOfSameObject(*entry.placed, *now->placed))
                continue;
            if (const std::optional<Instance> instance = descendantOf(*entry.placed))
                world_.destroy(instance->key().type, instance->row);
        }
        world_.settle();
    }

    std::optional<Instance> updated(const LayoutContents::Entry& entry) {
        const PlacedInstance& now = *entry.placed;
        const LayoutContents::Entry* was = was_.find(now.id);
        const std::optional<Instance> instance = descendantOf(now);
        if (was == nullptr || !isOfSameObject(*was->placed, now)) {
            // A rebuild has placed those of new objects already.
            const std::optional<InstanceKey> key = instance ? instance->key() : world_.placeLate(now, entry.layerIndex);
            return key ? world_.find(*key) : std::nullopt;
        }
        if (!instance)
            return std::nullopt;
        if (objects_.hasChanged(instance->key().type) || (was->placed != &now && *was->placed != now))
            objects_.update(*instance, *was->placed, now);
        if (was->layer != entry.layer)
            (*instance)[Column::Layer] = static_cast<double>(entry.layerIndex);
        return instance;
    }

    bool hasNewOrder() const {
        const LayoutContents::Entry* behind = nullptr;
        bool followsNewOne = false;
        for (const LayoutContents::Entry& entry : now_.entries) {
            const LayoutContents::Entry* was = was_.find(entry.placed->id);
            if (was != nullptr && (followsNewOne || (behind != nullptr && was < behind)))
                return true;
            followsNewOne = was == nullptr;
            behind = was != nullptr ? was : behind;
        }
        return false;
    }

    // The placed instances share out the depths that they have among themselves.
    void restack() {
        std::vector<Instance> instances;
        std::vector<double> depths;
        for (const LayoutContents::Entry& entry : now_.entries) {
            if (const std::optional<Instance> instance = descendantOf(*entry.placed)) {
                instances.push_back(*instance);
                depths.push_back((*instance)[Column::Depth]);
            }
        }
        std::sort(depths.begin(), depths.end());
        for (size_t index = 0; index < instances.size(); ++index)
            instances[index][Column::Depth] = depths[index];
    }

    std::optional<Table> endAsPlaced(const LayoutContents& contents, const Layout& home, const Data& savedId) const {
        const auto found = contents.joinable.find({&home, savedIdKey(savedId)});
        const std::optional<Instance> live =
            found != contents.joinable.end() ? descendantOf(*found->second) : std::nullopt;
        if (!live)
            return std::nullopt;
        Table table = startingTable(live->table.blueprint(), live->table.blueprint().rowFor(*found->second));
        *table.numbers(Column::Uid) = (*live)[Column::Uid];
        return table;
    }

    // As they would be made with every instance where it was placed.
    std::vector<std::pair<JointId, Joint>> jointsOf(const LayoutContents& contents) const {
        std::vector<std::pair<JointId, Joint>> joints;
        for (const Layout* home : contents.homes) {
            for (const PlacedJoint& placed : home->joints) {
                const KindDescriptor* kind = loop_.catalogue.find(KindRole::Joint, placed.kind);
                std::optional<Table> body = endAsPlaced(contents, *home, placed.body);
                std::optional<Table> other = endAsPlaced(contents, *home, placed.other);
                if (kind == nullptr || !body || (other ? placed.other == placed.body : !placed.other.isNull()))
                    continue;
                joints.emplace_back(placed.id,
                                    makeJoint(*kind, placed.properties, {*body, 0, {}},
                                              other ? std::optional(Instance{*other, 0, {}}) : std::nullopt));
            }
        }
        return joints;
    }

    std::vector<Joint>::iterator descendantOf(JointId id) const {
        const auto serial = world_.descendants().jointSerials.find(id.bits);
        std::vector<Joint>& joints = world_.joints();
        if (serial == world_.descendants().jointSerials.end())
            return joints.end();
        return std::find_if(joints.begin(), joints.end(),
                            [&](const Joint& joint) { return joint.serial == serial->second; });
    }

    void followJoints() {
        std::map<JointId, Joint> olds;
        for (auto& [id, joint] : jointsOf(was_))
            olds.emplace(id, std::move(joint));
        for (auto& [id, now] : jointsOf(now_)) {
            const auto old = olds.extract(id);
            if (old && old.mapped().saved() == now.saved())
                continue;
            const auto live = descendantOf(id);
            const bool isThere = live != world_.joints().end();
            if (old && isThere && differsOnlyInSettings(old.mapped(), now)) {
                live->settings = now.settings;
            } else if (static_cast<bool>(old) == isThere) {
                if (isThere)
                    world_.joints().erase(live);
                world_.addPlacedJoint(id, std::move(now));
            }
        }
        for (const auto& [id, removed] : olds)
            if (const auto live = descendantOf(id); live != world_.joints().end())
                world_.joints().erase(live);
    }

    static bool differsOnlyInSettings(Joint was, const Joint& now) {
        was.settings = now.settings;
        return was.saved() == now.saved();
    }

    void followLayers() {
        const View was(before_, oldLayout_);
        const View now(loop_.project(), loop_.layout());
        for (size_t old = 0; old < oldLayout_.layers.size(); ++old) {
            for (size_t index = 0; index < loop_.layout().layers.size(); ++index) {
                if (loop_.layout().layers[index]->id != oldLayout_.layers[old]->id)
                    continue;
                const auto follow = [&](auto setting) {
                    if (was.layers[old].*setting != now.layers[index].*setting)
                        world_.layers()[index].*setting = now.layers[index].*setting;
                };
                follow(&LayerState::isVisible);
                follow(&LayerState::parallax);
                follow(&LayerState::zoom);
                follow(&LayerState::angle);
                follow(&LayerState::opacity);
                follow(&LayerState::background);
                follow(&LayerState::isInteractive);
            }
        }
    }

    FrameLoop& loop_;
    World& world_;
    const Project& before_;
    const Layout& oldLayout_;
    const EditedObjects& objects_;
    LayoutContents was_;
    LayoutContents now_;
};

} // namespace

void followLayoutEdit(FrameLoop& loop, const Project& before, const EditedObjects& objects) {
    LayoutFollower(loop, before, objects).follow();
}

} // namespace topple
