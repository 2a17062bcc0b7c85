#pragma once

#include "base/files.h"
#include "model/project.h"

#include <set>

namespace topple {

// What an export is made of, besides the game.
struct ExportSources {
    Path webRuntime; // The folder that scripts/build-web makes.
    Path player;
    Path qtPlugins;
    Path licenses; // Of what is compiled into the player.
};

// An export, before it is written anywhere.
struct ExportFiles {
    ProjectFiles files;
    std::set<std::string> programs; // Those of the files that can be run.
    std::vector<Message> warnings;
};

// Told how much is done, from 0 to 1. False cancels.
using ExportProgress = std::function<bool(double done)>;

inline std::string titleOfGame(const Project& project) {
    return project.name.empty() ? "Topple" : project.name;
}

} // namespace topple
