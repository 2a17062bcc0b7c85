#pragma once

#include "base/files.h"
#include "engine/game.h"

namespace topple {

// The project that a test or replay plays: its own, the one that it names, or the one whose folder holds it.
Result<Project> projectOfTest(const GameTest& test, const Path& testFile, const Catalogue& catalogue);

// An error names the file.
Result<GameTest> loadGameTest(const Path& file);

// Plays the steps, and gives the expectations that did not hold, or why the game stopped.
std::vector<Message> playTestSteps(Game& game, const std::vector<TestStep>& steps);

// Empty when it passes. A project with errors fails, since it would not be played as it was written.
std::vector<Message> runGameTest(const GameTest& test, const Project& project, const Catalogue& catalogue);

} // namespace topple
