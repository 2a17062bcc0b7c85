#pragma once

#include "base/files.h"

#include <map>
#include <memory>

struct zip;

namespace topple {

// Ends an import.
struct ImportFailure {
    Error error;
};

// The files of a Construct project, in an archive or a folder. Paths count from its manifest, and ignore case.
// Everything here throws ImportFailure.
class SourceFiles {
public:
    explicit SourceFiles(const Path& source);

    const std::string& manifestName() const { return manifest_; }
    bool isConstruct2() const;

    std::optional<std::string> read(std::string_view path);
    // Its path under the folder, or else any of that file name at any depth. Empty when there is none.
    std::string locate(std::string_view folder, std::string_view subfolder, std::string_view name) const;
    // For a file that the project cannot do without.
    std::string require(const std::string& path);
    // The share of all bytes that have been read.
    double shareRead() const;

private:
    struct Entry {
        Path file;
        std::uint64_t index = 0; // In the archive.
        std::uint64_t size = 0;
    };

    void listArchive(const Path& archive);
    void listFolder(const Path& manifest);
    void add(const std::string& path, Entry entry);
    std::string unpack(const Entry& entry, std::string_view path) const;

    std::shared_ptr<zip> archive_;
    std::string manifest_;
    std::map<std::string, Entry> entries_; // By the nameKey of the path.
    std::uint64_t bytesListed_ = 0;
    std::uint64_t bytesRead_ = 0;
};

bool hasConstructEnding(const Path& path);
// Those in the folder itself, or else those one level down.
std::vector<Path> constructProjectsIn(const Path& folder);
bool holdsExportedGame(const Path& folder);

} // namespace topple
