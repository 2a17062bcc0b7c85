#include "engine/catalogue_parts.h"

namespace topple {

std::vector<KindDescriptor> controlKinds() {
    return {};
}

} // namespace topple
