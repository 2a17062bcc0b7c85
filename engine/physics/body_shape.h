#pragma once

#include "engine/world/blueprint.h"

#include <array>

namespace topple {

// In the order of the "shape" property's choices.
enum class ShapeChoice { Outline, Box, Circle };

// Beyond these, single-precision physics falls apart.
inline constexpr double kSmallestBody = 1;
inline constexpr double kLargestBody = 1e6;

// A convex polygon of at most 8 points, or a circle.
struct ShapePiece {
    Polygon points; // Empty for a circle.
    Vec2 centre;
    double radius = 0;
};

// An object's body before any instance's size is known: in fractions of its size, from its origin.
// A radius is a fraction of the shorter side or, for an element, in px at the size that the elements were drawn for.
struct UnitShape {
    std::vector<ShapePiece> outlines; // As the user drew them: these may be concave, and have any number of points.
    std::vector<ShapePiece> pieces;
};

struct BodyGeometry {
    std::array<UnitShape, 3> byChoice;
    std::optional<UnitShape> whenSquare; // A round sprite's outline, while its sides are equal.
    // With elements, a circle follows the axis that is scaled less from this size.
    std::optional<Vec2> elementsSize;
};

BodyGeometry prepareGeometry(const Blueprint& blueprint, const Data& elements);

// One instance's body, in px from its origin, before it is turned.
class SizedShape {
public:
    SizedShape(const BodyGeometry& geometry, ShapeChoice choice, Vec2 size);

    bool wasClamped() const { return wasClamped_; }
    // In px². Never 0.
    double area() const;
    std::vector<ShapePiece> outlines() const { return sized(unit_->outlines); }
    std::vector<ShapePiece> pieces() const { return sized(unit_->pieces); }

private:
    std::vector<ShapePiece> sized(std::vector<ShapePiece> pieces) const;

    const UnitShape* unit_;
    Vec2 size_;
    double radiusScale_;
    bool wasClamped_;
};

struct Balance {
    Vec2 centre;                // Of mass.
    double gyrationSquared = 1; // The moment of inertia about the centre, over the mass, in px².
};

Balance balanceOf(const std::vector<ShapePiece>& pieces);

} // namespace topple
