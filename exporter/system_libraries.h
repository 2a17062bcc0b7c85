#pragma once

#include "exporter/export_files.h"

// What a Linux system can tell of its own files.
namespace topple {

// By the names that they are loaded under. The C library's own are left out: they work only with their own loader.
Result<std::map<std::string, Path>> librariesNeededBy(const std::vector<Path>& programs);

// A folder `licenses/`, from the Debian packages that the files are of, and a warning if any is of none.
ExportFiles licensesOf(const std::vector<Path>& files);

} // namespace topple
