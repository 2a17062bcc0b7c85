#pragma once

#include "engine/world/world.h"

namespace topple {

// Names an instance in state that is saved. The project's objects may be in another order when that is loaded.
struct InstanceLink {
    Uid uid = 0;
    size_t likelyTable = 0;

    static InstanceLink to(Instance instance) { return {instance.uid(), static_cast<size_t>(instance.key().type)}; }
    static void members(auto& self, auto visit) {
        visit("uid", self.uid);
        visit("table", self.likelyTable);
    }

    // As its kind sees it. Nothing once it is destroyed.
    std::optional<Instance> find(World& world) const;
    // Nothing once the world has settled after that.
    std::optional<Instance> findEvenIfDestroyed(World& world) const;
};

} // namespace topple
