#pragma once

#include "importer/convert/conversion.h"

namespace topple {

// All the values that one of the source's instances has, under Topple's names.
struct InstanceValues {
    Fields properties;
    Fields variables;
    Fields behaviors; // By name, each a Fields.
};

InstanceValues valuesOfInstance(Conversion& conversion, const KnownObject& object, const SourceInstance& instance);
// Those of `values` that are not what `base`, or else the default, gives anyway.
Fields propertiesBeyond(const KindDescriptor& kind, const Fields& values, const Fields& base);

} // namespace topple
