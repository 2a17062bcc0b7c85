#pragma once

#include "base/field_reader.h"
#include "base/polygon.h"

// The readers throw MalformedData: call them through tryReading.
namespace topple {

// In px. Beyond these, single-precision physics falls apart.
inline constexpr double kSmallestBody = 1;
inline constexpr double kLargestBody = 1e6;

// One shape of a physics body, in px from the object's origin at the object's own size.
struct BodyElement {
    enum class Shape { Box, Circle, Outline };

    Shape shape = Shape::Box;
    std::string name;
    Vec2 at;
    Vec2 size{32, 32}; // Of a box.
    Degrees angle = 0; // Of a box.
    double radius = 16;
    Polygon points; // Of an outline, counted from `at`.
    bool isEnabled = true;
    // Where one is left out, the element takes the body's.
    std::optional<std::string> filter;
    std::optional<bool> isSensor;
    std::optional<double> density;
    std::optional<double> friction;
    std::optional<double> elasticity;
    Fields unknown;

    // From the object's origin. Empty for a circle.
    Polygon outline() const;
    bool operator==(const BodyElement&) const = default;
};

std::vector<BodyElement> readBodyElements(const std::vector<Located>& list);
// For a value that normalizedProperty has passed.
std::vector<BodyElement> bodyElementsOf(const Data& value);
Data bodyElementsData(const std::vector<BodyElement>& elements);

// A named place on an object, such as a muzzle. Events count them from 1.
struct ImagePoint {
    std::string name;
    Vec2 at{0.5, 0.5}; // As a fraction of the object's rectangle.
    Fields unknown;

    bool operator==(const ImagePoint&) const = default;
};

std::vector<ImagePoint> readImagePoints(const std::vector<Located>& list);
// For a value that normalizedProperty has passed.
std::vector<ImagePoint> imagePointsOf(const Data& value);
Data imagePointsData(const std::vector<ImagePoint>& points);

// Any number of points, which need not enclose anything.
Polygon readPoints(FieldReader& owner, std::string_view key);

} // namespace topple
