#pragma once

#include "engine/host.h"

#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace topple {

inline constexpr int kSampleRate = 44100;
// Left and right in turn.
using Samples = std::vector<std::int16_t>;

// Turns a game's voices into samples. SDL_mixer's own channels cannot change a sound's speed. For any thread.
class Mixer {
public:
    // A voice that starts waits for `supply`.
    void apply(const SoundChange& change);
    // To the voices that wait for this file. Null stops them.
    void supply(const std::string& path, const std::shared_ptr<const Samples>& samples);
    void setPaused(bool isPaused);
    // Voices play on unheard.
    void setMuted(bool isMuted);
    void stopAll();

    void mix(std::span<std::int16_t> output);

private:
    struct Channel {
        SoundChange settings;
        std::shared_ptr<const Samples> samples;
        double frame = 0;
        // The gains that are in force. They follow the settings within a few milliseconds, since a jump would click.
        Vec2 gains;
        size_t framesWaited = 0;
        bool isStopping = false;
        bool isOver = false;
    };

    Vec2 wantedGains(const Channel& channel) const;
    void stop(Channel& channel, bool hasPlayedToItsEnd) const;
    void addToSums(Channel& channel);

    std::mutex mutex_;
    std::vector<Channel> channels_;
    std::vector<Vec2> sums_;
    bool isPaused_ = false;
    bool isMuted_ = false;
};

} // namespace topple
