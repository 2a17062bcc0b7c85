#pragma once

#include "engine/draw_list.h"
#include "engine/world/table.h"
#include "eventsheets/descriptors.h"
#include "model/project.h"

#include <any>
#include <functional>

namespace topple {

class Simulation;
class World;

// The shape of an instance that does not take it from its object, such as terrain. In px from its origin, unturned.
struct OwnShape {
    // Closed loops, with the solid on their right on the screen: clockwise around it, and anticlockwise around a hole.
    std::vector<Polygon> boundaries;
    std::vector<Polygon> pieces;   // Convex, of at most 8 points. Together they cover the solid.
    std::vector<Bounds> pieceTree; // Finds the pieces near a place: see own_shape.h.
};

// A piece of each instance's state. Declaring it is all that creating, hashing and removing need.
struct FieldSpec {
    std::string name; // If a property has this id, it gives the first value. Otherwise that is 0 or "".
};

// The engine's side of an object kind or a behavior. Any of the functions may be left empty.
struct KindCode final : Implementation {
    std::vector<FieldSpec> numbers;
    std::vector<FieldSpec> texts;
    std::vector<FieldSpec> lists; // A Curve property gives x, y, x, y and so on.

    // Once for each object: works out what all its instances share.
    std::function<std::any(Blueprint& blueprint, const Fields& properties)> prepare;
    // Adds to a placed instance's own values whatever they imply.
    std::function<void(Fields& overrides)> completeOverrides;
    // For a behavior, once for each new instance, when its values are in.
    std::function<void(Instance self)> initialize;

    // For an object kind whose instances each have their own. Physics asks again only when the size changes.
    std::function<std::shared_ptr<const OwnShape>(Instance self)> ownShape;

    // What the object's instances have in common when drawn. Adds the resources that this needs.
    std::function<DrawItem(const Blueprint& blueprint, DrawList& list)> look;
    std::function<void(Instance self, DrawItem& item, DrawList& list, World& world)> draw;
    std::function<void(Instance self, std::vector<BodyOutline>& outlines)> drawBody;

    std::function<std::unique_ptr<Simulation>(World& world, const Project& project)> simulate;
};

inline const KindCode& codeOf(const KindDescriptor& kind) {
    return static_cast<const KindCode&>(*kind.implementation);
}

} // namespace topple
