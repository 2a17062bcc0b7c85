#include "tests/support/paths.h"

namespace topple {

Path sourceFolder() {
    return TOPPLE_SOURCE_DIR;
}

Path programPath(std::string_view name) {
    return Path(TOPPLE_BIN_DIR) / name;
}

} // namespace topple
