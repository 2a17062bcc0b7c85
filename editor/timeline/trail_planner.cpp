#include "editor/timeline/trail_planner.h"

#include "editor/core/debugging.h"
#include "editor/core/workspace.h"

namespace topple {
namespace {

template <class T>
bool isSameValue(const std::optional<Shared<T>>& a, const std::optional<Shared<T>>& b) {
    return a && b ? a->sharesWith(*b) : !a && !b;
}

} // namespace

// What one place in a recording leads to, kept from one edit to the next.
struct TrailPlanner::Future {
    std::optional<WhatIf> whatIf;
    std::optional<TrailWish> wish;
    WhatIf::Outcome recorded;
};

TrailPlanner::TrailPlanner(Workspace& workspace) : workspace_(workspace) {
    connect(&work_, &BackgroundWork::failed, &workspace, &Workspace::refused);
}

void TrailPlanner::setOn(bool isOn) {
    if (std::exchange(isOn_, isOn) == isOn)
        return;
    drop();
    emit switched(isOn);
}

void TrailPlanner::drop() {
    if (future_)
        work_.cancel();
    future_.reset();
    recording_.reset();
    if (std::exchange(plan_, nullptr))
        emit planChanged();
}

void TrailPlanner::follow(const GameProgress& progress) {
    const bool isNewEdit = !isSameValue(edit_, progress.waitingEdit);
    edit_ = progress.waitingEdit;
    // Nothing else would show what the edit does.
    if (isNewEdit && edit_ && progress.isPaused && progress.isInPast())
        setOn(true);
    if (!isOn_ || !progress.isPaused || progress.halt)
        return drop();
    if (!progress.recording || progress.seekDone) {
        isAtPlayhead_ = false;
        recording_.reset();
        return;
    }
    if (!isSameValue(recording_, progress.recording) || playhead_ != progress.playhead) {
        // The trails of a drag at the latest frame would never be finished if each move gave up the last.
        if (playhead_.frame != progress.playhead.frame)
            work_.cancel();
        recording_ = progress.recording;
        playhead_ = progress.playhead;
        future_ = std::make_shared<Future>();
        isAtPlayhead_ = false;
        wish_.reset();
    }
    const Debugging::Choice& choice = workspace_.debugging().choice();
    const TrailWish wish{choice.instances, choice.objects,
                         static_cast<std::uint64_t>(qRound(seconds_ / kFixedFrameSeconds))};
    if (std::exchange(wish_, wish) != wish || isNewEdit)
        plan(wish);
}

void TrailPlanner::plan(const TrailWish& wish) {
    work_.run([this, wish, future = future_, recording = *recording_, from = playhead_, edit = edit_,
               &catalogue = workspace_.catalogue()](const BackgroundWork::Control& control) {
        WhatIf& whatIf =
            future->whatIf ? *future->whatIf : future->whatIf.emplace(recording, from, catalogue, &control.isCanceled);
        if (future->wish != wish) {
            Result<WhatIf::Outcome> recorded = whatIf.play(nullptr, wish, control.goesOn);
            if (!recorded || control.isCanceled)
                return;
            future->recorded = std::move(*recorded);
            future->wish = wish;
        }
        auto made = std::make_shared<Plan>(Plan{future->recorded});
        if (edit)
            if (Result<WhatIf::Outcome> edited = whatIf.play(&**edit, wish, control.goesOn))
                made->edited = std::move(*edited);
        control.deliver([this, made, future] {
            plan_ = made;
            isAtPlayhead_ = future == future_ && recording_;
            emit planChanged();
        });
        // At the latest frame an edit changes the recording, so there is nothing to get ready for.
        if (from.frame < recording->length)
            whatIf.getReady(control.goesOn);
    });
}

} // namespace topple
