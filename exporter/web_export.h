#pragma once

#include "eventsheets/descriptors.h"
#include "exporter/export_files.h"

namespace topple {

// What a runtime's version.txt must say. See cmake/WebStamp.cmake.
const char* webRuntimeStamp();
// The error says how to get one.
Status checkWebRuntime(const Path& folder);
Result<ExportFiles> webFilesOf(const Project& project, const Catalogue& catalogue, const ExportSources& sources,
                               const Message::Translator& translate);

} // namespace topple
