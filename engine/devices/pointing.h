#pragma once

#include "engine/events/declare.h"

// What the mouse and touches have in common. Points are in viewport pixels.
namespace topple {

// Keeps the picked instances that are under any of the points, on a layer that takes the pointer. False if that is
// none.
bool pickUnder(Runtime& runtime, Pickable type, std::span<const Vec2> points);

// For a condition whose one parameter is an object. Inverted, it picks nothing.
CompileInstruction pointingTest(std::vector<Vec2> (*points)(Runtime& runtime));

// A point whose X and Y expressions can read, in the layout or on a layer that is given last.
struct PointExpressions {
    struct Coordinate {
        const char* name;
        Phrase help;
        Phrase helpOnLayer;
    };

    Coordinate x;
    Coordinate y;
    std::optional<Phrase> index; // The label of a first parameter, which says which point.
    // Nothing reads as 0.
    std::optional<Vec2> (*point)(Runtime& runtime, double index) = nullptr;
};
void declarePoint(KindBuilder& kind, const PointExpressions& expressions);

} // namespace topple
