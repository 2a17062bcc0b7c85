#pragma once

#include "engine/events/runtime.h"

namespace topple {

// What the left mouse button or a finger did, for things that treat the two alike.
struct Pointing {
    TouchChange::Stage stage = TouchChange::Stage::Move;
    std::optional<int> finger; // None for the mouse, which also moves while it is not pressed.
    Vec2 position;             // In viewport pixels.

    // Nothing for any other input.
    static std::optional<Pointing> in(const Runtime& runtime, const InputEvent& event);
};

// Whether a point of the viewport is on the instance, on a layer that can be pointed at.
bool isPointedAt(const World& world, Instance instance, Vec2 inViewport);
bool isDrawnOver(Instance upper, Instance lower);

} // namespace topple
