#pragma once

#include "tests/support/paths.h"
#include "tests/support/played_game.h"

namespace topple {

inline constexpr std::array kSoundEndings{"wav", "ogg", "opus", "mp3", "flac"};

// Half a second of 440 Hz, at half of the full amplitude.
inline std::string toneAs(const std::string& ending) {
    return valueOf(readFile(sourceFolder() / "tests/host/sounds" / ("tone." + ending)));
}

// With the sound "tone".
inline Project soundingProject(const ProjectSketch& sketch) {
    Project project = projectFrom(sketch);
    project.files.edit()["assets/sounds/tone.wav"] = toneAs("wav");
    return project;
}

inline std::string atStart(const std::vector<std::string>& actions) {
    return when({"System.on-start-of-layout"}, actions);
}

inline std::string onKey(const std::string& key, const std::vector<std::string>& actions) {
    return when({"Keyboard.on-key-pressed key=" + key}, actions);
}

} // namespace topple
