#pragma once

#include "base/files.h"
#include "eventsheets/descriptors.h"
#include "importer/import_report.h"
#include "model/project.h"

// Makes a Topple project of a Construct 2 or Construct 3 one. docs/construct.md says what carries over.
namespace topple {

struct ImportOptions {
    // Is told how far it is, from 0 to 1. False cancels.
    std::function<bool(double done)> goesOn;
    // For the report's sheet. Left empty, that is in English.
    Message::Translator translate;
};

struct ImportedProject {
    Project project;
    ImportReport report;
};

// Whether it is for `importConstruct`, going by its ending or by the files in it. Never for a Topple project.
bool looksLikeConstruct(const Path& path);
// `source` is a .capx, .c3p, .caproj or .c3proj file, or a folder that holds one. Nothing is written.
Result<ImportedProject> importConstruct(const Path& source, const Catalogue& catalogue,
                                        const ImportOptions& options = {});

} // namespace topple
