#pragma once

#include "base/files.h"

// The steps that safe writing is made of.
namespace topple {

// Both leave what was written on the disk itself, and not just in the system's memory.
std::error_code writeAndFlush(const Path& path, std::string_view bytes);
void flushFolder(const Path& folder);

// Writes `copy`, with the permissions of the file that it will replace. Makes the folders that are needed.
std::error_code stageFile(const Path& copy, const Path& target, std::string_view bytes);
// Follows a link, so that it is still one after the file has been replaced.
Path finalPathOf(const Path& path);
// As far as that can be known without trying.
std::error_code checkRemovable(const Path& file);
tl::unexpected<Error> cannotWrite(const Path& path, std::error_code code);

// While it lives, others who lock that folder wait. Where a file system cannot lock, it does nothing.
class FolderLock {
public:
    explicit FolderLock(const Path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    int descriptor_;
};

} // namespace topple
