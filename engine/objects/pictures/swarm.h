#pragma once

#include "base/data.h"
#include "base/random.h"

namespace topple {

// How particles are born and move. Each "random" is the width of a range whose middle is the value itself.
struct Spray {
    Vec2 position;
    Degrees angle = 0;
    double rate = 0;
    Degrees cone = 0;
    double speed = 0;
    double size = 0;
    double growth = 0;
    double opacity = 0;
    double lifetime = 0;
    double acceleration = 0;
    double gravity = 0;
    Vec2 positionRandom;
    double speedRandom = 0;
    double sizeRandom = 0;
    double growthRandom = 0;
    double lifetimeRandom = 0;
    double angleWobble = 0;
    double speedWobble = 0;
    double opacityWobble = 0;
};

struct Particle {
    double x = 0;
    double y = 0;
    Degrees angle = 0;
    double speed = 0;
    double fallSpeed = 0; // What gravity has added.
    double size = 0;
    double growth = 0;
    double opacity = 0;
    double age = 0;
    double lifetime = 0;

    Vec2 velocity() const { return unitVector(angle) * speed + Vec2{0, fallSpeed}; }
};

// The particles of one instance, in its layer's pixels, from the oldest.
struct Swarm {
    std::vector<Particle> particles;
    double owed = 0; // The part of a particle that the rate has earned.

    // Moves them, and removes those that are over.
    void advance(const Spray& spray, double dt, Random& random);
    // Both add no more than makes `most` in all, and are false if that held some back.
    bool burst(const Spray& spray, double count, size_t most, Random& random);
    bool sprayFor(const Spray& spray, double dt, size_t most, Random& random);

    size_t bytes() const { return particles.capacity() * sizeof(Particle); }
    Data saved() const;
    static Swarm restored(const Data& saved);
};

} // namespace topple
