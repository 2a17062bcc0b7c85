#pragma once

#include "tests/support/projects.h"

namespace topple {

struct GameRecipe {
    // As in a ProjectSketch. Every object has the variable "v".
    std::string objects;
    std::string settings;
    std::vector<std::string> owners; // Whose instructions are drawn on, such as "System" or "Ball.Physics".
    std::vector<std::string> numbers;
    // By parameter id: what is given most of the time. For a filter or an assembly, always.
    std::map<std::string, std::vector<Data>> arguments;
    std::set<std::string> leftOut; // Instruction ids.
    std::string gate;              // A condition for every top-level event, as JSON.
    size_t instanceCount = 60;
    size_t eventCount = 25;
    size_t expressionDepth = 3;
    bool favorsTriggers = false;
};

// Writes a valid game out of everything in the catalogue, so a new instruction is covered as soon as it is declared.
Project writeGame(std::uint64_t seed, const GameRecipe& recipe);

} // namespace topple
