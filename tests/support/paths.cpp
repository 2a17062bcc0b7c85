#include "tests/support/paths.h"

namespace topple {

Path sourceFolder() {
    return TOPPLE_SOURCE_DIR;
}

Path programPath(std::string_view name) {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path() / name;
}

} // namespace topple
