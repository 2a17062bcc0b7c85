#pragma once

#include "base/result.h"
#include "exporter/game_export.h"

#include <optional>

// Results go to standard output, and messages to standard error.
namespace topple {

enum class ExitStatus { Fine = 0, Failed = 1, Unusable = 2 };

struct RunRequest {
    std::string project;
    std::optional<int> frames; // Without it, as many as the replay has.
    std::string layout;
    std::optional<std::uint64_t> seed;
    std::string replay;
    std::string screenshot;
    std::string storage; // Without it, nothing that the game stores is kept.
    bool printsJson = false;
};

ExitStatus testCommand(const std::vector<std::string>& paths);
ExitStatus checkCommand(const std::string& project);
ExitStatus runCommand(const RunRequest& request);
ExitStatus formatCommand(const std::string& project);
ExitStatus importCommand(const std::string& source, const std::string& folder, bool printsJson);
ExitStatus exportCommand(const std::string& project, const std::string& folder, ExportTarget target);

} // namespace topple
