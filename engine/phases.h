#pragma once

#include "engine/events/runtime.h"

namespace topple {

// Gives the services, kinds and behaviors their turns in a frame.
class Phases {
public:
    explicit Phases(Runtime& runtime);

    void run(Phase phase);
    // Move, the simulations' update and Walk.
    void move();

private:
    struct Actor {
        FieldBase base;
        const std::function<void(Runtime&, Instance)>* act = nullptr;
    };
    struct Troupe {
        Table* table = nullptr;
        std::vector<Actor> actors;
    };

    void run(Phase phase, const std::vector<Troupe>& troupes);
    void play(const Troupe& troupe);

    Runtime& runtime_;
    std::array<std::vector<Troupe>, static_cast<size_t>(Phase::Count)> troupes_;
    // They walk before the update, so that it can give their bodies the velocity.
    std::vector<Troupe> simulatedWalkers_;
};

} // namespace topple
