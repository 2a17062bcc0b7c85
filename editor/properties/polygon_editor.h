#pragma once

#include "base/polygon.h"

#include <QImage>
#include <QWidget>

namespace topple {

// Drags, adds and removes the points of an outline over a picture. Points are fractions of the picture.
class PolygonEditor : public QWidget {
    Q_OBJECT

public:
    PolygonEditor(QImage picture, Polygon points);

    const Polygon& points() const { return points_; }
    void setPoints(Polygon points);
    bool canRemovePoint() const;
    void removeCurrentPoint();
    // Where a point is shown, in the widget's pixels.
    QPointF placeOf(Vec2 point) const;
    QSize sizeHint() const override;

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF pictureRect() const;
    std::optional<size_t> pointNear(QPointF place) const;
    size_t edgeNearest(QPointF place) const;
    void moveCurrentPointTo(QPointF place);
    void announce();

    QImage picture_;
    Polygon points_;
    std::optional<size_t> current_;
    std::optional<Polygon> beforeDrag_;
    QPointF grabOffset_;
};

} // namespace topple
