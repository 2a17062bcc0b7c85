#include "cli/report.h"

#include <iostream>

namespace topple {

ExitStatus refuse(const Error& error) {
    std::cerr << "topple-cli: " << error.message().english() << '\n';
    return ExitStatus::Unusable;
}

std::string problemLine(const Problem& problem, const ProjectStore& store) {
    const Path file = problem.file.empty() ? store.projectFile() : store.folder() / problem.file;
    return file.string() + (problem.severity == Severity::Error ? ": error: " : ": warning: ") +
           problem.where.english() + ": " + problem.cause.english();
}

} // namespace topple
