#pragma once

#include "editor/layout/view_transform.h"
#include "model/body_elements.h"

#include <QPainter>

namespace topple {

// Paints outlines, handles and marks so that they show over a picture of any color. Places are in the object's pixels.
class ShapePainter {
public:
    struct Look {
        QColor color;
        bool isPicked = false;
        bool isDashed = false;
    };

    ShapePainter(QPainter& painter, const ViewTransform& view) : painter_(painter), view_(view) {}

    void paintElement(const BodyElement& element, const Look& look);
    void paintOutline(const Polygon& points, const Look& look);
    // An outline that is not closed yet.
    void paintTrail(const Polygon& points, const QColor& color);
    void paintPiece(const Polygon& points);
    // With a smaller handle on each edge that has room for one.
    void paintCorners(const Polygon& points, std::optional<size_t> picked, const QColor& color);
    void paintRoundHandle(Vec2 point, const QColor& color, bool isPicked = false);
    void paintSquareHandle(Vec2 point, Degrees angle, const QColor& color);
    void paintCross(Vec2 point, const QColor& color);
    void paintCentreOfMass(Vec2 point);
    // It steps aside from the centre of mass and from other labels.
    void paintLabel(Vec2 point, const QString& text, const Look& look, QPointF offset = {});

private:
    QPolygonF onScreen(const Polygon& points) const;
    void paintPath(const QPainterPath& path, const Look& look, bool isFilled);

    QPainter& painter_;
    const ViewTransform& view_;
    std::vector<QRectF> taken_;
};

// The mark on its own, for a legend.
void paintCentreOfMassAt(QPainter& painter, QPointF centre);

} // namespace topple
