#include "editor/body/element_handles.h"

#include "editor/body/shape_geometry.h"
#include "editor/layout/grid.h"

#include <array>

namespace topple {
namespace {

Placement handledFrameOf(const BodyElement& element) {
    return element.shape == BodyElement::Shape::Box
               ? frameOfBox(element)
               : Placement{.position = element.at, .size = boundsOfElement(element).size()};
}

} // namespace

std::vector<Handle> handlesOfElement(const BodyElement& element, double zoom) {
    if (element.shape == BodyElement::Shape::Outline)
        return {};
    std::vector<Handle> handles = handlesOf(handledFrameOf(element), zoom);
    if (element.shape == BodyElement::Shape::Circle)
        std::erase_if(handles, [](const Handle& handle) {
            return handle.kind == Handle::Kind::Rotate || (handle.fraction.x != 0.5 && handle.fraction.y != 0.5);
        });
    return handles;
}

std::optional<Handle> elementHandleAt(const BodyElement& element, Vec2 point, double zoom) {
    constexpr double kHandleReach = 8; // On the screen.
    for (const Handle& handle : handlesOfElement(element, zoom))
        if (length(handle.point - point) <= kHandleReach / zoom)
            return handle;
    return std::nullopt;
}

Qt::CursorShape cursorOfHandle(const BodyElement& element, const Handle& handle) {
    constexpr std::array kByEighth{Qt::SizeHorCursor, Qt::SizeFDiagCursor, Qt::SizeVerCursor, Qt::SizeBDiagCursor};
    if (handle.kind == Handle::Kind::Rotate)
        return Qt::PointingHandCursor;
    return kByEighth.at(static_cast<size_t>(std::lround(pullOf(handle, handledFrameOf(element)) / 45)) % 4);
}

BodyElement withHandleDragged(BodyElement element, const Handle& handle, Vec2 from, const Pointer& to) {
    const double unit = to.has(Qt::AltModifier) ? 0.01 : 1;
    const auto inSteps = [](double number, double step) { return tidy(std::round(number / step) * step); };
    if (handle.kind == Handle::Kind::Rotate) {
        const Degrees wish = element.angle + angleOf(to.point - element.at) - angleOf(from - element.at);
        element.angle = tidy(turnBetween(0, inSteps(wish, to.has(Qt::ShiftModifier) ? 5 : unit)));
    } else if (element.shape == BodyElement::Shape::Circle) {
        const double wish = std::abs(element.radius) + length(to.point - element.at) - length(from - element.at);
        element.radius = std::max(0.5, inSteps(wish, std::min(unit, 0.5)));
    } else {
        const Vec2 along = rotated(to.point - from, -element.angle);
        pullBox(element, handle.fraction, rotated({inSteps(along.x, unit), inSteps(along.y, unit)}, element.angle),
                to.has(Qt::ShiftModifier));
    }
    return element;
}

} // namespace topple
