#pragma once

#include "engine/playback/playthrough.h"

// Between recordings and the files that hold them: replays and game tests.
namespace topple {

// How a replay or a game test starts.
GameOptions optionsOf(const GameTest& test);

struct PlacedExpectation {
    RecordingPoint at;
    size_t step = 0; // Among the test's.
};
// Its expectations are no part of a recording, but can be listed beside it.
Result<Recording> recordingOf(const GameTest& test, const Project& project,
                              std::vector<PlacedExpectation>* expectations = nullptr);

// Both play it through, and fail if `goesOn` stops that. `project` is what the file will be played with.
// A replay holds every other version of that which was played.
Result<GameTest> replayOf(Recording recording, const Project& project, const Catalogue& catalogue,
                          const ProgressCheck& goesOn = {});
// The input up to that place, without the live edits. It expects the values that the expressions then have.
Result<GameTest> gameTestOf(Recording recording, RecordingPoint end, const std::vector<std::string>& expressions,
                            const Project& project, const Catalogue& catalogue, const ProgressCheck& goesOn = {});

// For a replay whose game has departed from its hashes.
Message departureMessage(std::uint64_t frame, const std::string& recordedWith);

} // namespace topple
