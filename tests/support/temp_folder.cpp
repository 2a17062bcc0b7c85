#include "tests/support/temp_folder.h"

#include "base/hash.h"
#include "base/ids.h"

namespace topple {

TempFolder::TempFolder() : path_(std::filesystem::temp_directory_path() / ("topple-test-" + hexText(randomIdBits()))) {
    std::filesystem::create_directories(path_);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Path TempFolder::write(const Path& relativePath, std::string_view bytes) const {
    if (const Status written = writeFilesAtomically({{path_ / relativePath, bytes}}); !written)
        throw std::runtime_error(written.error().message().english());
    return path_ / relativePath;
}

std::string TempFolder::read(const Path& relativePath) const {
    return readFile(path_ / relativePath).value();
}

} // namespace topple
