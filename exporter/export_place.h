#pragma once

#include "exporter/archives.h"

namespace topple {

bool holdsExport(const Path& folder);

// An export's folder, and the archive beside it. Both hold a list of their files, by which an untouched export is
// known.
class ExportPlace {
public:
    ExportPlace(const Path& folder, ArchiveKind kind);

    const Path& folder() const { return folder_; }
    Path archive() const { return folder_.string() + (kind_ == ArchiveKind::Zip ? ".zip" : ".tar.gz"); }

    // Fails if writing would replace anything but an earlier export.
    Status checkIsFree() const;
    // Both, or neither.
    Status write(ExportFiles contents, const ExportProgress& goesOn) const;

private:
    Path hiddenSibling(const char* ending) const;
    Status stage(const ExportFiles& contents, const ExportProgress& goesOn) const;
    Status swapIn() const;
    void clearSiblings() const;

    Path folder_;
    ArchiveKind kind_;
};

} // namespace topple
