#include "player/desktop/game_viewport.h"

#include "player/desktop/gl_window.h"
#include "player/desktop/painter_backend.h"
#include "player/desktop/qt_geometry.h"
#include "player/render/interpolation.h"

#include <QElapsedTimer>
#include <QEvent>
#include <QPainter>
#include <array>

namespace topple {

GameViewport::GameViewport(QWidget* parent)
    : QWidget(parent),
      input_([this](QPointF point) { return letterbox().toViewport(Vec2{point.x(), point.y()} * devicePixelRatioF()); },
             [this](const InputEvent& event) { emit input(event); }) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_AcceptTouchEvents);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(64, 48);
}

GameViewport::~GameViewport() = default;

void GameViewport::reset(Vec2 viewport, Shared<ProjectFiles> files) {
    setTakesInput(false);
    images_.setFiles(std::move(files));
    present({.latest = std::make_shared<DrawList>(DrawList{.viewport = viewport, .background = bars_})});
}

void GameViewport::present(const GameProgress& progress) {
    if (!progress.latest || (progress.latest == latest_ && progress.fraction == fraction_))
        return;
    previous_ = progress.previous;
    latest_ = progress.latest;
    fraction_ = progress.fraction;
    redraw();
}

void GameViewport::setTakesInput(bool takesInput) {
    if (std::exchange(takesInput_, takesInput) == takesInput)
        return;
    // A game that aims at the pointer should not have to wait for it to move.
    if (const QPoint pointer = mapFromGlobal(QCursor::pos()); takesInput && isVisible() && rect().contains(pointer))
        input_.movePointer(pointer);
    if (!takesInput) {
        input_.releaseAll();
        unsetCursor();
    }
}

void GameViewport::setComposesText(bool composesText) {
    setAttribute(Qt::WA_InputMethodEnabled, composesText);
}

void GameViewport::setCursorShape(CursorRequest::Shape shape) {
    constexpr std::array kShapes{Qt::ArrowCursor,   Qt::PointingHandCursor, Qt::IBeamCursor, Qt::CrossCursor,
                                 Qt::SizeAllCursor, Qt::WaitCursor,         Qt::BlankCursor};
    setCursor(kShapes.at(static_cast<size_t>(shape)));
}

void GameViewport::setBarColor(const QColor& color) {
    const auto channel = [](int value) { return static_cast<std::uint8_t>(value); };
    bars_ = {channel(color.red()), channel(color.green()), channel(color.blue())};
    redraw();
}

QPointF GameViewport::toWidget(Vec2 viewportPoint) const {
    const Letterbox box = letterbox();
    return qt::point((box.corner + viewportPoint * box.scale) / devicePixelRatioF());
}

bool GameViewport::event(QEvent* event) {
    if (takesInput_ && input_.take(*event)) {
        event->accept();
        return true;
    }
    // The release of a key that is down now would go elsewhere.
    if (event->type() == QEvent::FocusOut)
        input_.releaseAll();
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        emit focusChanged();
    return QWidget::event(event);
}

void GameViewport::showEvent(QShowEvent* /*event*/) {
    prepare();
}

void GameViewport::prepare() {
    if (std::exchange(hasTriedOpenGl_, true) || qEnvironmentVariable("TOPPLE_RENDERER") == u"painter")
        return;
    glWindow_ = GlWindow::tryToCreate(images_, [this] { redraw(); }).release();
    if (glWindow_ == nullptr)
        return;
    glContainer_.reset(createWindowContainer(glWindow_, this));
    glContainer_->setAttribute(Qt::WA_TransparentForMouseEvents);
    glContainer_->setFocusPolicy(Qt::NoFocus);
    glContainer_->setGeometry(rect());
    glContainer_->show();
}

void GameViewport::resizeEvent(QResizeEvent* /*event*/) {
    if (glContainer_)
        glContainer_->setGeometry(rect());
}

// Under OpenGL's window this seldom runs, but it is what QWidget::grab sees.
void GameViewport::paintEvent(QPaintEvent* /*event*/) {
    QElapsedTimer timer;
    timer.start();
    QPainter painter(this);
    painter.fillRect(rect(), qt::color(bars_));
    const Letterbox box = letterbox();
    const double ratio = devicePixelRatioF();
    const QRectF area(qt::point(box.corner / ratio), qt::size(box.size / ratio));
    if (area.isEmpty())
        return;
    const auto list = picture();
    painter.fillRect(area, qt::color(list->background).rgb());
    painter.setClipRect(area);
    painter.translate(area.topLeft());
    painter.scale(box.scale / ratio, box.scale / ratio);
    paintDrawList(painter, *list, images_);
    emit drew(static_cast<double>(timer.nsecsElapsed()) / 1e9);
}

Letterbox GameViewport::letterbox() const {
    return letterboxOf(latest_->viewport, qt::vec(size() * devicePixelRatioF()), scaling_);
}

std::shared_ptr<const DrawList> GameViewport::picture() const {
    if (previous_ && fraction_ < 1)
        return std::make_shared<DrawList>(interpolated(*previous_, *latest_, fraction_));
    return latest_;
}

void GameViewport::redraw() {
    if (glWindow_ == nullptr)
        update();
    if (glWindow_ == nullptr || !isVisible())
        return;
    if (glWindow_->draw(*picture(), bars_, scaling_))
        emit drew(glWindow_->lastDrawingTime().count());
    else // Later, since the window may be the caller.
        QMetaObject::invokeMethod(this, &GameViewport::dropOpenGl, Qt::QueuedConnection);
}

void GameViewport::dropOpenGl() {
    glWindow_ = nullptr;
    glContainer_.reset();
    update();
}

} // namespace topple
