#include "engine/behaviors/effects/effect_kinds.h"

#include "engine/catalogue_parts.h"

namespace topple {

std::vector<KindDescriptor> effectKinds() {
    using namespace effects;
    return {dragDropKind(),      tweenKind(), sineKind(),          rotateKind(), fadeKind(),
            flashKind(),         timerKind(), pinKind(),           anchorKind(), scrollToKind(),
            boundToLayoutKind(), wrapKind(),  destroyOutsideKind()};
}

} // namespace topple
