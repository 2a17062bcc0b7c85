#include "editor/motion/motion_feature.h"

#include "editor/core/commands.h"
#include "editor/layout/layout_canvas.h"

#include <QEvent>
#include <QPainter>
#include <QToolBar>

namespace topple {
namespace {

void paintMotion(QPainter& painter, const ViewTransform& view, const Trail& trail) {
    constexpr qsizetype kFramesBetweenDots = 15;
    constexpr double kFarthest = 1e5; // On the screen. QPainter is slow far beyond it.
    QPolygonF line;
    for (const Vec2 point : trail.points)
        if (const QPointF shown = view.toScreen(point); std::abs(shown.x()) + std::abs(shown.y()) < kFarthest)
            line.append(shown);
    const QColor color(255, 140, 30);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 70), 3.5), QPen(color, 1.8)}) {
        painter.setPen(pen);
        painter.drawPolyline(line);
    }
    if (static_cast<size_t>(line.size()) == trail.points.size()) {
        QPolygonF ghost;
        for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}})
            ghost.append(view.toScreen(trail.last.pointAt(corner)));
        painter.setPen(QPen(color, 1));
        painter.setBrush(QColor(color.red(), color.green(), color.blue(), 40));
        painter.drawPolygon(ghost);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    for (qsizetype index = kFramesBetweenDots; index < line.size(); index += kFramesBetweenDots)
        painter.drawEllipse(line[index], 2.5, 2.5);
}

} // namespace

MotionFeature::MotionFeature(QWidget& page, LayoutCanvas& canvas)
    : canvas_(canvas),
      toggle_(addCommand(page, {"layout.show-motion", tr("Show motion"), "bezier2", {Qt::CTRL | Qt::Key_M}},
                         [this] { update(); })) {
    toggle_->setCheckable(true);
    toggle_->setToolTip(tr("Show motion: where things will go in the first three seconds (Ctrl+M)"));
    canvas.installEventFilter(this);
    connect(&canvas.scene().workspace(), &Workspace::changed, this, &MotionFeature::update);
    connect(&work_, &BackgroundWork::progressed, &canvas, [this] {
        if (work_.progress())
            canvas_.refresh();
    });
    connect(&work_, &BackgroundWork::failed, &canvas.scene().workspace(), &Workspace::refused);
}

bool MotionFeature::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show)
        update();
    return false;
}

void MotionFeature::addToToolBar(QToolBar& bar) {
    bar.addAction(toggle_);
}

void MotionFeature::update() {
    const Layout* layout = canvas_.scene().layout();
    if (!toggle_->isChecked() || layout == nullptr) {
        if (!std::exchange(played_, std::nullopt))
            return;
        work_.cancel();
        trails_.clear();
        remark_.clear();
        canvas_.refresh();
        return;
    }
    const Workspace& workspace = canvas_.scene().workspace();
    if (!canvas_.isVisible() || (played_ && areSameGame(*played_, workspace.project())))
        return;
    played_ = workspace.project();
    work_.run([this, recording = Recording{*played_, {.layout = layout->name, .isPreview = true}},
               &catalogue = workspace.catalogue()](const BackgroundWork::Control& control) {
        Result<Playthrough> play = Playthrough::open(recording, catalogue, &control.isCanceled);
        if (!play)
            return;
        play->begin();
        std::vector<Trail> trails = followTrails(*play, {}, control.goesOn);
        std::erase_if(trails, [](const Trail& trail) { return !trail.goesAnywhere(); });
        const GameNotice* halt = play->game().halt();
        control.deliver([this, trails = std::move(trails),
                         halt = halt != nullptr ? std::optional(*halt) : std::nullopt] {
            trails_ = trails;
            remark_ = halt ? translated(halt->message)
                           : (trails.empty() ? tr("Nothing moves by itself in the first three seconds.") : QString());
            canvas_.refresh();
        });
    });
}

QString MotionFeature::banner() const {
    const std::optional<double> done = work_.progress();
    return done ? tr("Working out the motion: %1%. Ctrl+M cancels.").arg(qRound(*done * 100)) : remark_;
}

void MotionFeature::paint(QPainter& painter) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Trail& trail : trails_)
        paintMotion(painter, canvas_.view(), trail);
    painter.restore();
}

} // namespace topple
