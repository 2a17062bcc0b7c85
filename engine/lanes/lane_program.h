#pragma once

#include "engine/events/nodes.h"

// Events that run for a whole batch of passes or instances at once: each step for all lanes, and then the next. What
// differs between lanes, but is in no column, is in a register. LanePlan makes sure that the order cannot be seen.
namespace topple {

using Register = size_t; // Among Scratch::registers.
using LaneAction = std::function<void(Runtime& runtime, const Batch& batch)>;

struct LaneStep {
    enum class Kind {
        Keep,   // Drops the lanes whose value fails, until its block ends.
        Assign, // Puts the value into the target.
        Act,
        Block,
    };

    Kind kind = Kind::Block;
    NumberPtr value;
    bool isInverted = false;
    Register target = 0;
    LaneAction act;
    std::vector<LaneStep> steps;
    bool picksAll = false; // As a function does.
    const StepSource* source = nullptr;
};

// Gives the lanes that came through all of them.
Batch runLaneSteps(Runtime& runtime, const std::vector<LaneStep>& steps, Batch batch, Survivors& room);
void runLaneBlock(Runtime& runtime, const LaneStep& block, const Batch& batch);

// A variable is changed when a batch is over, lane by lane, so that sums are rounded as they would be pass by pass.
struct LaneSum {
    size_t variable = 0;
    std::vector<Register> amounts; // One for each action that adds to it.
};
struct LaneAssignment {
    size_t variable = 0;
    Register value = 0;
    Register isAssigned = 0;
};

// What a loop's index counts through.
struct LoopRange {
    double passes = 0;
    double first = 0;
    double step = 1;
};

struct LaneProgram {
    std::vector<LaneStep> steps;
    std::vector<std::function<bool(const Runtime&)>> guards; // All must hold when it begins.
    size_t registerCount = 0;
    std::optional<Register> loopIndex;
    std::vector<LaneSum> sums;
    std::vector<LaneAssignment> assignments;

    void runPasses(Runtime& runtime, const LoopRange& range) const;
    // For each picked instance. If it narrows, those that came through are left picked.
    void runInstances(Runtime& runtime, Pickable type, bool narrows) const;
};

} // namespace topple
