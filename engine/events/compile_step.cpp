#include "engine/events/compile_step.h"

#include "engine/events/compile_expression.h"
#include "engine/events/functions.h"
#include "eventsheets/functions_kind.h"

namespace topple {
namespace {

CompiledInstruction compileCall(const FunctionLink& link, const InstructionBinding& binding) {
    std::vector<Operand> values;
    values.reserve(binding.arguments.size());
    for (const BoundArgument& argument : binding.arguments)
        values.push_back(argument.value);
    return callStep(link.index, std::move(values));
}

void describeStep(StepSource& source, const CheckedInstruction& instruction) {
    using Part = StepSource::Part;
    source.instruction = instruction.source->id;
    source.part = instruction.descriptor->isCondition() ? Part::Condition : Part::Action;
    if (instruction.hasRole(InstructionRole::Trigger))
        source.part = Part::Trigger;
    if (instruction.object->hasInstances())
        source.subjects = {Pickable(instruction.object->index), otherOf(instruction)};
    else
        source.subjects = {otherOf(instruction)};
}

} // namespace

CompiledInstruction compileStep(const CheckedInstruction& instruction, const StepContext& context, Runtime& runtime) {
    InstructionBinding binding{.symbols = context.symbols,
                               .state = runtime.state,
                               .id = context.stateKey,
                               .self = instanceSourceOf(*instruction.object, instruction.behavior, runtime),
                               .isInverted = instruction.source->isInverted,
                               .function = context.function};
    binding.arguments.reserve(instruction.arguments.size());
    for (const CheckedArgument& argument : instruction.arguments)
        binding.arguments.push_back(compileArgument(argument, *instruction.object, context.symbols, runtime));

    const auto* link = dynamic_cast<const FunctionLink*>(instruction.descriptor->implementation.get());
    CompiledInstruction compiled = link != nullptr ? compileCall(*link, binding) : codeOf(instruction).compile(binding);
    describeStep(compiled.source(), instruction);
    return compiled;
}

const InstructionCode& codeOf(const CheckedInstruction& instruction) {
    return static_cast<const InstructionCode&>(*instruction.descriptor->implementation);
}

std::optional<Pickable> otherOf(const CheckedInstruction& instruction) {
    const bool namesOne = !instruction.arguments.empty() && instruction.arguments[0].object != nullptr;
    return namesOne ? std::optional(Pickable(instruction.arguments[0].object->index)) : std::nullopt;
}

} // namespace topple
