#pragma once

#include "engine/lanes/lane_program.h"

namespace topple {

// Turns the passes of a loop, or one step's instances, into a LaneProgram. That is right only if no lane can see what
// another does. So a lane may change its own instance, and variables that it sets before it reads them or only adds to;
// and it may read whatever no lane changes. Steps and nodes describe themselves in those terms, or refuse.
class LanePlan {
public:
    // Both give null if anything refuses. `own` is what each lane has one instance of.
    static std::shared_ptr<const LaneProgram> ofStep(Runtime& runtime, const Step& step, Pickable own);
    static std::shared_ptr<const LaneProgram> ofLoop(Runtime& runtime, const RestOfEvent& rest,
                                                     std::optional<Pickable> own, std::string name);
    [[noreturn]] static void refuse();

    // These give expressions for lanes. As for NumberNode::forLanes, the last three may give null.
    NumberPtr number(const NumberPtr& node);
    std::vector<Operand> numbers(const std::vector<Operand>& operands);
    NumberPtr resultOfCall(size_t function, const std::vector<Operand>& arguments);
    NumberPtr column(const InstanceSource& source, size_t column);
    NumberPtr variable(size_t index);
    // Of the innermost loop, or of the one that has this name.
    NumberPtr loopIndex(const TextPtr& name);

    const World& world() const { return runtime_.world; }
    void requireOwn(const InstanceSource& source) const;
    // For an object that is only looked at, and whose picks are the same for every lane.
    void requireOther(Pickable type);
    // From here to the end of the event, its picks would differ between lanes.
    void narrowOther(Pickable type);
    void require(std::function<bool(const Runtime&)> guard) { program_.guards.push_back(std::move(guard)); }

    // These two take what is for lanes already; the others take ordinary expressions.
    void keepWhere(NumberPtr test, bool isInverted);
    void act(LaneAction action);
    void assign(size_t variable, const NumberPtr& value);
    void pickByUid(Pickable type, const NumberPtr& uid);
    void call(size_t function, const std::vector<Operand>& arguments);
    void setResult(const NumberPtr& result, bool leaves);

private:
    // What holds from a step on, until its event ends.
    struct Scope {
        bool hasOwnPicked = false;
        std::set<size_t> assigned; // Variables that every lane here has set.
        std::set<Pickable> narrowed;
    };
    struct Held {
        Register value = 0;
        std::optional<Register> isAssigned; // None for a function's own, which is gone with the call.
        bool isOwnUid = false;
    };
    struct Call {
        size_t function = 0;
        std::set<size_t> variables;
        Register result = 0;
        Register hasReturned = 0;
        bool mayHaveReturned = false;
        bool isInExpression = false; // It must then leave no trace.
    };

    LanePlan(Runtime& runtime, std::optional<Pickable> own) : runtime_(runtime), own_(own), scope_{own.has_value()} {}
    template <class Fill>
    std::shared_ptr<const LaneProgram> finished(Fill fill);

    bool isOwn(Pickable type) const;
    bool isOwnUid(const NumberPtr& node) const;
    void descend();
    Register newRegister();
    void add(LaneStep step);
    void addAssignment(Register target, NumberPtr value);
    void addToSum(size_t variable, const NumberPtr& amount);
    template <class Fill>
    LaneStep blockOf(Fill fill);
    void addEvent(const Block& block, size_t firstStep, std::optional<Register> hasRun);
    void addSubEvents(const std::vector<Block>& blocks);
    std::pair<LaneStep, Register> planCall(size_t function, const std::vector<Operand>& arguments, bool isInExpression);

    Runtime& runtime_;
    std::optional<Pickable> own_;
    std::optional<std::string> loopName_; // None for a step.
    LaneProgram program_;
    std::vector<LaneStep>* steps_ = &program_.steps; // Of the block that is being planned.
    const StepSource* source_ = nullptr;
    size_t stepCount_ = 0;
    size_t depth_ = 0;
    Scope scope_;
    std::map<size_t, Held> held_;
    std::set<size_t> readFromOutside_;
    std::vector<NumberPtr> ownUids_;
    std::vector<Call> calls_;
};

} // namespace topple
