#pragma once

#include "editor/animation/edited_animations.h"
#include "engine/objects/sprite/playhead.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QWidget>

namespace topple {

// Plays the picked animation as the game would. One that finishes starts again after a moment.
class AnimationPreview : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(AnimationPreview)

public:
    explicit AnimationPreview(const EditedAnimations& edited);

    size_t shownFrame() const { return playhead_.frame; }

protected:
    void timerEvent(QTimerEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    const EditedAnimations& edited_;
    Animation animation_;
    std::vector<Bounds> places_; // Of each frame, about the origin.
    Playhead playhead_;
    QElapsedTimer clock_;
    double secondsAtRest_ = 0;
};

} // namespace topple
