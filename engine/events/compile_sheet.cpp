#include "engine/events/compile_sheet.h"

#include "engine/events/any_of.h"
#include "engine/events/compile_expression.h"
#include "engine/events/compile_step.h"
#include "engine/events/steps.h"
#include "engine/events/waits.h"
#include "eventsheets/check_sheet.h"

namespace topple {

namespace {

// What a trigger's handler must repeat from above it: the events, and the local variables that are reset among them.
using Ancestry = std::vector<const CheckedEvent*>;

bool isResetLocal(const CheckedEvent& event) {
    return event.declared != nullptr && event.declared->lifetime == VariableSymbol::Lifetime::Local;
}

bool isLiveTrigger(const CheckedInstruction& condition) {
    return !condition.source->isDisabled && condition.hasRole(InstructionRole::Trigger);
}

// An OR block with triggers runs in its turn too, if it has other conditions.
bool runsInItsTurn(const CheckedEvent& event) {
    const auto isPolled = [](const CheckedInstruction& each) {
        return !each.source->isDisabled && !isLiveTrigger(each);
    };
    return event.conditionWithRole(InstructionRole::Trigger) == nullptr ||
           (event.source->isAny && std::any_of(event.conditions.begin(), event.conditions.end(), isPolled));
}

class SheetCompiler {
public:
    SheetCompiler(const Sheet& sheet, const Symbols& symbols, Runtime& runtime, Program& program)
        : sheet_(sheet), symbols_(symbols), runtime_(runtime), program_(program) {}

    CompiledSheet compile() {
        result_.listeners.resize(runtime_.world.tables().size() + 1);
        checkSheetInParts(sheet_, symbols_, [this](const std::vector<CheckedEvent>& events) {
            for (Block& block : compileEvents(events, {}))
                result_.events.push_back(std::move(block));
        });
        for (std::vector<CompiledSheet::Listener>& listeners : result_.listeners)
            std::stable_partition(listeners.begin(), listeners.end(), [this](CompiledSheet::Listener each) {
                return result_.handlers[each.handler].self.index < runtime_.world.tables().size();
            });
        return std::move(result_);
    }

private:
    CompiledInstruction placed(CompiledInstruction compiled, const CheckedEvent& event) const {
        StepSource& source = compiled.source();
        source.sheet = sheet_.id;
        source.event = event.source->id;
        source.eventNumber = event.number;
        return compiled;
    }

    void noteInterests(const CheckedInstruction& instruction) {
        const std::optional<Pickable> other = otherOf(instruction);
        if (instruction.source->isCall() || codeOf(instruction).cause == nullptr || !other)
            return;
        for (const InstanceSource::Member& ours : instanceSourceOf(*instruction.object, nullptr, runtime_).members)
            for (const Table* theirs : runtime_.world.roster(*other).members)
                program_.interests.push_back(
                    {codeOf(instruction).cause, ours.table->blueprint().type, theirs->blueprint().type});
    }

    // The copy of a condition that a trigger below it tests has a memory of its own, and so spoils nothing.
    CompiledInstruction compileInstruction(const CheckedEvent& event, const CheckedInstruction& instruction,
                                           InstructionId forTrigger = {}) {
        const InstructionId stateKey{instruction.source->id.bits ^ scramble(forTrigger.bits)};
        noteInterests(instruction);
        return placed(compileStep(instruction, {symbols_, stateKey, function_}, runtime_), event);
    }

    CompiledInstruction compileReset(const CheckedEvent& event) {
        const VariableSlot slot = resetLocals_.emplace_back(runtime_.state.slotFor(*event.declared));
        if (slot.type == ValueType::Number)
            return placed(assignVariableStep(slot, {constantNumber(event.declared->initial.number())}), event);
        return placed(stepFrom([slot, initial = event.declared->initial](Runtime& runtime) {
                          runtime.state.assign(slot, initial);
                      }),
                      event);
    }

    std::vector<VariableSlot> localsResetSince(size_t count) const {
        return {resetLocals_.begin() + static_cast<std::ptrdiff_t>(count), resetLocals_.end()};
    }

