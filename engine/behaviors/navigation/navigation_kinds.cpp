#include "engine/behaviors/navigation/navigation.h"
#include "engine/catalogue_parts.h"

namespace topple {

std::vector<KindDescriptor> navigationKinds() {
    return {pathfindingKind(), lineOfSightKind(), turretKind()};
}

} // namespace topple
