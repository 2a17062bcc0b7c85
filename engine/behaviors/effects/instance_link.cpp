#include "engine/behaviors/effects/instance_link.h"

namespace topple {

std::optional<Instance> InstanceLink::find(World& world) const {
    const std::optional<Instance> found = findEvenIfDestroyed(world);
    return found && !found->isDestroyed() ? found : std::nullopt;
}

std::optional<Instance> InstanceLink::findEvenIfDestroyed(World& world) const {
    if (likelyTable < world.tables().size())
        if (const auto row = world.tables()[likelyTable].rowOf(uid))
            return Instance{world.tables()[likelyTable], *row, {}};
    return world.find(uid);
}

} // namespace topple
