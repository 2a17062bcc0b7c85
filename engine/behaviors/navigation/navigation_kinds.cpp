#include "engine/catalogue_parts.h"

namespace topple {

std::vector<KindDescriptor> navigationKinds() {
    return {};
}

} // namespace topple
