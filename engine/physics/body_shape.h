#pragma once

#include "engine/world/blueprint.h"
#include "model/body_elements.h"

#include <array>

namespace topple {

// In the order of the "shape" property's choices.
enum class ShapeChoice { Outline, Box, Circle };

// A polygon or a circle.
struct ShapePiece {
    Polygon points; // Empty for a circle.
    Vec2 centre;
    double radius = 0;
};

// How an area, or a mass, is spread.
struct Spread {
    double amount = 0;
    Vec2 centre;
    double gyrationSquared = 0; // The moment of inertia about the centre, over the amount, in px².

    void add(const Spread& more);
};

struct ElementShape {
    // As the user drew it, so these may be concave. There are several only for terrain with a hole.
    std::vector<ShapePiece> outlines;
    std::vector<ShapePiece> pieces; // Convex, of at most 8 points. None if it is flat.
    Bounds bounds;
    Spread area;
};

// One instance's body, in px from its origin, before it is turned.
struct BodyShape {
    std::vector<ElementShape> elements; // At least one.
    Bounds bounds;
    double reach = 0;       // From the origin to its farthest point.
    bool isTerrain = false; // Others slide along its outlines, which have no seams as its pieces do.
    bool wasClamped = false;

    double area() const;
    double smallestExtent() const { return std::max(std::min(bounds.size().x, bounds.size().y), kSmallestBody); }
};

using SharedShape = std::shared_ptr<const BodyShape>;

// The frame of its animation that a body is shaped after, and the size that this frame has.
struct BodyFrame {
    Vec2 size;
    size_t contour = 0;

    bool operator==(const BodyFrame&) const = default;
};

// What the bodies of one object are made from.
class BodyGeometry {
public:
    BodyGeometry(const Blueprint& blueprint, std::vector<BodyElement> elements);

    // Those that the object declares. Without any, a body has one.
    const std::vector<BodyElement>& elements() const { return elements_; }
    size_t elementCount() const { return std::max<size_t>(elements_.size(), 1); }

    // Good until the next call.
    const SharedShape& shapeFor(Instance self, BodyFrame frame, ShapeChoice choice) const;
    // How often that had to make a new one.
    size_t shapesMade() const { return shapesMade_; }

private:
    // In fractions of the object's size. A radius is in px at `drawnSize_`.
    using UnitElements = std::vector<ElementShape>;

    struct MadeShape {
        SharedShape shape;
        std::shared_ptr<const OwnShape> source; // Held, so that no other can come to have its address.
    };

    BodyShape sizedShape(const Blueprint& blueprint, BodyFrame frame, ShapeChoice choice) const;
    const UnitElements& unitShape(const Blueprint& blueprint, size_t contour, ShapeChoice choice) const;

    std::vector<BodyElement> elements_;
    mutable std::map<std::pair<size_t, ShapeChoice>, UnitElements> units_; // By contour.
    Vec2 drawnSize_{1, 1};
    // Most instances of an object have one size, and share its shape.
    mutable std::map<std::tuple<double, double, size_t, ShapeChoice, const OwnShape*>, MadeShape> made_;
    mutable size_t shapesMade_ = 0;
};

} // namespace topple
