#include "engine/catalogue_parts.h"

namespace topple {

std::vector<KindDescriptor> storageKinds() {
    return {};
}

} // namespace topple
