#include "engine/events/compile_sheet.h"

#include "engine/events/compile_expression.h"
#include "engine/events/steps.h"
#include "eventsheets/check_sheet.h"

namespace topple {
namespace {

// What a trigger's handler must repeat from the events above it.
struct Ancestry {
    std::vector<const CheckedEvent*> events; // The blocks, and the local variables that are reset among them.
};

class SheetCompiler {
public:
    SheetCompiler(const Sheet& sheet, const Symbols& symbols, Runtime& runtime)
        : sheet_(sheet), symbols_(symbols), runtime_(runtime) {}

    CompiledSheet compile() {
        result_.handlersByType.resize(runtime_.world.tables().size());
        result_.events = compileEvents(checkSheet(sheet_, symbols_), {});
        return std::move(result_);
    }

private:
    static const InstructionCode& codeOf(const CheckedInstruction& instruction) {
        return static_cast<const InstructionCode&>(*instruction.descriptor->implementation);
    }

    static bool isResetLocal(const CheckedEvent& event) {
        return event.declared != nullptr && event.declared->lifetime == VariableSymbol::Lifetime::Local;
    }

    StepSource sourceOf(const CheckedEvent& event, InstructionId instruction = {}) const {
        const Message number(TR("Checker", "event {0}"), std::to_string(event.number));
        return {{.sheet = sheet_.id, .event = event.source->id, .instruction = instruction},
                event.number > 0 ? Message(TR("Checker", "{0}, {1}"), sheet_.name, number) : Message(sheet_.name)};
    }

    // The copy of a condition that a trigger below it tests has a memory of its own, and so spoils nothing.
    CompiledInstruction compileInstruction(const CheckedEvent& event, const CheckedInstruction& instruction,
                                           InstructionId forTrigger = {}) {
        const Instruction& source = *instruction.source;
        const InstructionId stateKey{source.id.bits ^ scramble(forTrigger.bits)};
        InstructionBinding binding{symbols_, runtime_.state, stateKey,
                                   instanceSourceOf(*instruction.object, instruction.behavior, runtime_),
                                   source.isInverted};
        for (const CheckedArgument& argument : instruction.arguments)
            binding.arguments.push_back(compileArgument(argument, *instruction.object, symbols_, runtime_));
        CompiledInstruction compiled = codeOf(instruction).compile(binding);
        if (codeOf(instruction).cause != nullptr && instruction.object->hasInstances() &&
            !instruction.arguments.empty() && instruction.arguments[0].object != nullptr)
            result_.interests.push_back({codeOf(instruction).cause, binding.self.type, binding.arguments[0].object});
        (compiled.loop ? compiled.loop->source : compiled.step->source) = sourceOf(event, source.id);
        return compiled;
    }

    CompiledInstruction compileReset(const CheckedEvent& event) {
        const VariableSlot slot = resetLocals_.emplace_back(runtime_.state.slotFor(*event.declared));
        CompiledInstruction reset = stepFrom(
            [slot, initial = event.declared->initial](Runtime& runtime) { runtime.state.assign(slot, initial); });
        reset.step->source = sourceOf(event);
        return reset;
    }

    std::vector<Block> compileEvents(const std::vector<CheckedEvent>& events, Ancestry ancestry) {
        for (const CheckedEvent& event : events)
            if (isResetLocal(event))
                ancestry.events.push_back(&event);
        std::vector<Block> blocks;
        // An Else depends on the event before it: it cannot run after a faulty one, and always does after a disabled
        // one.
        bool followsFault = false;
        bool followsNothing = true;
        for (const CheckedEvent& event : events) {
            if (isResetLocal(event))
                blocks.push_back({Block::Role::Declaration, {compileReset(event)}});
            if (event.number == 0)
                continue;
            const bool isElse = event.conditionWithRole(InstructionRole::Else) != nullptr;
            followsFault = (isElse && followsFault) || (!event.source->isDisabled && event.isFaulty());
            followsNothing = followsNothing || !isElse;
            if (followsFault || event.source->isDisabled)
                continue;
            if (const CheckedInstruction* trigger = event.conditionWithRole(InstructionRole::Trigger)) {
                compileHandler(event, *trigger, ancestry);
                continue;
            }
            blocks.push_back(compileBlock(event, ancestry));
            blocks.back().role = followsNothing ? Block::Role::Event : Block::Role::Else;
            followsNothing = false;
        }
        return blocks;
    }

    void addConditions(std::vector<CompiledInstruction>& instructions, const CheckedEvent& event,
                       InstructionId forTrigger = {}) {
        for (const CheckedInstruction& condition : event.conditions)
            if (!condition.source->isDisabled && !condition.hasRole(InstructionRole::Trigger))
                instructions.push_back(compileInstruction(event, condition, forTrigger));
    }

    Block compileBlock(const CheckedEvent& event, Ancestry ancestry) {
        Block block;
        addConditions(block.instructions, event);
        for (const CheckedInstruction& action : event.actions)
            if (!action.source->isDisabled)
                block.instructions.push_back(compileInstruction(event, action));
        ancestry.events.push_back(&event);
        block.children = compileEvents(event.children, std::move(ancestry));
        return block;
    }

    void compileHandler(const CheckedEvent& event, const CheckedInstruction& trigger, const Ancestry& ancestry) {
        const size_t localsBefore = resetLocals_.size();
        std::vector<CompiledInstruction> opening;
        for (const CheckedEvent* above : ancestry.events) {
            if (isResetLocal(*above))
                opening.push_back(compileReset(*above));
            addConditions(opening, *above, trigger.source->id);
        }
        // Another key must not set the conditions above going. But a computed one may depend on what they pick.
        const bool isComputed = std::any_of(trigger.arguments.begin(), trigger.arguments.end(),
                                            [](const CheckedArgument& each) { return each.expression.has_value(); });
        opening.insert(isComputed ? opening.end() : opening.begin(), compileInstruction(event, trigger));

        TriggerHandler handler{codeOf(trigger).cause, compileBlock(event, {})};
        handler.block.instructions.insert(handler.block.instructions.begin(), opening.begin(), opening.end());
        handler.locals.assign(resetLocals_.begin() + static_cast<std::ptrdiff_t>(localsBefore), resetLocals_.end());
        (trigger.object->hasInstances() ? result_.handlersByType[trigger.object->index] : result_.otherHandlers)
            .push_back(std::move(handler));
    }

    const Sheet& sheet_;
    const Symbols& symbols_;
    Runtime& runtime_;
    CompiledSheet result_;
    std::vector<VariableSlot> resetLocals_; // One for each reset compiled so far.
};

} // namespace

Program compileProgram(const Project& project, const Symbols& symbols, Runtime& runtime) {
    for (const size_t index : orderByName(symbols.globals))
        runtime.state.slotFor(symbols.globals[index]);
    Program program;
    for (const Shared<Sheet>& sheet : project.sheets)
        program.sheets.push_back(SheetCompiler(*sheet, symbols, runtime).compile());
    return program;
}

} // namespace topple
