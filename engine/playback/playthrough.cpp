#include "engine/playback/playthrough.h"

#include "engine/live/checkpoint.h"

namespace topple {
namespace {

// To what a replay file can hold exactly. False for what the game would ignore.
bool makeStorable(InputEvent& event) {
    if (auto* move = std::get_if<PadAxisMove>(&event)) {
        move->value = std::round(std::clamp(move->value, -1.0, 1.0) * 10'000) / 100 / 100;
        return std::isfinite(move->value);
    }
    const auto* pointer = std::get_if<PointerMove>(&event);
    const auto* touch = std::get_if<TouchChange>(&event);
    return (pointer == nullptr || isFinite(pointer->position)) && (touch == nullptr || isFinite(touch->position));
}

} // namespace

Result<Playthrough> Playthrough::open(Recording recording, const Catalogue& catalogue,
                                      const std::atomic<bool>* stopRequested) {
    recording.options.stopRequested = stopRequested;
    Result<Game> game = Game::prepare(recording.project, catalogue, recording.options);
    if (!game)
        return fail(game.error());
    return Playthrough(std::move(recording), std::move(*game), catalogue);
}

Playthrough::Playthrough(Recording recording, Game game, const Catalogue& catalogue)
    : recording_(std::move(recording)), game_(std::move(game)), catalogue_(&catalogue) {}

void Playthrough::begin() {
    game_.keepCheckpoints();
    for (const Tweak& tweak : playhead_.frame == 0 ? recording_.tweaksAtStart : std::vector<Tweak>())
        static_cast<void>(game_.tweak(tweak));
    game_.observe(observer_);
    hasBegun_ = false;
    game_.begin();
    hasBegun_ = true;
    finishFrame();
}

void Playthrough::input(InputEvent event) {
    if (isInPast() || !makeStorable(event))
        return;
    recording_.happenings.push_back({playhead_.frame, std::move(event)});
    catchUpTo(recording_.happenings.size());
}

void Playthrough::step(double realSeconds) {
    if (game_.halt() != nullptr)
        return;
    const std::vector<Happening>& happenings = recording_.happenings;
    while (playhead_.happening < happenings.size() && happenings[playhead_.happening].frame <= playhead_.frame)
        catchUpTo(playhead_.happening + 1);
    if (!isInPast() && game_.project().stepping == Stepping::Variable && realSeconds != frameSeconds_) {
        recording_.happenings.push_back({playhead_.frame, FrameTime{realSeconds}});
        catchUpTo(happenings.size());
    }
    game_.observe(observer_);
    game_.step(frameSeconds_);
    recording_.length = std::max(recording_.length, ++playhead_.frame);
    finishFrame();
}

void Playthrough::finishFrame() {
    // A checkpoint would skip a tweak that comes after it in its frame.
    if (auto checkpoint = game_.takeCheckpoint(); checkpoint && !hasTweaksWithinFrame_)
        keepShortcut(std::move(checkpoint));
    hasTweaksWithinFrame_ = false;
    const std::uint64_t frame = playhead_.frame;
    if (const Status& status = game_.scheduledTweaks(); !status && !refusal_)
        refusal_ = Refusal{frame, status.error().cause};
    if (frame < recording_.hashes.size() && frame < departure_.value_or(frame + 1) &&
        shortHashOf(game_) != recording_.hashes[static_cast<size_t>(frame)])
        departure_ = frame;
}

void Playthrough::keepShortcut(std::shared_ptr<const GameCheckpoint> checkpoint) {
    std::vector<Recording::Shortcut>& shortcuts = recording_.shortcuts;
    if (!shortcuts.empty() && shortcuts.back().at.frame >= playhead_.frame)
        return;
    shortcuts.push_back({playhead_, std::move(checkpoint)});
    size_t bytes = 0;
    for (const Recording::Shortcut& each : shortcuts)
        bytes += each.checkpoint->bytes;
    if (bytes <= kMostCheckpointBytes)
        return;
    // Every other one goes, but not the newest, unless it is too large by itself.
    size_t fromEnd = shortcuts.size();
    std::erase_if(shortcuts, [&](const Recording::Shortcut& each) {
        return --fromEnd % 2 == 1 || each.checkpoint->bytes > kMostCheckpointBytes;
    });
}

void Playthrough::catchUpTo(size_t happening) {
    while (playhead_.happening < happening)
        happen(recording_.happenings[playhead_.happening++]);
}

void Playthrough::happen(const Happening& happening) {
    Status status;
    if (const auto* event = std::get_if<InputEvent>(&happening.what)) {
        game_.input(*event);
    } else if (const auto* time = std::get_if<FrameTime>(&happening.what)) {
        frameSeconds_ = time->seconds;
    } else if (const auto* tweak = std::get_if<Shared<Tweak>>(&happening.what)) {
        hasTweaksWithinFrame_ = hasTweaksWithinFrame_ || (*tweak)->atStop > 0;
        status = game_.tweak(**tweak);
    } else {
        status = game_.edit(*std::get<Shared<Project>>(happening.what));
    }
    if (!status && !refusal_)
        refusal_ = {happening.frame, status.error().cause};
}

void Playthrough::insert(Happening happening) {
    std::vector<Happening>& happenings = recording_.happenings;
    happenings.insert(happenings.begin() + static_cast<std::ptrdiff_t>(playhead_.happening++), std::move(happening));
    forgetWhatFollowed();
}

void Playthrough::forgetWhatFollowed() {
    const std::uint64_t frame = playhead_.frame;
    std::erase_if(recording_.shortcuts, [frame](const Recording::Shortcut& each) { return each.at.frame > frame; });
    recording_.hashes.resize(
        static_cast<size_t>(std::min<std::uint64_t>(recording_.hashes.size(), hasBegun_ ? frame + 1 : 0)));
    if (departure_ >= recording_.hashes.size())
        departure_.reset();
    if (refusal_ && refusal_->frame >= frame)
        refusal_.reset();
}

Status Playthrough::edit(const Project& edited) {
    if (Status status = game_.edit(edited); !status)
        return status;
    insert({playhead_.frame, Shared(edited)});
    std::vector<Happening>& happenings = recording_.happenings;
    happenings.erase(
        std::remove_if(happenings.begin() + static_cast<std::ptrdiff_t>(playhead_.happening), happenings.end(),
                       [](const Happening& each) { return std::holds_alternative<Shared<Project>>(each.what); }),
        happenings.end());
    return {};
}

Status Playthrough::tweak(Tweak tweak) {
    tweak.atStop = game_.currentStop();
    const auto record = [&] {
        hasTweaksWithinFrame_ = hasTweaksWithinFrame_ || tweak.atStop > 0;
        if (hasBegun_)
            return insert({playhead_.frame, Shared(tweak)});
        recording_.tweaksAtStart.push_back(tweak);
        forgetWhatFollowed();
    };
    try {
        return game_.tweak(tweak).map(record);
    } catch (const GameHalt&) {
        // It has ended the frame that it was made in, and will again.
        record();
        throw;
    }
}

void Playthrough::forgetFuture() {
    recording_.happenings.resize(playhead_.happening);
    recording_.length = playhead_.frame;
    forgetWhatFollowed();
}

void Playthrough::restartFrom(const Recording::Shortcut* shortcut) {
    if (shortcut != nullptr)
        game_ = Game::prepare(*shortcut->checkpoint, *catalogue_, recording_.options);
    else if (hasBegun_)
        game_ = Game::prepare(recording_.project, *catalogue_, recording_.options).value();
    playhead_ = shortcut != nullptr ? shortcut->at : RecordingPoint();
    frameSeconds_ = kFixedFrameSeconds;
    for (size_t index = 0; index < playhead_.happening; ++index)
        if (const auto* time = std::get_if<FrameTime>(&recording_.happenings[index].what))
            frameSeconds_ = time->seconds;
    hasTweaksWithinFrame_ = false;
    begin();
}

void Playthrough::seek(RecordingPoint target, const ProgressCheck& goesOn) {
    const Recording::Shortcut* shortcut = nullptr;
    for (const Recording::Shortcut& each : recording_.shortcuts)
        if (each.at.frame <= target.frame)
            shortcut = &each;
    const std::uint64_t nearestStart = shortcut != nullptr ? shortcut->at.frame : 0;
    EventObserver* const observer = observer_;
    const auto observeIfLast = [&](std::uint64_t frame) { observer_ = frame == target.frame ? observer : nullptr; };
    if (!hasBegun_ || target < playhead_ || nearestStart > playhead_.frame) {
        observeIfLast(nearestStart);
        restartFrom(shortcut);
    }
    const auto hush = [this] {
        game_.takeRequests();
        game_.takeWarnings();
    };
    const std::uint64_t first = playhead_.frame;
    const auto done = [&] {
        return static_cast<double>(playhead_.frame - first) / static_cast<double>(target.frame - first);
    };
    while (playhead_.frame < target.frame && game_.halt() == nullptr && (!goesOn || goesOn(done()))) {
        observeIfLast(playhead_.frame + 1);
        step();
        hush();
    }
    if (playhead_.frame == target.frame)
        catchUpTo(target.happening);
    hush();
    observer_ = observer;
}

} // namespace topple