    std::vector<Block> compileEvents(const std::vector<CheckedEvent>& events, Ancestry ancestry) {
        for (const CheckedEvent& event : events) {
            // Even one that nothing uses, or watching it would add to the state.
            if (event.declared != nullptr)
                runtime_.state.slotFor(*event.declared);
            if (isResetLocal(event))
                ancestry.push_back(&event);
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
            if (std::optional<Block> block = compileEvent(event, ancestry)) {
                if (!std::exchange(followsNothing, false))
                    block->role = Block::Role::Else;
                blocks.push_back(std::move(*block));
            }
        }
        return blocks;
    }

    // Gives what runs in its turn, if anything does.
    std::optional<Block> compileEvent(const CheckedEvent& event, const Ancestry& ancestry) {
        if (event.source->kind == EventKind::Include)
            return compileInclude(event, ancestry);
        if (event.source->kind == EventKind::Function) {
            compileFunction(event, ancestry);
            return std::nullopt;
        }
        for (const CheckedInstruction& condition : event.conditions)
            if (isLiveTrigger(condition))
                compileHandler(event, condition, ancestry);
        if (!runsInItsTurn(event))
            return std::nullopt;
        Block block{event.source->kind == EventKind::Group ? Block::Role::Group : Block::Role::Event};
        addConditions(block, event);
        addBody(block, event, ancestry);
        return block;
    }

    VariableSlot switchOf(const CheckedEvent& group) {
        const GroupSymbol* first =
            group.source->name.empty() ? nullptr : findNamed(symbols_.groups, group.source->name);
        return runtime_.state.slotFor(first != nullptr ? *first
                                                       : GroupSymbol{{}, group.source->isActive, group.source->id});
    }

    void addConditions(Block& block, const CheckedEvent& event, InstructionId forTrigger = {}) {
        if (event.source->kind == EventKind::Group)
            block.instructions.push_back(placed(testStep(readVariable(switchOf(event)).number, false), event));
        std::vector<Alternative> alternatives;
        for (const CheckedInstruction& condition : event.conditions) {
            if (condition.source->isDisabled || isLiveTrigger(condition))
                continue;
            CompiledInstruction compiled = compileInstruction(event, condition, forTrigger);
            if (!event.source->isAny || condition.hasRole(InstructionRole::Else))
                block.instructions.push_back(std::move(compiled));
            else
                alternatives.push_back({std::move(compiled), condition.object->hasInstances()
                                                                 ? std::optional(Pickable(condition.object->index))
                                                                 : std::nullopt});
        }
        if (!alternatives.empty())
            block.instructions.push_back(placed(anyOf(std::move(alternatives)), event));
    }

    void addBody(Block& block, const CheckedEvent& event, Ancestry ancestry) {
        block.event = event.source->id;
        block.firstAction = block.instructions.size();
        for (const CheckedInstruction& action : event.actions) {
            if (action.source->isDisabled)
                continue;
            block.instructions.push_back(compileInstruction(event, action));
            const auto* pause = dynamic_cast<const Pause*>(block.instructions.back().loop.get());
            for (size_t index = block.firstAction;
                 pause != nullptr && pause->awaitsErrands && index < block.instructions.size(); ++index)
                block.instructions[index].source().isAwaited = true;
        }
        ancestry.push_back(&event);
        block.children = compileEvents(event.children, std::move(ancestry));
    }

    Block compileInclude(const CheckedEvent& event, const Ancestry& ancestry) {
        const auto named = std::find_if(symbols_.sheets.begin(), symbols_.sheets.end(),
                                        [&](const std::string& each) { return sameName(each, event.source->name); });
        CompiledSheet::Inclusion inclusion{static_cast<size_t>(named - symbols_.sheets.begin())};
        for (const CheckedEvent* above : ancestry)
            if (above->source->kind == EventKind::Group)
                inclusion.groups.push_back(switchOf(*above));
        result_.inclusions.push_back(inclusion);
        return {.role = Block::Role::Include, .includedSheet = inclusion.sheet, .event = event.source->id};
    }

