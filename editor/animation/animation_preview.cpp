#include "editor/animation/animation_preview.h"

#include "editor/animation/frame_painting.h"
#include "editor/core/theme.h"

#include <QPainter>

namespace topple {

AnimationPreview::AnimationPreview(const EditedAnimations& edited) : edited_(edited) {
    setObjectName("animation-preview");
    setAccessibleName(tr("Preview"));
    setFixedHeight(fontMetrics().height() * 8);
    connect(&edited, &EditedAnimations::changed, this, &AnimationPreview::refresh);
    refresh();
    clock_.start();
    startTimer(16, Qt::PreciseTimer);
}

void AnimationPreview::refresh() {
    const bool goesOn =
        animation_.name == edited_.animation().name && animation_.frames.size() == edited_.animation().frames.size();
    animation_ = edited_.animation();
    places_.clear();
    for (const AnimationFrame& frame : animation_.frames)
        places_.push_back(Placement{{}, edited_.sizeOf(frame), edited_.originOf(frame)}.bounds());
    if (!goesOn || animation_.speed == 0)
        playhead_ = Playhead::of(animation_, animation_.speed == 0 ? edited_.place().frame : 0);
    playhead_.speed = animation_.speed;
    playhead_.repeatTo = animation_.repeatTo;
    update();
}

void AnimationPreview::timerEvent(QTimerEvent* /*event*/) {
    constexpr double kLongestTick = 0.1;
    constexpr double kRestSeconds = 0.7;
    const double seconds = std::min(static_cast<double>(clock_.restart()) / 1000, kLongestTick);
    if (animation_.frames.empty())
        return;
    const size_t before = playhead_.frame;
    secondsAtRest_ = playhead_.isPlaying ? 0 : secondsAtRest_ + seconds;
    if (secondsAtRest_ > kRestSeconds)
        playhead_.rewind(animation_);
    playhead_.pass(seconds);
    while (playhead_.step(animation_) == Playhead::Step::NextFrame) {
    }
    if (playhead_.frame != before)
        update();
}

void AnimationPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRectF room = contentsRect();
    painter.fillRect(room, theme().surface);
    painter.setPen(theme().mutedText);
    painter.drawText(room.adjusted(8, 4, 0, 0), tr("Preview"));
    if (places_.empty())
        return;
    Bounds all;
    for (const Bounds& place : places_) {
        all.include(place.min);
        all.include(place.max);
    }
    const QRectF stage =
        fittedWithin(room.adjusted(10, fontMetrics().height() + 4, -10, -8), {all.size().x, all.size().y});
    painter.fillRect(stage, QColor(kBehindFrames));
    const auto onStage = [&](Vec2 point) {
        return stage.topLeft() + QPointF(point.x - all.min.x, point.y - all.min.y) * (stage.width() / all.size().x);
    };
    const Bounds& place = places_[playhead_.frame];
    paintFrame(painter, {onStage(place.min), onStage(place.max)}, animation_.frames[playhead_.frame],
               edited_.workspace());
}

} // namespace topple
