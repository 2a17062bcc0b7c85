#include "editor/properties/polygon_editor.h"

#include "editor/core/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace topple {
namespace {

constexpr double kPictureMargin = 24;
constexpr double kGrabDistance = 10;

double distanceToEdge(QPointF place, QPointF from, QPointF to) {
    const QPointF edge = to - from;
    const double squared = QPointF::dotProduct(edge, edge);
    const double along = squared > 0 ? std::clamp(QPointF::dotProduct(place - from, edge) / squared, 0.0, 1.0) : 0;
    return QLineF(place, from + edge * along).length();
}

QBrush checkerBrush() {
    QPixmap tile(16, 16);
    tile.fill(theme().raised);
    QPainter painter(&tile);
    painter.fillRect(0, 0, 8, 8, theme().border);
    painter.fillRect(8, 8, 8, 8, theme().border);
    painter.end();
    return tile;
}

} // namespace

PolygonEditor::PolygonEditor(QImage picture, Polygon points)
    : picture_(std::move(picture)), points_(std::move(points)) {
    setObjectName("polygon-editor");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(280, 220);
}

QSize PolygonEditor::sizeHint() const {
    return {500, 380};
}

void PolygonEditor::setPoints(Polygon points) {
    points_ = std::move(points);
    current_.reset();
    beforeDrag_.reset();
    announce();
}

bool PolygonEditor::canRemovePoint() const {
    return current_ && points_.size() > 3;
}

void PolygonEditor::removeCurrentPoint() {
    if (!canRemovePoint())
        return;
    Polygon rest = points_;
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(*current_));
    setPoints(std::move(rest));
}

void PolygonEditor::announce() {
    update();
    emit changed();
}

QRectF PolygonEditor::pictureRect() const {
    const QSizeF room = QSizeF(size()) - QSizeF(2, 2) * kPictureMargin;
    // A long, thin floor is shown thicker, so that its points can be told apart.
    QRectF fitted({}, QSizeF(picture_.size()).scaled(room, Qt::KeepAspectRatio).expandedTo({60, 60}));
    fitted.moveCenter(QRectF(rect()).center());
    return fitted;
}

QPointF PolygonEditor::placeOf(Vec2 point) const {
    const QRectF frame = pictureRect();
    // A file may hold points far outside the picture. They wait at the edge, where they can be reached.
    return {std::clamp(frame.x() + point.x * frame.width(), 4.0, std::max(4.0, width() - 4.0)),
            std::clamp(frame.y() + point.y * frame.height(), 4.0, std::max(4.0, height() - 4.0))};
}

std::optional<size_t> PolygonEditor::pointNear(QPointF place) const {
    std::optional<size_t> nearest;
    double least = kGrabDistance;
    for (size_t index = 0; index < points_.size(); ++index) {
        const double distance = QLineF(place, placeOf(points_[index])).length();
        if (distance < least) {
            least = distance;
            nearest = index;
        }
    }
    return nearest;
}

size_t PolygonEditor::edgeNearest(QPointF place) const {
    std::vector<double> distances;
    distances.reserve(points_.size());
    for (size_t index = 0; index < points_.size(); ++index)
        distances.push_back(
            distanceToEdge(place, placeOf(points_[index]), placeOf(points_[(index + 1) % points_.size()])));
    return static_cast<size_t>(std::min_element(distances.begin(), distances.end()) - distances.begin());
}

void PolygonEditor::moveCurrentPointTo(QPointF place) {
    const QRectF frame = pictureRect();
    // Thousandths are finer than a hand, and keep the file readable.
    const auto fraction = [](double part, double whole) {
        return std::round(std::clamp(part / whole, 0.0, 1.0) * 1000) / 1000;
    };
    points_[*current_] = {fraction(place.x() - frame.x(), frame.width()),
                          fraction(place.y() - frame.y(), frame.height())};
    announce();
}

void PolygonEditor::mousePressEvent(QMouseEvent* event) {
    if (beforeDrag_)
        return;
    current_ = pointNear(event->position());
    if (event->button() == Qt::RightButton)
        removeCurrentPoint();
    if (event->button() == Qt::LeftButton) {
        beforeDrag_ = points_;
        if (!current_) {
            current_ = edgeNearest(event->position()) + 1;
            points_.insert(points_.begin() + static_cast<std::ptrdiff_t>(*current_), Vec2{});
            moveCurrentPointTo(event->position());
        }
        grabOffset_ = placeOf(points_[*current_]) - event->position();
    }
    announce();
}

void PolygonEditor::mouseMoveEvent(QMouseEvent* event) {
    if (beforeDrag_)
        moveCurrentPointTo(event->position() + grabOffset_);
    else
        setCursor(pointNear(event->position()) ? Qt::SizeAllCursor : Qt::CrossCursor);
}

void PolygonEditor::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        beforeDrag_.reset();
}

void PolygonEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF nudge(static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left),
                        static_cast<int>(key == Qt::Key_Down) - static_cast<int>(key == Qt::Key_Up));
    if (key == Qt::Key_Escape && beforeDrag_)
        setPoints(*beforeDrag_);
    else if (key == Qt::Key_Delete || key == Qt::Key_Backspace)
        removeCurrentPoint();
    else if (current_ && !nudge.isNull())
        moveCurrentPointTo(placeOf(points_[*current_]) + nudge * (event->modifiers() == Qt::ShiftModifier ? 10 : 1));
    else
        QWidget::keyPressEvent(event);
}

void PolygonEditor::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(rect(), theme().surface);
    painter.fillRect(pictureRect(), checkerBrush());
    painter.drawImage(pictureRect(), picture_);
    QPolygonF outline;
    for (const Vec2 point : points_)
        outline << placeOf(point);
    const QColor color = isSimple(points_) ? theme().accent : theme().error;
    QColor fill = color;
    fill.setAlpha(60);
    // A white edge keeps the outline visible over a picture of the same color.
    painter.setPen(QPen(Qt::white, 3.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(fill);
    painter.drawPolygon(outline);
    painter.setPen(QPen(color, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(outline);
    for (size_t index = 0; index < points_.size(); ++index) {
        painter.setPen(QPen(index == current_ ? QColor(Qt::white) : color, 2));
        painter.setBrush(index == current_ ? color : QColor(Qt::white));
        painter.drawEllipse(placeOf(points_[index]), 5, 5);
    }
}

} // namespace topple
