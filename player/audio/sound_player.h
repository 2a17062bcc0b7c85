#pragma once

#include "player/audio/sound_cache.h"
#include "player/audio/sound_device.h"

namespace topple {

// Makes one game after another heard. For one thread, which it never makes wait for a sound.
class SoundPlayer {
public:
    // It opens the sound device only for a game that has sounds.
    void begin(const Shared<ProjectFiles>& files);
    void setFiles(const Shared<ProjectFiles>& files);
    void stopAll() { mixer_.stopAll(); }
    void end();
    void apply(const SoundChange& change);
    void setPaused(bool isPaused) { mixer_.setPaused(isPaused); }
    void setMuted(bool isMuted) { mixer_.setMuted(isMuted); }
    std::vector<Message> takeWarnings();

private:
    // Each needs those above it for as long as it lives.
    Mixer mixer_;
    std::unique_ptr<SoundDevice> device_;
    SoundCache cache_{mixer_};

    std::optional<Message> whyUnheard_; // Told when the game first plays something.
    std::vector<Message> warnings_;
};

} // namespace topple
