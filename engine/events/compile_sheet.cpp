#include "engine/events/compile_sheet.h"

#include "engine/events/compile_expression.h"
#include "engine/events/steps.h"
#include "eventsheets/check_sheet.h"

namespace topple {
namespace {

// What a trigger's handler must repeat from the events above it.
struct Ancestry {
    std::vector<CompiledInstruction> instructions;
    std::vector<VariableSlot> locals;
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

    CompiledInstruction compileInstruction(const CheckedEvent& event, const CheckedInstruction& instruction) {
        const Instruction& source = *instruction.source;
        InstructionBinding binding{symbols_, runtime_.state, source.id,
                                   instanceSourceOf(*instruction.object, instruction.behavior, runtime_),
                                   source.isInverted};
        for (const CheckedArgument& argument : instruction.arguments)
            binding.arguments.push_back(compileArgument(argument, *instruction.object, symbols_, runtime_));
        CompiledInstruction compiled = codeOf(instruction).compile(binding);
        (compiled.loop ? compiled.loop->source : compiled.step->source) = sourceOf(event, source.id);
        return compiled;
    }

    CompiledInstruction compileReset(const CheckedEvent& event) {
        const VariableSlot slot = runtime_.state.slotFor(*event.declared);
        CompiledInstruction reset = stepFrom(
            [slot, initial = event.declared->initial](Runtime& runtime) { runtime.state.assign(slot, initial); });
        reset.step->source = sourceOf(event);
        return reset;
    }

    std::vector<Block> compileEvents(const std::vector<CheckedEvent>& events, Ancestry ancestry) {
        for (const CheckedEvent& event : events) {
            if (isResetLocal(event)) {
                ancestry.instructions.push_back(compileReset(event));
                ancestry.locals.push_back(runtime_.state.slotFor(*event.declared));
                declaredLocals_.push_back(ancestry.locals.back());
            }
        }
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

    Block compileBlock(const CheckedEvent& event, const Ancestry& ancestry) {
        Block block;
        for (const CheckedInstruction& condition : event.conditions)
            if (!condition.source->isDisabled && !condition.hasRole(InstructionRole::Trigger))
                block.instructions.push_back(compileInstruction(event, condition));
        if (!event.children.empty()) {
            Ancestry below = ancestry;
            below.instructions.insert(below.instructions.end(), block.instructions.begin(), block.instructions.end());
            block.children = compileEvents(event.children, std::move(below));
        }
        for (const CheckedInstruction& action : event.actions)
            if (!action.source->isDisabled)
                block.instructions.push_back(compileInstruction(event, action));
        return block;
    }

    void compileHandler(const CheckedEvent& event, const CheckedInstruction& trigger, const Ancestry& ancestry) {
        const size_t localsBefore = declaredLocals_.size();
        TriggerHandler handler{codeOf(trigger).cause, compileBlock(event, {}), ancestry.locals};
        handler.locals.insert(handler.locals.end(), declaredLocals_.begin() + static_cast<std::ptrdiff_t>(localsBefore),
                              declaredLocals_.end());
        std::vector<CompiledInstruction>& instructions = handler.block.instructions;
        instructions.insert(instructions.begin(), compileInstruction(event, trigger));
        instructions.insert(instructions.begin(), ancestry.instructions.begin(), ancestry.instructions.end());
        (trigger.object->hasInstances() ? result_.handlersByType[trigger.object->index] : result_.otherHandlers)
            .push_back(std::move(handler));
    }

    const Sheet& sheet_;
    const Symbols& symbols_;
    Runtime& runtime_;
    CompiledSheet result_;
    std::vector<VariableSlot> declaredLocals_;
};

} // namespace

Program compileProgram(const Project& project, const Symbols& symbols, Runtime& runtime) {
    for (const VariableSymbol& global : symbols.globals)
        runtime.state.slotFor(global);
    Program program;
    for (const Shared<Sheet>& sheet : project.sheets)
        program.sheets.push_back(SheetCompiler(*sheet, symbols, runtime).compile());
    return program;
}

} // namespace topple
