#include "model/check_picking.h"

#include <set>

namespace topple {

namespace {

using ObjectSet = std::set<const ObjectSymbol*>;

bool isPlayed(const CheckedInstruction& instruction) {
    return !instruction.source->isDisabled && instruction.descriptor != nullptr && !instruction.source->isCall();
}

bool isCreation(const CheckedInstruction& action) {
    return action.behavior == nullptr && (action.descriptor->id == "create" || action.descriptor->id == "spawn");
}

// Null for an instruction that has no such parameter.
const ObjectSymbol* objectArgumentOf(const CheckedInstruction& instruction) {
    for (const CheckedArgument& argument : instruction.arguments)
        if (argument.object != nullptr)
            return argument.object;
    return nullptr;
}

ObjectSet objectsPickedBy(const CheckedInstruction& condition) {
    ObjectSet objects{condition.object->hasInstances() ? condition.object : nullptr, objectArgumentOf(condition)};
    objects.erase(nullptr);
    return objects;
}

// Those that some of its conditions pick and others do not.
ObjectSet objectsAtRiskIn(const CheckedEvent& orBlock) {
    std::map<const ObjectSymbol*, size_t> counts;
    size_t conditionCount = 0;
    for (const CheckedInstruction& condition : orBlock.conditions) {
        if (!isPlayed(condition) || condition.hasRole(InstructionRole::Else))
            continue;
        ++conditionCount;
        // A trigger that did not fire is not tested, so it leaves its object as it was.
        for (const ObjectSymbol* object :
             condition.hasRole(InstructionRole::Trigger) ? ObjectSet() : objectsPickedBy(condition))
            ++counts[object];
    }
    ObjectSet atRisk;
    for (const auto& [object, count] : counts)
        if (count < conditionCount)
            atRisk.insert(object);
    return atRisk;
}

class PickingChecker {
public:
    explicit PickingChecker(const Reporter& sheet) : sheet_(sheet) {}

    // What holds for an event because of those that it stands in.
    struct Above {
        bool isTop = true;
        ObjectSet mayBeNone;                  // After an OR block.
        ObjectSet unpickable;                 // Made by an earlier branch of the same top-level event.
        const ObjectSymbol* eachOf = nullptr; // The object of the innermost For each.
    };

    // Gives what these events create.
    ObjectSet check(const std::vector<CheckedEvent>& events, const Above& above) const {
        ObjectSet created;
        ObjectSet createdBeforeChain;
        for (const CheckedEvent& event : events) {
            if (event.source->isDisabled || !event.source->holdsEvents())
                continue;
            // An Else never runs after the events of its chain.
            if (event.conditionWithRole(InstructionRole::Else) == nullptr)
                createdBeforeChain = created;
            Above here = above;
            here.unpickable.insert(createdBeforeChain.begin(), createdBeforeChain.end());
            here.isTop = above.isTop && event.source->kind == EventKind::Group;
            checkConditions(event, here);
            ObjectSet made = checkActions(event, here);
            made.merge(check(event.children, here));
            if (!above.isTop)
                created.merge(made);
        }
        return created;
    }

private:
    void checkConditions(const CheckedEvent& event, Above& here) const {
        for (const CheckedInstruction& condition : event.conditions) {
            if (!isPlayed(condition))
                continue;
            const ObjectSymbol* argument = objectArgumentOf(condition);
            if (condition.descriptor->id == "pick-all")
                here.mayBeNone.erase(argument);
            if (condition.hasRole(InstructionRole::Loop) && argument != nullptr) {
                here.eachOf = argument;
                if (here.unpickable.contains(argument))
                    warn(
                        event, condition,
                        {TR("Checker",
                            "This leaves out the {0} created just above: a new instance cannot be picked until its top-level event has ended. Move the loop to an event of its own."),
                         argument->name});
            }
            if (condition.descriptor->id == "trigger-once" && !condition.object->hasInstances() &&
                here.eachOf != nullptr)
                warnOfTriggerOnce(event, condition, here.eachOf->name);
        }
        if (event.source->isAny)
            here.mayBeNone.merge(objectsAtRiskIn(event));
    }

    ObjectSet checkActions(const CheckedEvent& event, Above& here) const {
        ObjectSet created;
        for (const CheckedInstruction& action : event.actions) {
            if (!isPlayed(action))
                continue;
            if (here.mayBeNone.erase(action.object) > 0)
                warn(
                    event, action,
                    {TR("Checker",
                        "When the OR block runs because of a condition that is not about {0}, no {0} is picked, and this does nothing. Use an event for each condition, or “Pick all” in a sub-event."),
                     action.object->name});
            if (isCreation(action)) {
                created.insert(objectArgumentOf(action));
                here.mayBeNone.erase(objectArgumentOf(action));
                here.unpickable.erase(objectArgumentOf(action));
            }
            if (action.descriptor->id.starts_with("wait"))
                here.unpickable.clear();
        }
        return created;
    }

    void warnOfTriggerOnce(const CheckedEvent& event, const CheckedInstruction& condition,
                           const std::string& object) const {
        warn(event, condition,
             {TR("Checker", "System's “Trigger once” counts for the whole event, and not for each {0}."), object});
        const auto edit = [place = sheet_.problems.back().place, object](Project& draft) {
            Sheet* sheet = editById(draft.sheets, place.sheet);
            Event* edited = sheet != nullptr ? editEvent(*sheet, place.event) : nullptr;
            if (Instruction* instruction = edited != nullptr ? findInstruction(*edited, place.instruction) : nullptr)
                instruction->object = object;
            return Status();
        };
        sheet_.problems.back().remedy = Remedy{{TR("Checker", "Trigger once for each {0}"), object}, edit};
    }

    void warn(const CheckedEvent& event, const CheckedInstruction& instruction, Message cause) const {
        Reporter report = sheet_.within({TR("Checker", "event {0}"), std::to_string(event.number)})
                              .within(instruction.descriptor->name);
        report.about.place.event = event.source->id;
        report.about.place.instruction = instruction.source->id;
        report.add(Severity::Warning, std::move(cause));
    }

    const Reporter& sheet_;
};

} // namespace

void checkPicking(const Reporter& sheet, const std::vector<CheckedEvent>& events) {
    PickingChecker(sheet).check(events, {});
}

} // namespace topple
