#include "engine/catalogue_parts.h"

namespace topple {

std::vector<KindDescriptor> effectKinds() {
    return {};
}

} // namespace topple
