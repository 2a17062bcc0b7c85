#pragma once

#include "model/check_reporter.h"

namespace topple {

// Reports a kind that this version does not know, and then gives null.
const KindDescriptor* checkedKind(const Reporter& report, const Catalogue& catalogue, KindRole role,
                                  const std::string& id);

// The object, instance or joint that some properties belong to.
struct PropertyOwner {
    const Project& project;
    Vec2 size;
    std::vector<std::string> otherKeys; // What else its JSON may hold, for "did you mean".
    const ObjectType* object = nullptr; // For the properties of an object's kind.
};

void checkProperties(const Reporter& report, const Fields& values, const KindDescriptor& kind,
                     const PropertyOwner& owner);

} // namespace topple
