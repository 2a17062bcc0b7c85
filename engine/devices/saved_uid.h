#pragma once

#include "engine/world/world.h"

namespace topple {

// The instance whose UID a saved game holds, if it is there.
inline std::optional<InstanceKey> instanceWithSavedUid(World& world, const Data& uid) {
    if (!uid.isNumber() || !(uid.number() >= 0 && uid.number() < 0x1p53))
        return std::nullopt;
    const std::optional<Instance> instance = world.find(static_cast<Uid>(uid.number()));
    return instance ? std::optional(instance->key()) : std::nullopt;
}

} // namespace topple
