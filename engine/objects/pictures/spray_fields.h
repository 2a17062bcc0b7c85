#pragma once

#include "engine/events/declare.h"
#include "engine/objects/pictures/swarm.h"

namespace topple {

// The settings of a Particles object that make up a Spray.
struct SprayFields {
    struct Birth {
        NumberField rate;
        NumberField cone;
        NumberField speed;
        NumberField size;
        NumberField opacity;
    };
    struct Life {
        NumberField lifetime;
        NumberField growth;
        NumberField acceleration;
        NumberField gravity;
    };
    struct Chance {
        NumberField x;
        NumberField y;
        NumberField speed;
        NumberField size;
        NumberField growth;
        NumberField lifetime;
    };
    struct Wobble {
        NumberField angle;
        NumberField speed;
        NumberField opacity;
    };

    Birth birth;
    Life life;
    Chance chance;
    Wobble wobble;

    Spray sprayOf(Instance self) const;
};

SprayFields declareSpray(KindBuilder& kind);

} // namespace topple
