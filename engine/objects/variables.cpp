#include "engine/events/declare.h"
#include "engine/objects/kinds.h"

namespace topple {
namespace {

using Assign = CompiledInstruction (*)(const InstructionBinding& binding, Operand value);

// In place, so that a long text can be built piece by piece.
CompiledInstruction appendStep(VariableSlot slot, TextPtr piece) {
    return stepFrom([index = slot.index, piece = std::move(piece)](Runtime& runtime) {
        const std::string more = piece->value(runtime);
        Runtime::requireTextFits(runtime.state.texts[index].size() + more.size());
        runtime.noteGrowth(more.size());
        runtime.state.texts[index] += more;
    });
}

void declareChanges(KindBuilder& kind, ParameterKind variableKind, Assign assign) {
    const auto variable = parameter::variable(variableKind);
    const Phrase value = TR("Parameters", "Value");
    kind.custom(InstructionRole::Action,
                {"set", TR("Variables", "Set variable"), TR("Variables", "Set {variable} to {value}"),
                 TR("Variables", "Gives a variable a new value.")},
                Parameters(variable, parameter::numberOrText("value", value)),
                [assign](const InstructionBinding& binding) { return assign(binding, binding.arguments[1].value); });
    kind.custom(InstructionRole::Action,
                {"add", TR("Variables", "Add to variable"), TR("Variables", "Add {value} to {variable}"),
                 TR("Variables", "Makes a number bigger, or adds to the end of a text.")},
                Parameters(variable, parameter::numberOrText("value", value, "1")),
                [assign, variableKind](const InstructionBinding& binding) {
                    const Operand& old = binding.arguments[0].value;
                    const Operand& more = binding.arguments[1].value;
                    if (old.text && variableKind == ParameterKind::ChangedVariable)
                        return appendStep(binding.arguments[0].variable, asText(more));
                    return assign(binding, old.text ? binary(Operator::And, old, more)
                                                    : binary(Operator::Add, old, {asNumber(more)}));
                });
    kind.custom(InstructionRole::Action,
                {"subtract", TR("Variables", "Subtract from variable"),
                 TR("Variables", "Subtract {value} from {variable}"), TR("Variables", "Makes a number smaller.")},
                Parameters(variable, parameter::numberOrText("value", value, "1")),
                [assign](const InstructionBinding& binding) {
                    return assign(binding, binary(Operator::Subtract, {asNumber(binding.arguments[0].value)},
                                                  {asNumber(binding.arguments[1].value)}));
                });
    kind.custom(InstructionRole::Action,
                {"toggle", TR("Variables", "Toggle variable"), TR("Variables", "Toggle {variable}"),
                 TR("Variables", "Turns yes into no, and no into yes.")},
                Parameters(variable), [assign](const InstructionBinding& binding) {
                    return assign(binding,
                                  binary(Operator::Equal, {asNumber(binding.arguments[0].value)}, {constantNumber(0)}));
                });
}

using Test = CompiledInstruction (*)(const InstructionBinding& binding, NumberPtr test);

void declareTests(KindBuilder& kind, ParameterKind variableKind, Test test) {
    const auto variable = parameter::variable(variableKind);
    kind.custom(
        InstructionRole::Test,
        {"compare-variable", TR("Variables", "Compare variable"), TR("Variables", "{variable} is {op} {value}"),
         TR("Variables", "Tests the value of a variable.")},
        Parameters(variable, parameter::comparison(), parameter::numberOrText("value", TR("Parameters", "Value"))),
        [test](const InstructionBinding& binding) {
            return test(binding, compared(binding.arguments[0].value, binding.number(1), binding.arguments[2].value));
        });
    kind.custom(InstructionRole::Test,
                {"is-variable-true", TR("Variables", "Variable is yes"), TR("Variables", "{variable} is yes"),
                 TR("Variables", "Tests a yes-or-no variable. Any number but 0 counts as yes.")},
                Parameters(variable), [test](const InstructionBinding& binding) {
                    return test(binding, asNumber(binding.arguments[0].value));
                });
}

CompiledInstruction compileResetGlobals(const InstructionBinding& binding) {
    std::vector<std::pair<VariableSlot, Data>> initial;
    initial.reserve(binding.symbols.globals.size());
    for (const VariableSymbol& global : binding.symbols.globals)
        initial.emplace_back(binding.state.slotFor(global), global.initial);
    return stepFrom([initial = std::move(initial)](Runtime& runtime) {
        for (const auto& [slot, value] : initial)
            runtime.state.assign(slot, value);
    });
}

} // namespace

void declareGlobalVariables(KindBuilder& system) {
    system.category(TR("Variables", "Variables"));
    declareTests(system, ParameterKind::Variable, [](const InstructionBinding& binding, NumberPtr test) {
        return testStep(std::move(test), binding.isInverted);
    });
    declareChanges(system, ParameterKind::ChangedVariable, [](const InstructionBinding& binding, Operand value) {
        return assignVariableStep(binding.arguments[0].variable, std::move(value));
    });
    system.custom(InstructionRole::Action,
                  {"reset-global-variables", TR("Variables", "Reset global variables"),
                   TR("Variables", "Reset global variables"),
                   TR("Variables", "Gives every global variable its first value again, as for a new game.")},
                  Parameters(), compileResetGlobals);
}

void declareInstanceVariables(KindBuilder& kind) {
    kind.category(TR("Variables", "Variables"));
    declareTests(kind, ParameterKind::InstanceVariable, [](const InstructionBinding& binding, NumberPtr test) {
        return filterStep(binding.self.type, std::move(test), binding.isInverted);
    });
    declareChanges(kind, ParameterKind::ChangedInstanceVariable, [](const InstructionBinding& binding, Operand value) {
        return assignColumnStep(binding.arguments[0], std::move(value));
    });
}

} // namespace topple
