#pragma once

#include "cli/commands.h"
#include "model/project_store.h"

namespace topple {

// Prints the error, and gives the status for it.
ExitStatus refuse(const Error& error);

// "eventsheets/Main.json: error: Main, event 3, Set X, X: “Bal” is not known."
std::string problemLine(const Problem& problem, const ProjectStore& store);

} // namespace topple
