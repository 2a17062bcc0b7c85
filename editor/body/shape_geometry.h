#pragma once

#include "base/message.h"
#include "model/body_elements.h"

// Measuring, hitting and reshaping what is drawn over an object's picture. All is in px from the object's origin.
namespace topple {

Bounds boundsAround(const Polygon& points);
Vec2 nearestOnSegment(Vec2 point, Vec2 from, Vec2 to);

// The nearest one within `reach`.
std::optional<size_t> cornerNear(const Polygon& points, Vec2 place, double reach);

struct EdgePlace {
    size_t index = 0; // That a point inserted here would have.
    Vec2 point;
    double distance = HUGE_VAL;
};
EdgePlace nearestEdge(const Polygon& points, Vec2 place);

// What Problems would say of its shape.
std::optional<Message> faultOfElement(const BodyElement& element);

Bounds boundsOfElement(const BodyElement& element);
// A point well inside it, also when it is concave.
Vec2 heartOf(const BodyElement& element);
// The smallest that holds `place` or has an edge within `reach`, so that none is buried. `favorite` wins a tie.
std::optional<size_t> elementAt(const std::vector<BodyElement>& elements, Vec2 place, double reach,
                                std::optional<size_t> favorite = {});

Placement frameOfBox(const BodyElement& box);
// Moves the side or corner at the fraction `held`, while the opposite one stays.
void pullBox(BodyElement& box, Vec2 held, Vec2 distance, bool keepsProportions);
// About the middle of its bounds.
void resizeOutline(BodyElement& outline, Vec2 size);
// A box if the points are those of an upright one.
BodyElement elementFromPoints(Polygon points);

} // namespace topple
