#include "editor/core/debugging.h"

namespace topple {

DebugWishes Debugging::wishes() const {
    return {breakpoints_,
            watches_,
            hasInterest(Interest::Trace),
            hasInterest(Interest::Profile),
            hasInterest(Interest::Inspection),
            choice_.instances.empty() ? std::nullopt : std::optional(choice_.instances.back()),
            choice_.objects.empty() ? ObjectId() : choice_.objects.back()};
}

void Debugging::setInterest(const QObject& view, Interest interest, bool isInterested) {
    if (isInterested ? interests_.emplace(interest, &view).second : interests_.erase({interest, &view}) > 0)
        emit wishesChanged();
}

bool Debugging::hasInterest(Interest interest) const {
    return std::ranges::any_of(interests_, [interest](const auto& each) { return each.first == interest; });
}

void Debugging::setBreakpoint(EventId event, std::optional<std::string> condition) {
    if (condition)
        breakpoints_.insert_or_assign(event, std::move(*condition));
    else
        breakpoints_.erase(event);
    emit wishesChanged();
}

void Debugging::clearBreakpoints() {
    breakpoints_.clear();
    emit wishesChanged();
}

void Debugging::setWatches(std::vector<std::string> watches) {
    watches_.clear();
    for (std::string& watch : watches)
        if (!watch.empty() && std::ranges::find(watches_, watch) == watches_.end())
            watches_.push_back(std::move(watch));
    std::erase_if(histories_, [this](const auto& each) { return std::ranges::count(watches_, each.first) == 0; });
    emit wishesChanged();
}

void Debugging::addWatch(const std::string& expression) {
    std::vector<std::string> watches = watches_;
    watches.push_back(expression);
    setWatches(std::move(watches));
}

const std::map<std::uint64_t, double>& Debugging::historyOf(const std::string& watch) const {
    static const std::map<std::uint64_t, double> kNone;
    const auto found = histories_.find(watch);
    return found != histories_.end() ? found->second : kNone;
}

void Debugging::choose(Choice choice) {
    if (choice == choice_)
        return;
    choice_ = std::move(choice);
    emit wishesChanged();
    emit marksChanged();
}

void Debugging::setHovered(InstructionId condition) {
    if (std::exchange(hovered_, condition) != condition)
        emit marksChanged();
}

void Debugging::beginGame() {
    endGame();
    hasGame_ = true;
    emit gameBegan();
}

void Debugging::follow(const GameProgress& progress) {
    constexpr size_t kMostSamples = 20'000;
    for (const WatchSample& sample : progress.samples) {
        std::map<std::uint64_t, double>& history = histories_[sample.expression];
        history[sample.frame] = sample.value;
        history.erase(history.upper_bound(progress.recordedFrames), history.end());
        if (history.size() > kMostSamples)
            history.erase(history.begin());
    }
    for (const GameNotice& notice : progress.warnings)
        emit noticed(notice, progress.frameCount);

    const bool isStill = progress.isPaused || progress.halt;
    const bool isNewStop = progress.stop && std::exchange(stopCount_, progress.stopCount) != progress.stopCount;
    const bool isNews = (progress.report && progress.report != report_) || isStill != isStill_ || isNewStop ||
                        progress.stop.has_value() != stop_.has_value();
    report_ = progress.report ? progress.report : report_;
    stop_ = progress.stop;
    isStill_ = isStill;
    hasBeenStill_ = hasBeenStill_ || (isStill && progress.recording);
    frame_ = progress.frameCount;
    if (isNews)
        emit reportChanged();
    if (isNewStop)
        emit stopped();
}

void Debugging::endGame() {
    hasGame_ = isStill_ = hasBeenStill_ = false;
    report_ = std::make_shared<DebugReport>();
    stop_.reset();
    stopCount_ = 0;
    frame_ = 0;
    histories_.clear();
    choose({.objects = choice_.objects});
    emit reportChanged();
}

void Debugging::forgetAll() {
    breakpoints_.clear();
    choice_ = {};
    setWatches({});
}

} // namespace topple
