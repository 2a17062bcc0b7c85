#include "editor/drawing/pixel_canvas.h"

#include "editor/core/theme.h"
#include "model/joint_following.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QSettings>
#include <QtMath>

namespace topple {
namespace {

bool takesColor(PixelTool tool) {
    return tool != PixelTool::Eraser && tool != PixelTool::Picker && tool != PixelTool::Move;
}

} // namespace

DrawingOptions DrawingOptions::load() {
    const QSettings settings;
    DrawingOptions options;
    for (const QString& name : settings.value("drawing/recentColors").toStringList().mid(0, kRecentColors))
        if (const QColor color(name); color.isValid())
            options.recentColors << color;
    options.brush.color = options.recentColors.value(0, options.brush.color);
    options.showsGrid = settings.value("drawing/grid", options.showsGrid).toBool();
    options.showsNeighbors = settings.value("drawing/onionSkin", options.showsNeighbors).toBool();
    return options;
}

void DrawingOptions::save() const {
    QStringList names;
    for (const QColor& color : recentColors)
        names << color.name(QColor::HexArgb);
    QSettings settings;
    settings.setValue("drawing/recentColors", names);
    settings.setValue("drawing/grid", showsGrid);
    settings.setValue("drawing/onionSkin", showsNeighbors);
}

PixelCanvas::PixelCanvas(EditedList& edited) : PictureCanvas(edited) {
    setObjectName("pixel-canvas");
    setAccessibleName(tr("Picture"));
}

void PixelCanvas::showPicture(DrawnPicture picture) {
    picture_ = std::move(picture);
    stroke_.reset();
    findNeighbors();
    emit modeChanged();
}

void PixelCanvas::findNeighbors() {
    neighbors_.clear();
    if (options_.showsNeighbors && picture_.neighbors)
        neighbors_ = picture_.neighbors(edited().workspace().project());
}

void PixelCanvas::changeOptions(const std::function<void(DrawingOptions&)>& change) {
    const DrawingOptions before = options_;
    change(options_);
    if (options_.showsNeighbors != before.showsNeighbors)
        findNeighbors();
    if (options_.showsNeighbors != before.showsNeighbors || options_.showsGrid != before.showsGrid ||
        options_.recentColors != before.recentColors)
        options_.save();
    emit modeChanged();
}

void PixelCanvas::chooseTool(PixelTool tool) {
    if (takesColor(tool))
        lastColorTool_ = tool;
    changeOptions([tool](DrawingOptions& options) { options.brush.tool = tool; });
    setCursor(cursorAt({}));
}

void PixelCanvas::chooseColor(const QColor& color) {
    options_.brush.color = color;
    chooseTool(lastColorTool_);
}

void PixelCanvas::store(const QString& label, const QImage& pixels, GestureId gesture) {
    if (pixels == picture_.pixels)
        return;
    const auto edit = [&](Project& draft) {
        picture_.store(draft, pixels);
        return Status();
    };
    edited().workspace().apply(label, edit, gesture);
}

void PixelCanvas::reshape(const QString& label, const Reshaping& reshaping) {
    if (picture_.pixels.isNull())
        return;
    edited().workspace().apply(label, [&](Project& draft) {
        picture_.reshape(draft, reshaping);
        makeJointsFollow(edited().workspace().project(), draft);
        return Status();
    });
}

void PixelCanvas::removePicked() {
    store(tr("Clear the picture"), clearPicture(picture_.pixels.size()));
}

void PixelCanvas::copy() const {
    QGuiApplication::clipboard()->setImage(picture_.pixels);
}

void PixelCanvas::paste() {
    if (const QImage copied = QGuiApplication::clipboard()->image(); copied.isNull())
        emit edited().workspace().refused(tr("Copy a picture first, here or in another program."));
    else if (!picture_.pixels.isNull())
        store(tr("Paste a picture"), withPictureOnTop(picture_.pixels, copied));
}

void PixelCanvas::nudge(Vec2 distance) {
    const QPoint step = QPointF(distance.x, distance.y).toPoint();
    if (picture_.pixels.isNull())
        return;
    if (options_.brush.tool == PixelTool::Move) {
        store(tr("Move the picture"), shiftedPicture(picture_.pixels, step), gesture());
        return;
    }
    const QPoint next = pen_ ? *pen_ + step : picture_.pixels.rect().center();
    pen_ = QPoint(std::clamp(next.x(), 0, picture_.pixels.width() - 1),
                  std::clamp(next.y(), 0, picture_.pixels.height() - 1));
    if (stroke_)
        stroke_->moveTo(*pen_);
    emit modeChanged();
}

bool PixelCanvas::takeKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape && pen_) {
        if (!stroke_)
            pen_.reset();
        cancel();
        emit modeChanged();
        return true;
    }
    if ((event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter) || !pen_ || picture_.pixels.isNull())
        return false;
    if (stroke_)
        release();
    else if (options_.brush.tool == PixelTool::Picker)
        pickColor(*pen_);
    else
        startStroke(*pen_);
    if (options_.brush.tool == PixelTool::Fill)
        release();
    return true;
}

void PixelCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!stroke_ && std::exchange(pen_, std::nullopt))
        emit modeChanged();
    PictureCanvas::mouseMoveEvent(event);
}

QRect PixelCanvas::tileAround(QPoint pixel) const {
    const QSizeF step = picture_.cellStep;
    if (step.isEmpty())
        return {};
    const QPointF offset = QPointF(pixel) - picture_.cell.topLeft();
    return picture_.cell
        .translated(std::floor(offset.x() / step.width()) * step.width(),
                    std::floor(offset.y() / step.height()) * step.height())
        .toRect();
}

void PixelCanvas::startStroke(QPoint pixel) {
    isErasing_ = isRightButtonDown() || options_.brush.tool == PixelTool::Eraser;
    stroke_.emplace(picture_.pixels, options_.brush, isErasing_, pixel, tileAround(pixel));
    update();
}

QString PixelCanvas::hint() const {
    if (pen_ && options_.brush.tool != PixelTool::Move)
        return tr("The arrow keys move the pen. Enter puts it down, and Enter again lifts it.");
    switch (options_.brush.tool) {
    case PixelTool::Eraser:
        return tr("Drag to rub out. [ and ] change the size.");
    case PixelTool::Fill:
        return tr("Click an area to fill it. The right button empties it, and Ctrl+click picks a color.");
    case PixelTool::Line:
        return tr("Drag from one end to the other. Shift keeps the line level, upright or diagonal.");
    case PixelTool::Rectangle:
    case PixelTool::Ellipse:
        return tr("Drag from corner to corner. Shift makes a square or a circle.");
    case PixelTool::Picker:
        return tr("Click a color in the picture to draw with it.");
    case PixelTool::Move:
        return tr("Drag the picture, or press the arrow keys. What leaves at one edge comes back at the other.");
    case PixelTool::Pencil:
        break;
    }
    return tr("Drag to draw. The right button rubs out, Ctrl+click picks a color, and the wheel zooms.");
}

QPoint PixelCanvas::pixelAt(Vec2 point) const {
    const Vec2 fraction = edited().frame().fractionAt(point);
    const auto place = [](double part, int length) { return qFloor(std::clamp(part * length, -1e5, 1e5)); };
    return {place(fraction.x, picture_.pixels.width()), place(fraction.y, picture_.pixels.height())};
}

QRectF PixelCanvas::rectOf(const QRectF& pixels) const {
    const QRectF whole = view().toScreen(edited().frame().bounds());
    return QTransform(whole.width() / picture_.pixels.width(), 0, 0, whole.height() / picture_.pixels.height(),
                      whole.left(), whole.top())
        .mapRect(pixels);
}

bool PixelCanvas::isPicking() const {
    return options_.brush.tool == PixelTool::Picker || pointer().has(Qt::ControlModifier) ||
           pointer().has(Qt::AltModifier);
}

void PixelCanvas::pickColor(QPoint pixel) {
    if (picture_.pixels.valid(pixel) && qAlpha(picture_.pixels.pixel(pixel)) > 0)
        chooseColor(QColor::fromRgba(picture_.pixels.pixel(pixel)));
}

PictureCanvas::Drag PixelCanvas::press(const Pointer& pointer) {
    release();
    pen_.reset();
    if (picture_.pixels.isNull())
        return {};
    if (isPicking()) {
        pickColor(pixelAt(pointer.point));
        return [this](const Pointer& now) { pickColor(pixelAt(now.point)); };
    }
    startStroke(pixelAt(pointer.point));
    return [this](const Pointer& now) {
        if (stroke_)
            stroke_->moveTo(pixelAt(now.point), now.has(Qt::ShiftModifier));
        update();
    };
}

void PixelCanvas::release() {
    if (!stroke_)
        return;
    const QImage pixels = stroke_->picture();
    cancel();
    if (options_.brush.tool == PixelTool::Move) {
        store(tr("Move the picture"), pixels);
        return;
    }
    store(isErasing_ ? tr("Rub out") : tr("Draw"), pixels);
    if (!isErasing_)
        changeOptions([](DrawingOptions& options) {
            options.recentColors.removeAll(options.brush.color);
            options.recentColors.prepend(options.brush.color);
            options.recentColors = options.recentColors.mid(0, DrawingOptions::kRecentColors);
        });
}

