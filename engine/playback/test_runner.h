#pragma once

#include "base/files.h"
#include "engine/playback/playthrough.h"

namespace topple {

// The project that a test or replay plays: its own, the one that it names, or the one whose folder holds it.
Result<Project> projectOfTest(const GameTest& test, const Path& testFile, const Catalogue& catalogue);

// An error names the file.
Result<GameTest> loadGameTest(const Path& file);

struct TestFault {
    Message message;
    std::optional<std::uint64_t> frame; // Nothing if the game could not be played at all.
};

// Empty when it passes. A project with errors fails, since it would not be played as it was written.
std::vector<TestFault> runGameTest(const GameTest& test, const Project& project, const Catalogue& catalogue,
                                   const ProgressCheck& goesOn = {});

} // namespace topple
