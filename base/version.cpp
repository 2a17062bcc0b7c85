#include "base/version.h"

namespace topple {

const char* programVersion() {
    return TOPPLE_VERSION;
}

} // namespace topple
