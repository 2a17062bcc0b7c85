#pragma once

#include "model/body_elements.h"
#include "model/check_reporter.h"

// Each gives at most one warning: the one that matters most to how the shape will play.
namespace topple {

void checkElementShape(const Reporter& report, const BodyElement& element);
// `size` is that of the rectangle which the points are fractions of.
void checkCollisionPolygon(const Reporter& report, const Polygon& fractions, Vec2 size);

} // namespace topple
