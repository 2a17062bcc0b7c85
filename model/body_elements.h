#pragma once

#include "base/field_reader.h"
#include "base/polygon.h"

// The readers throw MalformedData: call them through tryReading.
namespace topple {

// One shape of a physics body, in px from the object's origin at the object's own size.
struct BodyElement {
    Polygon points; // Empty for a circle.
    Vec2 centre;
    double radius = 0;
    Fields unknown;
};

std::vector<BodyElement> readBodyElements(const std::vector<Located>& list);

// No points at all, or enough to enclose an area.
Polygon readPolygon(FieldReader& owner, std::string_view key);

} // namespace topple
