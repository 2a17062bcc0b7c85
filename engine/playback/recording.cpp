#include "engine/playback/recording.h"

namespace topple {
namespace {

// Keeps the release of whatever is held.
struct Hands {
    template <class Code>
    void note(size_t device, size_t pad, Code code, bool isHeld, InputEvent release) {
        const std::tuple key{device, pad, static_cast<int>(code)};
        if (isHeld)
            releases.insert_or_assign(key, std::move(release));
        else
            releases.erase(key);
    }

    void operator()(const ButtonChange& change) {
        std::visit([&](auto code) { note(0, change.button.index(), code, change.isDown, ButtonChange{code, false}); },
                   change.button);
    }
    void operator()(const PadButtonChange& change) {
        note(1, change.pad, change.button, change.isDown, PadButtonChange{change.pad, change.button, false});
    }
    void operator()(const PadAxisMove& move) {
        note(2, move.pad, move.axis, move.value != 0, PadAxisMove{move.pad, move.axis, 0});
    }
    void operator()(const TouchChange& touch) {
        note(3, 0, touch.finger, touch.stage != TouchChange::Stage::End,
             TouchChange{TouchChange::Stage::End, touch.finger, touch.position});
    }
    void operator()(const auto& /*other*/) {}

    std::map<std::tuple<size_t, size_t, int>, InputEvent> releases;
};

} // namespace

const Project& Recording::latestProject() const {
    for (auto each = happenings.rbegin(); each != happenings.rend(); ++each)
        if (const auto* edited = std::get_if<Shared<Project>>(&each->what))
            return **edited;
    return project;
}

RecordingPoint Recording::playheadAt(std::uint64_t frame) const {
    if (frame >= length)
        return {length, happenings.size()};
    const auto first = std::partition_point(happenings.begin(), happenings.end(),
                                            [frame](const Happening& each) { return each.frame < frame; });
    return {frame, static_cast<size_t>(first - happenings.begin())};
}

std::vector<InputEvent> Recording::releasesAt(RecordingPoint playhead) const {
    Hands hands;
    for (size_t index = 0; index < playhead.happening; ++index)
        if (const auto* event = std::get_if<InputEvent>(&happenings[index].what))
            std::visit(hands, *event);
    std::vector<InputEvent> releases;
    releases.reserve(hands.releases.size());
    for (const auto& [key, release] : hands.releases)
        releases.push_back(release);
    return releases;
}

std::uint32_t shortHashOf(const Game& game) {
    return static_cast<std::uint32_t>(game.hash());
}

} // namespace topple
