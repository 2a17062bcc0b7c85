#include "exporter/game_export.h"

#include "exporter/export_place.h"
#include "exporter/linux_export.h"
#include "exporter/web_export.h"

namespace topple {
namespace {

ExportPlace placeOf(const ExportRequest& request) {
    return {request.folder, request.target == ExportTarget::Web ? ArchiveKind::Zip : ArchiveKind::TarGz};
}

} // namespace

std::vector<Problem> errorsThatStopExport(const Project& project, const Catalogue& catalogue,
                                          const ImageTest& isImage) {
    std::vector<Problem> problems = checkProject(project, catalogue, isImage);
    std::erase_if(problems, [](const Problem& problem) { return problem.severity != Severity::Error; });
    return problems;
}

Status checkExportRequest(const ExportRequest& request) {
    const Status sources = request.target == ExportTarget::Web ? checkWebRuntime(request.sources.webRuntime)
                                                               : checkPlayer(request.sources.player);
    return sources.and_then([&] { return placeOf(request).checkIsFree(); });
}

Result<ExportOutcome> exportGame(const Project& project, const Catalogue& catalogue, const ExportRequest& request) {
    if (const std::vector<Problem> errors = errorsThatStopExport(project, catalogue); !errors.empty())
        return fail(TR("Files", "{0}: {1}"), errors.front().where, errors.front().cause);
    if (Status possible = checkExportRequest(request); !possible)
        return fail(possible.error());
    const auto filesFor = request.target == ExportTarget::Web ? webFilesOf : linuxFilesOf;
    const ExportPlace place = placeOf(request);
    return filesFor(project, catalogue, request.sources, request.translate).and_then([&](const ExportFiles& made) {
        return place.write(made, request.goesOn).map([&] {
            return ExportOutcome{place.folder(), place.archive(), made.warnings};
        });
    });
}

} // namespace topple
