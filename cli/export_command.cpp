#include "cli/pictures.h"
#include "cli/report.h"
#include "engine/catalogue.h"
#include "player/desktop/installation.h"

#include <iostream>

namespace topple {

ExitStatus exportCommand(const std::string& project, const std::string& folder, ExportTarget target) {
    ProjectStore store(project, builtInCatalogue());
    const Result<Project> loaded = store.load(OnDamage::StandIn);
    if (!loaded)
        return refuse(loaded.error());
    const std::vector<Problem> errors = errorsThatStopExport(*loaded, builtInCatalogue(), canBeDrawn);
    for (const Problem& error : errors)
        std::cerr << problemLine(error, store) << '\n';
    if (!errors.empty()) {
        std::cerr << "topple-cli: The project has errors, so it was not exported.\n";
        return ExitStatus::Failed;
    }
    startQt();
    const Result<ExportOutcome> outcome =
        exportGame(*loaded, builtInCatalogue(), {target, folder, installedExportSources()});
    if (!outcome)
        return refuse(outcome.error());
    for (const Message& warning : outcome->warnings)
        std::cerr << "topple-cli: warning: " << warning.english() << '\n';
    std::cout << outcome->folder.string() << '\n' << outcome->archive.string() << '\n';
    return ExitStatus::Fine;
}

} // namespace topple
