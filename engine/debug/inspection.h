#pragma once

#include "engine/game.h"
#include "eventsheets/descriptors.h"

// What a debugger shows of a game. None of it changes the game, and all of it can be used at a stop.
namespace topple {

struct InspectedValue {
    Message label;
    Phrase help;
    Data value;             // A number, a text or a flag. For a choice, its id.
    std::string expression; // Reads it. Empty if there is none.
    // The action that sets it, but for the new value, which is this parameter. Null if it cannot be changed.
    const ParameterDescriptor* parameter = nullptr;
    Tweak setter;

    // From a flag, a choice's id, a text, or for a number an expression.
    Tweak tweakTo(const Data& wanted) const;
};

struct InspectedGroup {
    Message title;
    std::vector<InspectedValue> values;
    bool isSecondary = false; // What can be read but not set, and is seldom wanted.
};

struct InspectedObject {
    static constexpr size_t kMostListed = 200;

    ObjectId id;
    std::string name;
    size_t count = 0;
    std::vector<std::uint64_t> uids;
};

std::vector<InspectedObject> inspectObjects(Game& game);
// The global variables, and before them the local ones of the event at which the game has stopped.
std::vector<InspectedGroup> inspectVariables(Game& game, EventId stoppedAt);
// Empty if it is gone.
std::vector<InspectedGroup> inspectInstance(Game& game, std::uint64_t uid);

} // namespace topple
