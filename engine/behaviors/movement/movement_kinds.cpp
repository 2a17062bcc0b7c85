#include "engine/behaviors/movement/movement_kinds.h"

#include "engine/catalogue_parts.h"

namespace topple {

std::vector<KindDescriptor> movementKinds() {
    return {platformKind(),     eightDirectionKind(), bulletKind(), carKind(),     moveToKind(),
            tileMovementKind(), customMovementKind(), solidKind(),  jumpThruKind()};
}

} // namespace topple
