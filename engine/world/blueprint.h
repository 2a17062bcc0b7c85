#pragma once

#include "engine/world/filter_table.h"
#include "engine/world/kind_code.h"
#include "model/body_elements.h"

namespace topple {

// An object's kind, or one of its behaviors.
struct Component {
    std::string name;
    const KindDescriptor* kind = nullptr; // Null for one that this version does not know, which then does nothing.
    FieldBase base;
    Fields properties; // Every one, valid, as the object has it.
    std::any prepared;
};

// What overlaps are tested with, in fractions of the instance's rectangle.
struct Outline {
    // With Own, KindCode::ownShape stands in for the points and the pieces.
    enum class Form { Box, Ellipse, Custom, Own };

    Form form = Form::Box;
    Polygon points{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    std::vector<Polygon> convexPieces{points};
    Bounds extent{{0, 0}, {1, 1}}; // Around the points.

    static Outline ellipse();
    static Outline custom(Polygon points);
    bool operator==(const Outline&) const = default;
};

// What can differ between the frames of an animation.
struct Contour {
    Vec2 origin{0.5, 0.5};
    Outline outline;
    std::vector<ImagePoint> imagePoints;
    Vec2 scale{1, 1}; // The size of its picture, over that of the picture which the object's size is for.

    bool operator==(const Contour&) const = default;
};

// How long an object's instances last. A container's all last as long as its longest-lived placed member's.
enum class Lifespan {
    Layout,
    Persistent, // As they were left, when their layout is played again.
    Global,     // They come along to the next layout.
};

// All that the instances of one object share. Only a live edit changes it while the game runs.
struct Blueprint {
    TypeIndex type{};
    ObjectType object; // With what it inherits from its families.
    const FilterTable* filters = nullptr;
    Shared<ProjectFiles> files;
    std::vector<Contour> contours{Contour()}; // Never empty. A physics body takes the first.
    Lifespan lifespan = Lifespan::Layout;
    std::vector<TypeIndex> partners; // The others in its container. An instance's partners have the same row.
    std::vector<Pickable> families;
    Component kind;
    std::vector<Component> behaviors;
    std::vector<size_t> variableColumns; // Among the numbers or the texts, by the variable's type.
    RowValues newRow;

    bool isPlaced() const { return kind.kind != nullptr && kind.kind->isPlaced; }
    // Of one of the project's images. Nothing if it is missing or damaged.
    std::optional<Vec2> imageSize(std::string_view path) const;
    // Null when it has none.
    const Component* behaviorOfKind(std::string_view id) const;
    // The new row, with what the placed instance overrides.
    RowValues rowFor(const PlacedInstance& placed) const;
};

// Indices into `variables`. Their state is laid out so, because the order of keys in a file must not change the hash.
template <class Variables>
std::vector<size_t> orderByName(const Variables& variables) {
    std::multimap<std::string, size_t> sorted;
    for (const auto& variable : variables)
        sorted.emplace(nameKey(variable.name), sorted.size());
    std::vector<size_t> order;
    order.reserve(sorted.size());
    for (const auto& [name, index] : sorted)
        order.push_back(index);
    return order;
}

Blueprint makeBlueprint(const Project& project, TypeIndex type, const Catalogue& catalogue, const FilterTable& filters);

inline const Contour& Instance::contour() const {
    return table.blueprint().contours[static_cast<size_t>(static_cast<int>((*this)[Column::Contour]))];
}

} // namespace topple
