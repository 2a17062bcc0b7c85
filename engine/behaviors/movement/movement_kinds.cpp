#include "engine/catalogue_parts.h"

namespace topple {

std::vector<KindDescriptor> movementKinds() {
    return {};
}

} // namespace topple
