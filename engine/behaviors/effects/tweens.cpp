#include "engine/behaviors/effects/tweens.h"

#include "engine/behaviors/effects/ease.h"
#include "engine/behaviors/effects/measures.h"

namespace topple::effects {
namespace {

constexpr size_t kFinishedTweensKept = 64;

double colorBetween(Color from, Color to, double share) {
    const auto mixed = [&](std::uint8_t Color::* channel) {
        const double level = usable(from.*channel + (to.*channel - from.*channel) * share);
        return static_cast<std::uint8_t>(std::clamp(std::round(level), 0.0, 255.0));
    };
    return colorNumber({mixed(&Color::red), mixed(&Color::green), mixed(&Color::blue), mixed(&Color::alpha)});
}

void applyTween(Instance self, const Tween& tween) {
    const double share = tween.share();
    for (const TweenTrack& track : tween.tracks) {
        if (track.what == Tweened::Angle)
            self.turnTo(track.at(share));
        else if (track.what == Tweened::Opacity)
            setOpacity(self, track.at(share));
        else if (double* number = tweenedNumber(self, track.what))
            *number = track.at(share);
    }
}

} // namespace

double* tweenedNumber(Instance self, Tweened what) {
    constexpr std::array kColumns{Column::X,     Column::Y,       Column::Width, Column::Height,
                                  Column::Angle, Column::Opacity, Column::Tint};
    if (static_cast<size_t>(what) < kColumns.size())
        return &self[kColumns.at(static_cast<size_t>(what))];
    if (what != Tweened::Color)
        return nullptr;
    const Component& kind = self.table.blueprint().kind;
    const auto field = indexOfName(codeOf(*kind.kind).numbers, "color");
    return field ? &self.as(kind)[NumberField{*field}] : nullptr;
}

double TweenTrack::at(double share) const {
    if (what == Tweened::Tint || what == Tweened::Color)
        return colorBetween(colorFromNumber(from), colorFromNumber(to), share);
    return usable(share == 1 ? to : from + (to - from) * share);
}

bool Tween::isAtEnd() const {
    return hasPassed(time, wholeSeconds());
}

double Tween::progress() const {
    return isAtEnd() ? 1 : time / wholeSeconds();
}

double Tween::share() const {
    return eased(ease, pingPongs ? 1 - std::abs(2 * progress() - 1) : progress());
}

void Tweens::start(Tween tween) {
    for (const TweenTrack& taken : tween.tracks)
        for (Tween& older : running)
            if (taken.what != Tweened::Value || isTag(older.tag, tween.tag))
                std::erase_if(older.tracks, [&](const TweenTrack& track) { return track.what == taken.what; });
    std::erase_if(running, [](const Tween& older) { return older.loops && older.tracks.empty(); });
    running.push_back(std::move(tween));
}

const Tween* Tweens::tagged(const std::string& tag) const {
    for (const std::vector<Tween>* list : {&running, &finished}) {
        const auto found =
            std::find_if(list->rbegin(), list->rend(), [&](const Tween& each) { return isTag(each.tag, tag); });
        if (found != list->rend())
            return &*found;
    }
    return nullptr;
}

std::vector<Tweens::Ending> Tweens::advance(Instance self, double dt) {
    std::vector<Ending> endings;
    const auto isOver = [](const Tween& tween) { return !tween.isPaused && !tween.loops && tween.isAtEnd(); };
    for (Tween& tween : running) {
        if (tween.isPaused)
            continue;
        tween.time += dt;
        if (tween.isAtEnd()) {
            const double beyond = std::max(0.0, tween.time - tween.wholeSeconds());
            tween.time = tween.loops ? usable(std::fmod(beyond, tween.wholeSeconds())) : tween.wholeSeconds();
            endings.push_back({tween.tag, tween.loops, tween.destroys && !tween.loops});
        }
        applyTween(self, tween);
        if (isOver(tween) && !tween.tracks.empty())
            keepFinished(tween);
    }
    std::erase_if(running, isOver);
    return endings;
}

void Tweens::keepFinished(const Tween& tween) {
    std::erase_if(finished, [&](const Tween& earlier) { return isTag(earlier.tag, tween.tag); });
    if (finished.size() >= kFinishedTweensKept)
        finished.erase(finished.begin());
    finished.push_back(tween);
    finished.back().hasJustFinished = true;
}

} // namespace topple::effects
