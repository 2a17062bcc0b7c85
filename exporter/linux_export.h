#pragma once

#include "eventsheets/descriptors.h"
#include "exporter/export_files.h"

namespace topple {

Status checkPlayer(const Path& player);
// With this machine's libraries, so it runs where the C library is at least as new.
Result<ExportFiles> linuxFilesOf(const Project& project, const Catalogue& catalogue, const ExportSources& sources,
                                 const Message::Translator& translate);

} // namespace topple
