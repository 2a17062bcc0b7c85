#pragma once

#include "base/files.h"

#include <map>

// Changes many files of one folder, all or none. The new ones are written beside their targets, and then one rename of
// a journal decides. Whoever opens the folder after a crash finishes the work, or clears it away.
namespace topple {

// By paths within the folder.
struct FileChanges {
    std::map<std::string, std::string_view> writes;
    std::vector<std::string> removals;
};

struct CommitOutcome {
    Status status;
    bool isDecided = false; // Then the folder counts as changed, even if not every file could be put in its place.
};
CommitOutcome commitChanges(const Path& folder, const FileChanges& changes);

// A folder as its last commit left it, even if that was cut short and cannot be finished, as on a read-only disk.
class CommittedFolder {
public:
    explicit CommittedFolder(Path folder);

    const Path& path() const { return folder_; }
    Result<std::string> read(const std::string& path) const;
    bool has(const std::string& path) const;
    // At any depth, sorted. Hidden files are left out.
    std::vector<std::string> pathsUnder(const std::string& subfolder) const;

private:
    Path folder_;
    std::map<std::string, Path> unfinished_; // Where such a file really is. Empty for one that was removed.
};

} // namespace topple
