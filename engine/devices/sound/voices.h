#pragma once

#include "engine/devices/sound/voice.h"

namespace topple {

inline constexpr Cause kSoundEnded;
inline constexpr Cause kSoundFaded;

// The sounds that are playing. They go by the game's own time, and the host hears what has changed once in a frame.
class Voices final : public Service {
public:
    enum class Channel { Everything, Music, Effects };

    SoundLibrary library;
    bool isSilent = false;
    std::optional<InstanceKey> listener; // With none, the middle of the view.

    // Oldest first.
    std::vector<Voice>& all() { return voices_; }
    double& volumeOf(Channel channel) { return volumes_.at(static_cast<size_t>(channel)); }

    // With no tag, it takes its sound's name as one. Music takes the place of other music.
    void play(Runtime& runtime, Voice voice);
    void preload(const SoundFile& file);

    void before(Runtime& runtime, Phase phase) override;
    void after(Runtime& runtime, Phase phase) override;
    Data saved() const override;
    void restore(Runtime& runtime, const Data& saved) override;
    std::unique_ptr<Service> carriedOver() const override;
    void greetHost(Runtime& /*runtime*/) override { told_.clear(); }

private:
    struct Ending {
        const Cause* cause;
        std::string tag;
    };

    void makeRoom(Runtime& runtime);
    // False when it is over.
    bool advance(Voice& voice, double seconds);
    void followSources(World& world);
    SoundChange heardAs(const Voice& voice, Vec2 ear) const;
    void tellHost(Runtime& runtime);

    std::vector<Voice> voices_;
    std::array<double, 3> volumes_{100, 100, 100};
    std::vector<Ending> endings_; // Within one frame.

    // What the host knows, which is no part of the game.
    std::uint64_t lastId_ = 0;
    std::map<std::uint64_t, SoundChange> told_;
    std::set<std::string> toPreload_;
};

} // namespace topple
