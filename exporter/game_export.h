#pragma once

#include "exporter/export_files.h"
#include "model/check_project.h"

// Makes a game that can be given away. docs/exporting.md says what is in it.
namespace topple {

enum class ExportTarget { Web, Linux };

struct ExportRequest {
    ExportTarget target = ExportTarget::Web;
    Path folder; // New, empty, or an earlier export. The archive goes beside it.
    ExportSources sources;
    Message::Translator translate; // For what the player reads. Left empty, that is in English.
    ExportProgress goesOn;
};

struct ExportOutcome {
    Path folder;
    Path archive;
    std::vector<Message> warnings;
};

// A project that has any is not exported.
std::vector<Problem> errorsThatStopExport(const Project& project, const Catalogue& catalogue,
                                          const ImageTest& isImage = {});
// Whether the sources and the place will do. It is quick, and changes nothing.
Status checkExportRequest(const ExportRequest& request);
// If it fails, all is as it was.
Result<ExportOutcome> exportGame(const Project& project, const Catalogue& catalogue, const ExportRequest& request);

} // namespace topple
