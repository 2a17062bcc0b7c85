#pragma once

#include "engine/events/declare.h"

// What the effects share in handling times, tags and positions.
namespace topple::effects {

// Thirty sixtieths add up to a hair less than half a second.
inline bool hasPassed(double elapsed, double seconds) {
    return elapsed >= seconds - 1e-9;
}

inline Parameter<double> secondsParameter(const char* fallback = "1") {
    return parameter::number("seconds", TR("Effects", "Seconds"), fallback);
}

// Keeps what an effect has worked out within what an action could have set.
inline double usable(double measure) {
    return std::isnan(measure) ? 0 : std::clamp(measure, -kLargestMeasure, kLargestMeasure);
}
inline Vec2 usable(Vec2 measures) {
    return {usable(measures.x), usable(measures.y)};
}

inline void setOpacity(Instance self, double opacity) {
    self[Column::Opacity] = std::clamp(usable(opacity), 0.0, 100.0);
}

// A choice that a column holds, which a saved game may have filled with anything.
template <class Enum>
Enum choiceIn(double number) {
    return static_cast<Enum>(number >= 0 && number < 256 ? static_cast<int>(number) : 0);
}

// These two bound the memory of an instance's timers, and of its tweens.
inline constexpr size_t kMaxRunning = 2'000;
inline constexpr size_t kMaxTagBytes = 200;

// Throws GameHalt past either limit.
inline void makeRoomToStart(Runtime& runtime, size_t running, const std::string& tag) {
    if (tag.size() > kMaxTagBytes)
        throw GameHalt{
            {TR("Effects", "A tag is longer than {0} bytes, so the game was stopped."), std::to_string(kMaxTagBytes)}};
    if (running >= kMaxRunning)
        throw GameHalt{{TR("Effects", "One instance has more than {0} timers or tweens, so the game was stopped."),
                        std::to_string(kMaxRunning)}};
    runtime.spend(50 + 2 * running);
}

// An overlong tag matches nothing, and would be slow to compare.
inline bool isTag(const std::string& own, const std::string& asked) {
    return asked.size() <= 4 * kMaxTagBytes && sameName(own, asked);
}

} // namespace topple::effects
