#pragma once

#include "engine/world/kind_code.h"
#include "model/game_test.h"

namespace topple {

// What a kind or behavior keeps for the whole game, and not for each instance: the sounds that are playing, say, or a
// map of the solids. There is one of each in every game, so one that a game does not use must cost next to nothing.
class Service {
public:
    virtual ~Service() = default;

    // When a layout's instances are there, and before any event has heard of them. Not after loading a save.
    virtual void beginLayout(Runtime& /*runtime*/) {}
    // Before and after the instances' own turn in each phase.
    virtual void before(Runtime& /*runtime*/, Phase /*phase*/) {}
    virtual void after(Runtime& /*runtime*/, Phase /*phase*/) {}
    // When Runtime::input has taken it, and before the triggers of the keyboard and the mouse.
    virtual void take(Runtime& /*runtime*/, const InputEvent& /*event*/) {}
    // Only if it has put itself in Runtime::destructionWatchers. After "On destroyed".
    virtual void noteDestroyed(Runtime& /*runtime*/, Instance /*instance*/) {}

    // All of its state that cannot be worked out again. It is hashed, and goes into saved games.
    virtual Data saved() const { return {}; }
    // When a save is loaded, after the world. `saved` may be null, or from before the project was changed.
    virtual void restore(Runtime& /*runtime*/, const Data& /*saved*/) {}
    // For one that keeps what a save leaves alone, such as what the player's hands are doing. When an edit rebuilds the
    // game, `restore` is called on this, and not on a new one.
    virtual std::unique_ptr<Service> carriedOver() const { return nullptr; }
    // The host has missed its requests, as after a rewind, and must hear again of whatever is going on.
    virtual void greetHost(Runtime& /*runtime*/) {}
};

// One that holds only what can be worked out again. Any other is copied into checkpoints, and so may keep a pointer
// only if `beginLayout` renews it.
class CacheService : public Service {};

// Its address stands for the type.
template <class T>
inline constexpr char kServiceType = 0;

} // namespace topple
