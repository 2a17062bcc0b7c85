#include "engine/objects/pictures/picture_kinds.h"

#include "engine/catalogue_parts.h"

namespace topple {

std::vector<KindDescriptor> pictureKinds() {
    return {tiledBackgroundKind(), ninePatchKind(), textKind(), spriteFontKind(), particlesKind()};
}

} // namespace topple
