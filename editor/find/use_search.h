#pragma once

#include "editor/find/findings.h"
#include "eventsheets/references.h"

namespace topple {

// Something whose uses can be listed. A sound or a data file has both a referent and a path.
struct Sought {
    QString label;
    std::optional<Referent> referent;
    SheetId sheet;
    std::string asset;
};

// What is declared at a place, or else all that it names.
std::vector<Sought> soughtAt(const Workspace& workspace, const Place& place);
// In events, layouts, assemblies, families, containers and game tests.
Findings findUsesOf(const Workspace& workspace, const Sought& sought);

} // namespace topple
