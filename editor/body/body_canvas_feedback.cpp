#include "editor/body/body_canvas.h"
#include "editor/body/element_handles.h"
#include "editor/body/shape_geometry.h"
#include "editor/body/shape_painter.h"
#include "editor/core/theme.h"

namespace topple {
namespace {

ShapePainter::Look lookOfElement(const BodyElement& element, bool isBodySensor, bool isPicked) {
    const bool isSensor = element.isSensor.value_or(isBodySensor);
    const QColor color = faultOfElement(element) ? theme().error
                         : !element.isEnabled    ? theme().mutedText
                         : isSensor              ? theme().warning
                                                 : theme().accent;
    return {color, isPicked, isSensor || !element.isEnabled};
}

} // namespace

QString BodyCanvas::hint() const {
    if (tool_ == BodyElement::Shape::Box)
        return tr("Drag from one corner of the box to the opposite one. Shift makes a square.");
    if (tool_ == BodyElement::Shape::Circle)
        return tr("Drag from the center of the circle to its edge.");
    if (tool_)
        return trail_.size() < 3
                   ? tr("Click each corner of the polygon in turn. Backspace takes one back, and Esc cancels.")
                   : tr("Click more corners. To finish, click the first one again or press Enter.");
    if (picked() == nullptr)
        return elements_.empty() ? tr("Choose Box, Circle or Polygon above, and draw over the picture.")
                                 : tr("Click an element to change it. The wheel zooms, and dragging empty space pans.");
    if (picked()->shape == BodyElement::Shape::Outline)
        return tr("Drag a point to move it, or an edge to add a point. Right-click a point to delete it.");
    return picked()->shape == BodyElement::Shape::Box
               ? tr("Drag it to move it, a square handle to resize it, or the round one to turn it.")
               : tr("Drag it to move it, or a handle to resize it. Hold Alt for parts of a pixel.");
}

Qt::CursorShape BodyCanvas::cursorAt(Vec2 point) const {
    if (tool_)
        return Qt::CrossCursor;
    if (const BodyElement* element = picked()) {
        if (const auto handle = elementHandleAt(*element, point, view().zoom()))
            return cursorOfHandle(*element, *handle);
        if (element->shape == BodyElement::Shape::Outline) {
            if (cornerNear(element->outline(), point, reach()))
                return Qt::PointingHandCursor;
            if (nearestEdge(element->outline(), point).distance <= edgeReach())
                return Qt::CrossCursor;
        }
    }
    return elementAt(elements_, point, reach() / 2) ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

void BodyCanvas::paintHandles(ShapePainter& painter, const BodyElement& element) const {
    const QColor color = faultOfElement(element) ? theme().error : theme().accent;
    if (element.shape == BodyElement::Shape::Outline)
        painter.paintCorners(element.outline(), pickedCorner(), color);
    const std::vector<Handle> handles = handlesOfElement(element, view().zoom());
    for (const Handle& handle : handles) {
        if (handle.kind != Handle::Kind::Rotate)
            continue;
        painter.paintTrail({frameOfBox(element).pointAt(handle.fraction), handle.point}, color);
        painter.paintRoundHandle(handle.point, color);
    }
    for (const Handle& handle : handles)
        if (handle.kind == Handle::Kind::Resize)
            painter.paintSquareHandle(handle.point, element.angle, color);
}

void BodyCanvas::paintOver(ShapePainter& painter) const {
    const bool isBodySensor = edited().sibling("sensor").second.flag();
    const auto look = [&](const BodyElement& element) {
        return lookOfElement(element, isBodySensor, &element == picked());
    };
    if (showsPieces_)
        for (const Polygon& piece : body_.convexPieces)
            painter.paintPiece(piece);
    for (const BodyElement& element : presentShape_)
        painter.paintElement(element, {.color = theme().success, .isDashed = true});
    for (const BodyElement& element : elements_)
        if (&element != picked())
            painter.paintElement(element, look(element));
    if (picked() != nullptr)
        painter.paintElement(*picked(), look(*picked()));
    painter.paintCentreOfMass(body_.centreOfMass);
    for (size_t index = 0; index < elements_.size(); ++index)
        painter.paintLabel(heartOf(elements_[index]), QString::number(index + 1), look(elements_[index]));
    if (picked() != nullptr)
        paintHandles(painter, *picked());
    if (!isDrawing())
        return;
    Polygon trail = trail_;
    trail.push_back(snapped(pointer().point));
    painter.paintTrail(trail, theme().accent);
    for (size_t index = 0; index < trail_.size(); ++index)
        painter.paintRoundHandle(trail_[index], theme().accent, index == 0 && trail_.size() >= 3);
}

} // namespace topple
