#pragma once

#include "engine/playback/recording.h"

namespace topple {

// Told how much of some long work is done, from 0 to 1. False asks for it to stop.
using ProgressCheck = std::function<bool(double done)>;

// A game and its recording. At the end of that, whatever happens is recorded; before the end, it happens again.
class Playthrough {
public:
    static constexpr size_t kMostCheckpointBytes = 64'000'000;

    // Nothing runs until `begin` or `seek`. The flag is for GameOptions::stopRequested.
    static Result<Playthrough> open(Recording recording, const Catalogue& catalogue,
                                    const std::atomic<bool>* stopRequested = nullptr);
    void begin();

    // A seek may replace it.
    Game& game() { return game_; }
    const Recording& recording() const { return recording_; }
    RecordingPoint playhead() const { return playhead_; }
    std::uint64_t frame() const { return playhead_.frame; }
    bool isInPast() const { return playhead_.frame < recording_.length; }
    // The first frame after which the game was not as the recording's hashes say.
    std::optional<std::uint64_t> departure() const { return departure_; }
    // The first recorded tweak or edit that no longer suits the project, and was left out.
    struct Refusal {
        std::uint64_t frame = 0;
        Message cause;

        Message message() const { return {TR("Tests", "frame {0}: {1}"), std::to_string(frame), cause}; }
    };
    const std::optional<Refusal>& refusal() const { return refusal_; }
    // For the frames to come. Of a seek, it sees only the last frame.
    void observe(EventObserver* observer) { observer_ = observer; }

    // Between frames. Ignored in the past.
    void input(InputEvent event);
    // In the past, a frame takes as long as it did. Does nothing once the game has halted.
    void step(double realSeconds = kFixedFrameSeconds);
    // At the last frame: whatever was recorded after it happens.
    void catchUp() { catchUpTo(recording_.happenings.size()); }
    // In the past, these two make another future, with the same input. An edit takes the place of all later ones.
    Status edit(const Project& edited);
    // At the stop that the game is at, if it is at one.
    Status tweak(Tweak tweak);
    // Between frames: the recording ends here.
    void forgetFuture();

    // Plays on, or again from the last change of layout before that place, with no request or warning coming of it.
    // It gets less far if the game halts, or `goesOn` says no.
    void seek(RecordingPoint target, const ProgressCheck& goesOn = {});

private:
    Playthrough(Recording recording, Game game, const Catalogue& catalogue);

    void restartFrom(const Recording::Shortcut* shortcut);
    void catchUpTo(size_t happening);
    void happen(const Happening& happening);
    void insert(Happening happening);
    void forgetWhatFollowed();
    void finishFrame();
    void keepShortcut(std::shared_ptr<const GameCheckpoint> checkpoint);

    Recording recording_;
    Game game_;
    const Catalogue* catalogue_;
    RecordingPoint playhead_;
    EventObserver* observer_ = nullptr;
    double frameSeconds_ = kFixedFrameSeconds;
    bool hasBegun_ = false;
    bool hasTweaksWithinFrame_ = false;
    std::optional<std::uint64_t> departure_;
    std::optional<Refusal> refusal_;
};

} // namespace topple
