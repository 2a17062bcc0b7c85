#pragma once

#include "engine/draw_list.h"
#include "engine/world/table.h"
#include "eventsheets/descriptors.h"
#include "model/project.h"

#include <any>
#include <functional>

namespace topple {

class Runtime;
class Service;
class Simulation;
class World;

// The shape of an instance that does not take it from its object, such as terrain. In px from its origin, unturned.
struct OwnShape {
    // Closed loops, with the solid on their right on the screen: clockwise around it, and anticlockwise around a hole.
    std::vector<Polygon> boundaries;
    std::vector<Polygon> pieces;   // Convex, of at most 8 points. Together they cover the solid.
    std::vector<Bounds> pieceTree; // Finds the pieces near a place: see own_shape.h.
};

// The parts of a frame in which kinds and behaviors act, in order. Physics updates after Move.
enum class Phase {
    Move,
    Walk, // When the floors have moved. For an object with Physics, before that updates.
    Animate,
    React,  // After the input has been taken, and before waits and the event sheet.
    Follow, // After the events.
    Confine,
    Look, // When everything is where it will be drawn.
    Count
};

// A piece of each instance's state. Declaring it is all that creating, hashing, saving and removing need. Saved games
// hold it by its name, so changing that needs a migration.
struct FieldSpec {
    std::string name; // If a property has this id, it gives the first value. Otherwise that is 0 or "".
};

struct StateSpec {
    std::string name;
    Data (*save)(const std::any& state) = nullptr;
    std::any (*restore)(const Data& saved) = nullptr;
    size_t (*bytes)(const std::any& state) = nullptr;          // Null for one that stays small.
    size_t (*leastJsonBytes)(const std::any& state) = nullptr; // May be null.
};

struct ServiceSpec {
    std::string name; // In saved games.
    const void* type = nullptr;
    std::unique_ptr<Service> (*make)() = nullptr;
    std::unique_ptr<Service> (*copy)(const Service& original) = nullptr;
};

// The engine's side of an object kind or a behavior. Any of the functions may be left empty.
struct KindCode final : Implementation {
    std::vector<FieldSpec> numbers;
    std::vector<FieldSpec> texts;
    std::vector<FieldSpec> lists; // A Curve property gives x, y, x, y and so on.
    std::vector<StateSpec> states;
    std::vector<ServiceSpec> services;

    // Once for each object: works out what all its instances share.
    std::function<std::any(Blueprint& blueprint, const Fields& properties)> prepare;
    // Adds to a placed instance's own values whatever they imply.
    std::function<void(Fields& overrides)> completeOverrides;
    // Once for each new instance, when its values and its place are in, and before "On created".
    std::function<void(Instance self)> initialize;
    // After that, but only in a running game, and not for the editor's pictures.
    std::function<void(Runtime& runtime, Instance self)> begin;
    // For each instance of a loaded save. The project may have changed since: an index may be out of range.
    std::function<void(Instance self)> repair;
    // For each instance that is not destroyed: by object, then instance, then behavior. It may set off triggers.
    std::array<std::function<void(Runtime& runtime, Instance self)>, static_cast<size_t>(Phase::Count)> act;
    // True spares the object's instances all of `act`, as for a sprite with no animation.
    std::function<bool(const Blueprint& blueprint)> isStill;
    // Whether what Runtime::beginErrand gave this ticket for is still going on.
    std::function<bool(Instance self, double ticket)> isOnErrand;

    // For an object kind whose instances each have their own. Physics asks again when the size or the revision changes.
    std::function<std::shared_ptr<const OwnShape>(Instance self)> ownShape;
    std::function<double(Instance self)> shapeRevision;

    // What the object's instances have in common when drawn. Adds the resources that this needs.
    std::function<DrawItem(const Blueprint& blueprint, DrawList& list)> look;
    // Completes the item, which is then added to its layer. It may add others first, to stand behind that one.
    std::function<void(Instance self, DrawItem& item, DrawList& list, World& world)> draw;
    bool addsNoItems = false; // Then its own item can be made in its place.
    // For such a kind: true if `draw` would change nothing for any of these instances.
    std::function<bool(const Table& table)> isAsItLooks;
    // When all instances are drawn, with the item as `draw` got it: for what must stand over its whole layer.
    std::function<void(Instance self, const DrawItem& item, DrawList& list)> drawOver;
    std::function<void(Instance self, std::vector<BodyOutline>& outlines)> drawBody;

    std::function<std::unique_ptr<Simulation>(World& world, const Project& project)> simulate;
};

inline const KindCode& codeOf(const KindDescriptor& kind) {
    return static_cast<const KindCode&>(*kind.implementation);
}

} // namespace topple
