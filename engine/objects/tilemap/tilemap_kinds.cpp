#include "engine/catalogue_parts.h"

namespace topple {

std::vector<KindDescriptor> tilemapKinds() {
    return {};
}

} // namespace topple