    void compileFunction(const CheckedEvent& event, const Ancestry& ancestry) {
        function_ = symbols_.functionDeclaredBy(event.source->id);
        const size_t localsBefore = resetLocals_.size();
        Block block;
        for (const CheckedEvent* above : ancestry)
            addConditions(block, *above);
        addConditions(block, event);
        addBody(block, event, {});

        CompiledFunction& compiled = program_.functions[static_cast<size_t>(function_ - symbols_.functions.data())];
        compiled.block = std::move(block);
        compiled.copiesPicks = event.source->copiesPicks;
        compiled.locals = localsResetSince(localsBefore);
        function_ = nullptr;
    }

    void compileHandler(const CheckedEvent& event, const CheckedInstruction& trigger, const Ancestry& ancestry) {
        const size_t localsBefore = resetLocals_.size();
        Block block;
        for (const CheckedEvent* above : ancestry) {
            if (isResetLocal(*above))
                block.instructions.push_back(compileReset(*above));
            addConditions(block, *above, trigger.source->id);
        }
        // Another key must not set the conditions above going. But a computed one may depend on what they pick.
        const bool isComputed =
            std::any_of(trigger.arguments.begin(), trigger.arguments.end(), [](const CheckedArgument& each) {
                return each.expression && each.expression->kind != Expression::Kind::Text &&
                       each.expression->kind != Expression::Kind::Number;
            });
        block.instructions.insert(isComputed ? block.instructions.end() : block.instructions.begin(),
                                  compileInstruction(event, trigger));
        if (!event.source->isAny)
            addConditions(block, event);
        addBody(block, event, {});

        const InstanceSource self = instanceSourceOf(*trigger.object, trigger.behavior, runtime_);
        for (const InstanceSource::Member& member : self.members)
            listen(static_cast<size_t>(member.table->blueprint().type), member.base.component, codeOf(trigger).cause);
        if (!trigger.object->hasInstances())
            listen(runtime_.world.tables().size(), 0, codeOf(trigger).cause);
        result_.handlers.push_back(
            {codeOf(trigger).cause, std::move(block), localsResetSince(localsBefore), self.type, otherOf(trigger)});
    }

    // For the handler that is about to be added.
    void listen(size_t audience, size_t component, const Cause* cause) {
        result_.listeners[audience].push_back({result_.handlers.size(), component});
        if (std::vector<const Cause*>& heard = program_.causes[audience];
            std::find(heard.begin(), heard.end(), cause) == heard.end())
            heard.push_back(cause);
    }

    const Sheet& sheet_;
    const Symbols& symbols_;
    Runtime& runtime_;
    Program& program_;
    CompiledSheet result_;
    const FunctionSymbol* function_ = nullptr; // The one that is being compiled.
    std::vector<VariableSlot> resetLocals_;    // One for each reset compiled so far.
};

void addResumePoints(const Block& block, Program& program) {
    for (size_t index = block.firstAction; index < block.instructions.size(); ++index)
        if (const auto* pause = dynamic_cast<const Pause*>(block.instructions[index].loop.get()))
            program.resumePoints.emplace(pause->id, ResumePoint{&block, index + 1, pause->parameters});
    for (const Block& child : block.children)
        addResumePoints(child, program);
}

} // namespace

Program compileProgram(const Project& project, const Symbols& symbols, Runtime& runtime) {
    for (const size_t index : orderByName(symbols.globals))
        runtime.state.slotFor(symbols.globals[index]);
    for (const GroupSymbol& group : symbols.groups)
        if (findNamed(symbols.groups, group.name) == &group)
            runtime.state.slotFor(group);

    Program program;
    program.causes.resize(runtime.world.tables().size() + 1);
    for (const FunctionSymbol& function : symbols.functions) {
        CompiledFunction& compiled = program.functions.emplace_back();
        for (const VariableSymbol& parameter : function.parameters)
            compiled.parameters.push_back(runtime.state.slotFor(parameter));
    }
    for (const Shared<Sheet>& sheet : project.sheets)
        program.sheets.push_back(SheetCompiler(*sheet, symbols, runtime, program).compile());

    for (const CompiledSheet& sheet : program.sheets) {
        for (const Block& block : sheet.events)
            addResumePoints(block, program);
        for (const TriggerHandler& handler : sheet.handlers)
            addResumePoints(handler.block, program);
    }
    for (const CompiledFunction& function : program.functions)
        if (function.block)
            addResumePoints(*function.block, program);
    return program;
}

} // namespace topple
