#include "engine/devices/device_kinds.h"

#include "engine/catalogue_parts.h"

namespace topple {

std::vector<KindDescriptor> deviceKinds() {
    return {keyboardKind(), mouseKind(), touchKind(), gamepadKind(), audioKind()};
}

} // namespace topple
