#pragma once

#include "engine/world/world.h"

namespace topple::effects {

// Finds the instances that have one behavior, for a service that handles them all together.
class Holders {
public:
    explicit Holders(const char* kindId) : kindId_(kindId) {}

    // Each as the behavior sees it, without those that are destroyed.
    std::vector<Instance> in(World& world);

private:
    const char* kindId_;
    std::optional<std::vector<std::pair<TypeIndex, FieldBase>>> components_;
};

} // namespace topple::effects
