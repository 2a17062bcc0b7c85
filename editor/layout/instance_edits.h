#pragma once

#include "model/project.h"

#include <bitset>
#include <functional>
#include <unordered_set>

// Edits on the instances of a layout. Copies and removals take joints along. An id that is not there is passed over.
namespace topple {

using InstanceIds = std::vector<InstanceId>;

InstanceIds idsOf(const auto& instances) {
    InstanceIds ids;
    ids.reserve(instances.size());
    for (const auto& instance : instances)
        ids.push_back(instance.id);
    return ids;
}

// A test for placed and pictured instances alike.
class IsAmong {
public:
    explicit IsAmong(const InstanceIds& ids) {
        bits_.reserve(ids.size());
        for (const InstanceId id : ids) {
            bits_.insert(id.bits);
            sieve_.set(id.bits % sieve_.size());
        }
    }
    bool operator()(const auto& instance) const { return holds(instance.id); }
    bool holds(InstanceId id) const { return sieve_[id.bits % sieve_.size()] && bits_.contains(id.bits); }

private:
    std::unordered_set<std::uint64_t> bits_;
    std::bitset<256> sieve_; // Turns most away without a lookup, since few are usually selected.
};

// What is left out stays as it is.
struct PlacementChange {
    Vec2 position;
    std::optional<Vec2> size;
    std::optional<Degrees> angle;
};
using PlacementChanges = std::map<InstanceId, PlacementChange>;
// Tidies the numbers. An instance that gets its object's size follows the object again.
void changePlacements(Project& draft, LayoutId layout, const PlacementChanges& changes);
void moveInstances(Layout& layout, const InstanceIds& ids, Vec2 distance);

// In front of all others, and with fresh ids. A hidden layer is shown, or they would seem to vanish.
InstanceIds addInstances(Layout& layout, LayerId layer, Assembly parts);
// Each copy goes to the front of its original's layer. Gives the copies' ids by the originals'.
std::map<InstanceId, InstanceId> duplicateInstances(Layout& layout, const InstanceIds& ids, Vec2 distance = {});
void removeInstances(Layout& layout, const InstanceIds& ids);

enum class ZEnd { Back, Front };
// Within their own layers, keeping their order.
void sendInstancesTo(Layout& layout, const InstanceIds& ids, ZEnd end);
void stepInstancesToward(Layout& layout, const InstanceIds& ids, ZEnd end);
void moveInstancesToLayer(Layout& layout, const InstanceIds& ids, LayerId layer);
void lockInstances(Layout& layout, const InstanceIds& ids, bool isLocked);

// The shortest multiple of `step` that takes `position` to where no instance stands, so that nothing new hides there.
Vec2 shiftToFreeSpot(const Layout& layout, Vec2 position, Vec2 step);

} // namespace topple
