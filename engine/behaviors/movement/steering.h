#pragma once

#include "engine/events/declare.h"

// The arrow keys, and the controls that events work in their place.
namespace topple {

enum class Arrow { Left, Right, Up, Down };

// What the player asks for in one frame.
struct Steering {
    unsigned held = 0;    // A bit for each Arrow.
    unsigned pressed = 0; // The keys among those that have just gone down.

    bool holds(Arrow arrow) const { return (held >> static_cast<unsigned>(arrow) & 1U) != 0; }
    bool hasPressed(Arrow arrow) const { return (pressed >> static_cast<unsigned>(arrow) & 1U) != 0; }
    // Each of X and Y is -1, 0 or 1.
    Vec2 direction() const;
};

struct SteeringFields {
    NumberField usesKeys;
    NumberField ignoresInput;
    NumberField simulated;
};

std::vector<Choice> arrowChoices();
// The controls are in the order of Arrow.
SteeringFields declareSteering(KindBuilder& kind, Phrase helpForKeys, std::vector<Choice> controls);
// Once in every frame, even if it will not move: a simulated control lasts until then.
Steering takeSteering(Runtime& runtime, Instance self, const SteeringFields& fields);

// The speed along one axis after a frame in which `input` is -1, 0 or 1. `gain` and `loss` are for that frame.
double steeredSpeed(double speed, double input, double gain, double loss);

} // namespace topple
