#pragma once

#include "exporter/export_files.h"

namespace topple {

enum class ArchiveKind { Zip, TarGz };

// In the order of the paths, each under `prefix`.
Status writeArchive(const Path& file, ArchiveKind kind, const std::string& prefix, const ExportFiles& contents,
                    const ExportProgress& goesOn);

struct ArchiveListing {
    std::map<std::string, std::int64_t> lengths; // By path.
    std::string firstPath;
    std::string firstBytes; // Unless that file is large.
};
// Empty if it is no archive.
ArchiveListing listingOfArchive(const Path& file);

} // namespace topple
