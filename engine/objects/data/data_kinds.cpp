#include "engine/catalogue_parts.h"

namespace topple {

std::vector<KindDescriptor> dataKinds() {
    return {};
}

} // namespace topple
