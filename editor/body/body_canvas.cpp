#include "editor/body/body_canvas.h"

#include "editor/body/element_handles.h"
#include "editor/body/shape_geometry.h"
#include "editor/layout/grid.h"

#include <QKeyEvent>

namespace topple {
namespace {

std::vector<BodyElement> presentShapeOf(const ObjectType& object, const Catalogue& catalogue) {
    Project project;
    project.objects.emplace_back(object);
    Layout layout;
    const Vec2 size{std::abs(object.size.x), std::abs(object.size.y)};
    layout.layers.emplace_back(Layer{.instances = {{.object = object.name, .size = size}}});
    const LayoutPicture picture = pictureOfLayout(project, catalogue, layout);
    std::vector<BodyElement> elements;
    for (const DrawLayer& layer : picture.drawing.layers)
        for (const BodyOutline& outline : layer.bodies)
            elements.push_back(outline.points.empty() ? BodyElement{.shape = BodyElement::Shape::Circle,
                                                                    .at = tidy(outline.centre),
                                                                    .radius = tidy(outline.radius)}
                                                      : elementFromPoints(outline.points));
    return elements;
}

} // namespace

BodyCanvas::BodyCanvas(EditedList& edited) : PictureCanvas(edited) {
    setAccessibleName(tr("The body over its picture"));
    connect(&edited, &EditedList::changed, this, &BodyCanvas::refresh);
    refresh();
}

void BodyCanvas::refresh() {
    const Catalogue& catalogue = edited().workspace().catalogue();
    elements_ = bodyElementsOf(edited().value());
    presentShape_ = elements_.empty() ? presentShapeOf(edited().object(), catalogue) : std::vector<BodyElement>();
    // The picture is shown unmirrored.
    ObjectType upright = edited().object();
    upright.size = edited().frame().size;
    body_ = pictureOfBody(upright, catalogue).value_or(BodyPicture());
}

void BodyCanvas::setTool(std::optional<BodyElement::Shape> tool) {
    finishInput();
    tool_ = tool;
    if (tool_)
        edited().setPick({});
    emit modeChanged();
}

void BodyCanvas::setShowsPieces(bool showsPieces) {
    showsPieces_ = showsPieces;
    update();
}

void BodyCanvas::adoptPresentShape() {
    setTool({});
    if (presentShape_.empty())
        return;
    edited().set(tr("Add element"), bodyElementsData(presentShape_));
    edited().setPick({0});
}

const BodyElement* BodyCanvas::picked() const {
    const std::optional<size_t> index = edited().pick().item;
    return index && *index < elements_.size() ? &elements_[*index] : nullptr;
}

std::optional<size_t> BodyCanvas::pickedCorner() const {
    const std::optional<size_t> corner = edited().pick().corner;
    return picked() != nullptr && corner < picked()->points.size() ? corner : std::nullopt;
}

void BodyCanvas::setElement(const QString& label, size_t index, BodyElement element) {
    std::vector<BodyElement> elements = elements_;
    elements.resize(std::max(elements.size(), index + 1));
    elements[index] = std::move(element);
    set(label, bodyElementsData(elements));
}

PictureCanvas::Drag BodyCanvas::press(const Pointer& pointer) {
    if (tool_ == BodyElement::Shape::Outline) {
        extendTrail(pointer.point);
        return [](const Pointer& /*pointer*/) {};
    }
    if (tool_)
        return startBoxOrCircle(snapped(pointer.point));
    if (Drag drag = grabHandle(pointer))
        return drag;
    if (Drag drag = grabCorner(pointer.point))
        return drag;
    const std::optional<size_t> index = elementAt(elements_, pointer.point, reach() / 2, edited().pick().item);
    edited().setPick({index});
    if (!index)
        return {};
    return [this, index = *index, before = elements_[*index]](const Pointer& /*pointer*/) {
        BodyElement moved = before;
        moved.at = dragged(before.at);
        setElement(tr("Move element"), index, std::move(moved));
    };
}

void BodyCanvas::release() {
    if (tool_ && tool_ != BodyElement::Shape::Outline)
        setTool({});
}

PictureCanvas::Drag BodyCanvas::startBoxOrCircle(Vec2 point) {
    // What a click alone gives.
    const Vec2 picture = edited().frame().size;
    const double half = std::max(1.0, std::round(std::min(picture.x, picture.y) / 4));
    const BodyElement added{.shape = tool_.value(), .at = point, .size = {2 * half, 2 * half}, .radius = half};
    const size_t index = elements_.size();
    setElement(tr("Add element"), index, added);
    edited().setPick({index});
    return [this, index, added](const Pointer& pointer) {
        BodyElement element = added;
        Vec2 span = snapped(pointer.point) - added.at;
        if (element.shape == BodyElement::Shape::Circle) {
            element.radius = std::max(0.5, std::round(length(span) * 2) / 2);
        } else {
            if (const double side = std::max(std::abs(span.x), std::abs(span.y)); pointer.has(Qt::ShiftModifier))
                span = {std::copysign(side, span.x), std::copysign(side, span.y)};
            element.at = tidy(added.at + span / 2);
            element.size = tidy({std::max(1.0, std::abs(span.x)), std::max(1.0, std::abs(span.y))});
        }
        setElement(tr("Add element"), index, std::move(element));
    };
}

// A double click ends on the last point, and so closes it too.
void BodyCanvas::extendTrail(Vec2 point) {
    const bool isOnEnd = !trail_.empty() && (cornerNear({trail_.front(), trail_.back()}, point, reach()) ||
                                             snapped(point) == trail_.front() || snapped(point) == trail_.back());
    if (!isOnEnd)
        trail_.push_back(snapped(point));
    else if (trail_.size() >= 3)
        finishInput();
    emit modeChanged();
}

void BodyCanvas::finishInput() {
    Polygon points = std::exchange(trail_, {});
    if (points.size() >= 3) {
        std::vector<BodyElement> elements = elements_;
        elements.push_back({.shape = BodyElement::Shape::Outline, .points = std::move(points)});
        edited().set(tr("Add element"), bodyElementsData(elements));
        edited().setPick({elements.size() - 1});
        tool_.reset();
    }
    emit modeChanged();
}

PictureCanvas::Drag BodyCanvas::grabHandle(const Pointer& start) {
    const auto handle = picked() != nullptr ? elementHandleAt(*picked(), start.point, view().zoom()) : std::nullopt;
    if (!handle)
        return {};
    return [this, handle = *handle, from = start.point, index = *edited().pick().item,
            before = *picked()](const Pointer& pointer) {
        setElement(handle.kind == Handle::Kind::Rotate ? tr("Rotate element") : tr("Resize element"), index,
                   withHandleDragged(before, handle, from, pointer));
    };
}

PictureCanvas::Drag BodyCanvas::grabCorner(Vec2 point) {
    if (picked() == nullptr || picked()->shape != BodyElement::Shape::Outline)
        return {};
    const size_t index = *edited().pick().item;
    BodyElement element = *picked();
    std::optional<size_t> corner = cornerNear(element.outline(), point, reach());
    const QString label = corner ? tr("Move point") : tr("Add point");
    if (!corner) {
        const EdgePlace edge = nearestEdge(element.outline(), point);
        if (edge.distance > edgeReach())
            return {};
        corner = edge.index;
        element.points.insert(element.points.begin() + static_cast<std::ptrdiff_t>(edge.index),
                              tidy(edge.point - element.at));
        setElement(label, index, element);
    }
    edited().setPick({index, corner});
    return [this, label, index, corner = *corner, before = element](const Pointer& /*pointer*/) {
        BodyElement reshaped = before;
        reshaped.points[corner] = tidy(snapped(dragged(before.at + before.points[corner])) - before.at);
        setElement(label, index, std::move(reshaped));
    };
}

void BodyCanvas::rightClick(const Pointer& pointer) {
    if (tool_) {
        setTool({});
    } else if (picked() != nullptr && picked()->shape == BodyElement::Shape::Outline) {
        if (const auto corner = cornerNear(picked()->outline(), pointer.point, reach())) {
            edited().setPick({edited().pick().item, corner});
            removePicked();
        }
    }
}

void BodyCanvas::nudge(Vec2 distance) {
    if (picked() == nullptr)
        return;
    BodyElement element = *picked();
    const std::optional<size_t> corner = pickedCorner();
    Vec2& moved = corner ? element.points[*corner] : element.at;
    moved = tidy(moved + distance);
    setElement(corner ? tr("Move point") : tr("Move element"), *edited().pick().item, std::move(element));
}

void BodyCanvas::removePicked() {
    const std::optional<size_t> corner = pickedCorner();
    if (!corner) {
        edited().removePicked();
        return;
    }
    const size_t index = *edited().pick().item;
    BodyElement element = *picked();
    element.points.erase(element.points.begin() + static_cast<std::ptrdiff_t>(*corner));
    if (element.points.size() < 3) {
        emit edited().workspace().refused(tr("A polygon needs at least three points."));
        return;
    }
    // The one before it, so that a second Delete takes another point and not the whole element.
    edited().setPick({index, (*corner + element.points.size() - 1) % element.points.size()});
    setElement(tr("Delete point"), index, std::move(element));
}

bool BodyCanvas::takeKey(const QKeyEvent& event) {
    const int key = event.key();
    if (key == Qt::Key_Escape && tool_) {
        trail_.clear();
        setTool({});
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (trail_.size() >= 3)
            finishInput();
    } else if (isDrawing() &&
               (key == Qt::Key_Backspace || key == Qt::Key_Delete || event.matches(QKeySequence::Undo))) {
        trail_.pop_back();
        emit modeChanged();
    } else {
        return false;
    }
    return true;
}

Bounds BodyCanvas::extent() const {
    Bounds all;
    for (const BodyElement& element : elements_) {
        all.include(tidy(boundsOfElement(element).min));
        all.include(tidy(boundsOfElement(element).max));
    }
    return all;
}

} // namespace topple
