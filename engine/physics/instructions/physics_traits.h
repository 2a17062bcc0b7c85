#pragma once

#include "engine/physics/units.h"

#include <set>

namespace topple {

// What the advice needs to know of a Physics instruction.
struct PhysicsTraits {
    enum class Role {
        None,
        Impulse,
        Force,
        SpeedTest,
        SetsType, // These two by their last parameter.
        SetsFilter,
        SetsSensor,
        KeepsApart, // Makes bodies pass through each other whatever their filters say.
        Joins,      // Does that too.
        Cancels,
    };

    Role role = Role::None;
    std::set<BodyType> ignoredBy;
};

} // namespace topple
