#pragma once

#include "editor/core/background_work.h"
#include "editor/layout/canvas_feature.h"
#include "engine/playback/trails.h"

namespace topple {

// Show motion: plays the layout's first seconds, with its events but with no input, and draws where things go.
class MotionFeature : public CanvasFeature {
    Q_OBJECT

public:
    MotionFeature(QWidget& page, LayoutCanvas& canvas);

    void paint(QPainter& painter) const override;
    QString banner() const override;
    void addToToolBar(QToolBar& bar) override;
    QList<QAction*> commands() const override { return {toggle_}; }

    const std::vector<Trail>& trails() const { return trails_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void update();

    LayoutCanvas& canvas_;
    QAction* toggle_;
    std::optional<Project> played_;
    std::vector<Trail> trails_;
    QString remark_;
    BackgroundWork work_;
};

} // namespace topple
