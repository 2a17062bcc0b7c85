#include "editor/body/polygon_canvas.h"

#include "editor/body/item_edits.h"
#include "editor/body/shape_geometry.h"
#include "editor/body/shape_painter.h"
#include "editor/core/theme.h"

namespace topple {
namespace {

// The one that would be missed least.
std::ptrdiff_t flattestCornerOf(const Polygon& points) {
    std::vector<double> areas(points.size());
    for (size_t index = 0; index < points.size(); ++index)
        areas[index] = std::abs(signedArea(Polygon{points[(index + points.size() - 1) % points.size()], points[index],
                                                   points[(index + 1) % points.size()]}));
    return std::min_element(areas.begin(), areas.end()) - areas.begin();
}

} // namespace

QString PolygonCanvas::hint() const {
    return tr(
        "Drag the points to fit the picture. Click anywhere else to add a point, and right-click one to remove it.");
}

std::optional<Message> PolygonCanvas::fault() const {
    return faultOfElement({.shape = BodyElement::Shape::Outline, .points = corners()});
}

Data::List PolygonCanvas::itemsFor(Polygon outline) const {
    while (outline.size() > mostPoints_)
        outline.erase(outline.begin() + flattestCornerOf(outline));
    Data::List items;
    for (const Vec2 point : outline)
        items.emplace_back(fractionAt(point));
    return items;
}

void PolygonCanvas::removePicked() {
    const std::optional<size_t> index = edited().pick().item;
    if (!index || edited().size() <= 3)
        return;
    Data::List items = edited().value().list();
    removeItem(items, *index);
    edited().setPick({});
    edited().set(tr("Remove point"), items);
}

Polygon PolygonCanvas::fractions() const {
    return edited().size() == 0 ? Polygon{{0, 0}, {1, 0}, {1, 1}, {0, 1}} : edited().value().points();
}

Polygon PolygonCanvas::corners() const {
    Polygon points = fractions();
    for (Vec2& point : points)
        point = edited().frame().pointAt(point);
    return points;
}

void PolygonCanvas::place(const QString& label, Polygon points, size_t index, Vec2 point) {
    const Vec2 fraction = fractionAt(point);
    points.at(index) = {std::clamp(fraction.x, 0.0, 1.0), std::clamp(fraction.y, 0.0, 1.0)};
    set(label, Data::fromPoints(points));
    edited().setPick({index});
}

PictureCanvas::Drag PolygonCanvas::press(const Pointer& pointer) {
    Polygon points = fractions();
    const std::optional<size_t> found = cornerNear(corners(), pointer.point, reach());
    if (!found && points.size() >= mostPoints_) {
        emit edited().workspace().refused(tr("This shape can have at most %1 points.").arg(mostPoints_));
        return {};
    }
    const size_t index = found.value_or(nearestEdge(corners(), pointer.point).index);
    const QString label = found ? tr("Move point") : tr("Add point");
    if (!found) {
        points.emplace(points.begin() + static_cast<std::ptrdiff_t>(index));
        place(label, points, index, snapped(pointer.point));
    }
    edited().setPick({index});
    return [this, label, points, index, start = corners().at(index)](const Pointer& /*pointer*/) {
        place(label, points, index, snapped(dragged(start)));
    };
}

void PolygonCanvas::rightClick(const Pointer& pointer) {
    edited().setPick({cornerNear(corners(), pointer.point, reach())});
    removePicked();
}

void PolygonCanvas::nudge(Vec2 distance) {
    if (const std::optional<size_t> index = edited().pick().item)
        place(tr("Move point"), fractions(), *index, corners().at(*index) + distance);
}

Qt::CursorShape PolygonCanvas::cursorAt(Vec2 point) const {
    return cornerNear(corners(), point, reach()) ? Qt::SizeAllCursor : Qt::CrossCursor;
}

Bounds PolygonCanvas::extent() const {
    return boundsAround(corners());
}

void PolygonCanvas::paintOver(ShapePainter& painter) const {
    const QColor color = fault() ? theme().error : theme().accent;
    painter.paintOutline(corners(), {color, true});
    painter.paintCorners(corners(), edited().pick().item, color);
}

} // namespace topple