void PixelCanvas::cancel() {
    stroke_.reset();
    update();
}

Qt::CursorShape PixelCanvas::cursorAt(Vec2 /*point*/) const {
    return options_.brush.tool == PixelTool::Move ? Qt::SizeAllCursor : Qt::CrossCursor;
}

void PixelCanvas::paintPicture(QPainter& painter) const {
    if (picture_.pixels.isNull()) {
        PictureCanvas::paintPicture(painter);
        return;
    }
    const QRectF whole = rectOf(picture_.pixels.rect());
    // Two shades of gray in either theme, which both black and white show on.
    const int square = std::max(1, qCeil(8 / rectOf({0, 0, 1, 1}).width()));
    QImage checks(2, 2, QImage::Format_RGB32);
    checks.fill(qRgb(200, 203, 208));
    for (const int corner : {0, 1})
        checks.setPixel(corner, corner, qRgb(182, 186, 192));
    const QRectF check = rectOf(QRect(0, 0, square, square));
    QBrush backdrop(checks);
    backdrop.setTransform({check.width(), 0, 0, check.height(), whole.left(), whole.top()});
    painter.save();
    painter.setClipRect(whole & QRectF(rect()));
    painter.fillRect(rect(), backdrop);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, whole.width() < picture_.pixels.width());
    for (const DrawnPicture::Neighbor& neighbor : neighbors_) {
        painter.setOpacity(neighbor.opacity);
        painter.drawImage(rectOf({neighbor.offset, QSizeF(neighbor.pixels.size())}), neighbor.pixels);
    }
    painter.setOpacity(1);
    painter.drawImage(whole, stroke_ ? stroke_->picture() : picture_.pixels);
    paintGrid(painter);
    paintCells(painter);
    if (underMouse() || pen_)
        paintBrush(painter);
    painter.restore();
}

void PixelCanvas::paintGrid(QPainter& painter) const {
    constexpr double kClosestLines = 6; // On the screen.
    const QRectF whole = rectOf(picture_.pixels.rect());
    const QSizeF step = rectOf({0, 0, 1, 1}).size();
    if (options_.showsGrid && std::min(step.width(), step.height()) >= kClosestLines) {
        painter.setPen(QPen(QColor(110, 114, 124, 70), 0));
        for (int column = 1; column < picture_.pixels.width(); ++column)
            if (const int x = qRound(whole.left() + column * step.width()); x >= 0 && x < width())
                painter.drawLine(x, 0, x, height());
        for (int row = 1; row < picture_.pixels.height(); ++row)
            if (const int y = qRound(whole.top() + row * step.height()); y >= 0 && y < height())
                painter.drawLine(0, y, width(), y);
    }
    if (options_.brush.isSymmetric) {
        painter.setPen(QPen(theme().accent, 1, Qt::DashLine));
        const QRect tile = tileAround(aimedPixel());
        const QRectF area = tile.isNull() ? whole : rectOf(tile);
        painter.drawLine(QLineF(area.center().x(), area.top(), area.center().x(), area.bottom()));
    }
}

void PixelCanvas::paintCells(QPainter& painter) const {
    const QRectF first = rectOf(picture_.cell);
    const QSizeF step = rectOf({QPointF(), picture_.cellStep}).size();
    if (picture_.cellStep.isEmpty() || std::min(step.width(), step.height()) < 8)
        return;
    painter.setPen(QPen(QColor(20, 24, 32, 190), 0));
    for (int column = 0; first.left() + column * step.width() < width(); ++column)
        for (const double edge : {first.left(), first.right()})
            painter.drawLine(QLine(0, 0, 0, height()).translated(qRound(edge + column * step.width()), 0));
    for (int row = 0; first.top() + row * step.height() < height(); ++row)
        for (const double edge : {first.top(), first.bottom()})
            painter.drawLine(QLine(0, 0, width(), 0).translated(0, qRound(edge + row * step.height())));
}

void PixelCanvas::paintBrush(QPainter& painter) const {
    PixelBrush brush = options_.brush;
    if (brush.tool == PixelTool::Move)
        return;
    if (!brush.hasWidth() || isPicking())
        brush.size = 1;
    const QRectF box = rectOf(brush.around(aimedPixel()));
    const bool isRound = brush.size > 2;
    painter.setRenderHint(QPainter::Antialiasing, isRound);
    painter.setBrush(takesColor(brush.tool) && !isPicking() && !stroke_ ? QBrush(brush.color) : QBrush());
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 140), 3), QPen(Qt::white, 1)}) {
        painter.setPen(pen);
        if (isRound)
            painter.drawEllipse(box);
        else
            painter.drawRect(box.toRect());
        painter.setBrush(Qt::NoBrush);
    }
}

} // namespace topple
