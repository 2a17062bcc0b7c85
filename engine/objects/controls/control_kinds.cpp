#include "engine/objects/controls/control_kinds.h"

#include "engine/catalogue_parts.h"

namespace topple {

std::vector<KindDescriptor> controlKinds() {
    return {controls::buttonKind(), controls::textInputKind(), controls::listKind(), controls::sliderKind()};
}

} // namespace topple
