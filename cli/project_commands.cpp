#include "base/json.h"
#include "cli/pictures.h"
#include "cli/report.h"
#include "engine/catalogue.h"
#include "engine/problems.h"

#include <iostream>

namespace topple {

ExitStatus checkCommand(const std::string& project) {
    ProjectStore store(project, builtInCatalogue());
    const Result<Project> loaded = store.load(OnDamage::StandIn);
    if (!loaded)
        return refuse(loaded.error());
    const std::vector<Problem> problems = findProblems(*loaded, builtInCatalogue(), canBeDrawn);
    size_t errors = 0;
    for (const Problem& problem : problems) {
        std::cout << problemLine(problem, store) << '\n';
        errors += problem.severity == Severity::Error ? 1 : 0;
    }
    const std::vector<std::string> links = store.assetsThatLeadOut();
    for (const std::string& link : links)
        std::cout << (store.folder() / link).string() << ": warning: " << kLinkLeadsOut.english << '\n';
    const size_t warnings = problems.size() - errors + links.size();
    std::cout << errors << (errors == 1 ? " error, " : " errors, ") << warnings
              << (warnings == 1 ? " warning\n" : " warnings\n");
    return errors > 0 ? ExitStatus::Failed : ExitStatus::Fine;
}

ExitStatus formatCommand(const std::string& project) {
    ProjectStore store(project, builtInCatalogue());
    const Result<Project> loaded = store.load();
    if (!loaded)
        return refuse(loaded.error());
    for (const auto& [path, bytes] : store.asSeen())
        if (!loaded->files->contains(path) && hasJsonComments(*bytes))
            return refuse(
                {.cause = std::string("It has comments, which formatting would drop, so nothing was changed."),
                 .file = store.fileAt(path).string()});
    const Status saved = store.save(*loaded, ProjectStore::Rewrite::All);
    return saved ? ExitStatus::Fine : refuse(saved.error());
}

} // namespace topple
