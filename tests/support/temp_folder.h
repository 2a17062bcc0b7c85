#pragma once

#include "base/files.h"

namespace topple {

// A new, empty folder that is removed again with all that it holds.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const Path& path() const { return path_; }
    // Makes the folders that it needs, and gives the whole path.
    Path write(const Path& relativePath, std::string_view bytes) const;
    std::string read(const Path& relativePath) const;

private:
    Path path_;
};

} // namespace topple
