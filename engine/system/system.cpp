#include "engine/catalogue_parts.h"
#include "engine/events/causes.h"
#include "engine/events/declare.h"
#include "engine/objects/kinds.h"
#include "engine/physics/instructions/physics_behavior.h"
#include "engine/system/system_parts.h"
#include "eventsheets/unconverted.h"

namespace topple {
namespace {

void declareGeneral(KindBuilder& system) {
    system.category(TR("System", "General"));
    system.trigger(cause::kLayoutStarted,
                   {"on-start-of-layout", TR("System", "On start of layout"), TR("System", "On start of layout"),
                    TR("System", "Runs once, before the layout's first frame.")});
    system.trigger(cause::kLayoutEnded,
                   {"on-end-of-layout", TR("System", "On end of layout"), TR("System", "On end of layout"),
                    TR("System", "Runs once, as the layout is left or restarted.")});
    system.custom(InstructionRole::Test,
                  {"every-frame", TR("System", "Every frame"), TR("System", "Every frame"),
                   TR("System", "Always true, so the actions run on each frame: 60 times a second.")},
                  Parameters(),
                  [](const InstructionBinding& binding) { return testStep(constantNumber(1), binding.isInverted); });
    system.custom(InstructionRole::Test,
                  {"compare", TR("System", "Compare two values"), TR("System", "{a} is {op} {b}"),
                   TR("System", "Compares any two values. It picks no instances.")},
                  Parameters(parameter::numberOrText("a", TR("System", "First value")), parameter::comparison(),
                             parameter::numberOrText("b", TR("System", "Second value"))),
                  [](const InstructionBinding& binding) {
                      return testStep(
                          compared(binding.arguments[0].value, binding.number(1), binding.arguments[2].value),
                          binding.isInverted);
                  });
    system.custom(
        InstructionRole::Test,
        {"is-between", TR("System", "Is between values"), TR("System", "{value} is between {low} and {high}"),
         TR("System", "True when a number lies in a range, its ends included.")},
        Parameters(parameter::number("value", TR("Parameters", "Value")),
                   parameter::number("low", TR("System", "Lowest")),
                   parameter::number("high", TR("System", "Highest"), "10")),
        [](const InstructionBinding& binding) {
            const auto isBetween = [](double value, double low, double high) { return low <= value && value <= high; };
            return testStep(pureFunction(isBetween, {{binding.number(0)}, {binding.number(1)}, {binding.number(2)}}),
                            binding.isInverted);
        });
    system.custom(
        InstructionRole::Test,
        {"is-true", TR("System", "Expression is true"), TR("System", "{value} is true"),
         TR("System", "True when an expression, such as Score > 10 & Lives > 0, is not 0. It picks no instances.")},
        Parameters(parameter::number("value", TR("Parameters", "Value"), "1")),
        [](const InstructionBinding& binding) { return testStep(binding.number(0), binding.isInverted); });
    system.condition(
        {"is-between-angles", TR("Objects", "Is between angles"),
         TR("System", "{angle} is between the angles {from} and {to}"),
         TR("System", "True when an angle lies in the arc going clockwise from the first angle to the second.")},
        Parameters(parameter::angle("angle", TR("Objects", "Angle")), parameter::angle("from", TR("Objects", "From")),
                   parameter::angle("to", TR("Objects", "To"), "90")),
        [](Runtime& /*runtime*/, Degrees angle, Degrees from, Degrees to) {
            return to - from >= 360 || normalized(angle - from) <= normalized(to - from);
        });
    system.condition({"is-within-angle", TR("System", "Is within angle"),
                      TR("System", "{angle} is within {within} of the angle {of}"),
                      TR("System", "True when two angles are at most so many degrees apart, the shorter way round.")},
                     Parameters(parameter::angle("angle", TR("Objects", "Angle")),
                                parameter::angle("within", TR("System", "Within"), "10"),
                                parameter::angle("of", TR("System", "Other angle"))),
                     [](Runtime& /*runtime*/, Degrees angle, Degrees within, Degrees other) {
                         return std::abs(turnBetween(angle, other)) <= within;
                     });
    system.condition(
        {"is-number", TR("System", "Value is a number"), TR("System", "{value} is a number"),
         TR("System", "False for text, and for what 0/0 gives. Use it on what an array, a dictionary or JSON holds.")},
        Parameters(parameter::anyValue("value", TR("Parameters", "Value"))),
        [](Runtime& /*runtime*/, const NumberOrName& value) {
            return std::holds_alternative<double>(value) && !std::isnan(std::get<double>(value));
        });
    system.expression("ProjectName", TR("System", "The name of the project."),
                      [](Runtime& runtime) { return runtime.world.project().name; });
    system.expression("ProjectVersion", TR("System", "The version that the project's properties give."),
                      [](Runtime& runtime) { return runtime.world.project().version; });
    system.custom(
        InstructionRole::Else,
        {"else", TR("System", "Else"), TR("System", "Else"), TR("System", "Runs when the event just above did not.")},
        Parameters(),
        // The sheet's runner decides whether an Else is reached at all.
        [](const InstructionBinding& /*binding*/) { return testStep(constantNumber(1), false); });
    declareCreate(system);
}

void declareUnconverted(KindBuilder& system) {
    const Phrase name = TR("System", "Not converted");
    system.category(TR("System", "General"));
    system.condition(
        {kUnconvertedCondition, name, name,
         TR("System", "Marks a condition of an imported project that has no counterpart. It is never true.")},
        Parameters(), [](Runtime& /*runtime*/) { return false; }, InstructionRole::Pick);
    system.action({kUnconvertedAction, name, name,
                   TR("System", "Marks an action of an imported project that has no counterpart. It does nothing.")},
                  Parameters(), [](Runtime& /*runtime*/) {});
}

void declareResetVariable(KindBuilder& system) {
    system.custom(InstructionRole::Action,
                  {"reset-variable", TR("Variables", "Reset variable"), TR("Variables", "Reset {variable}"),
                   TR("Variables", "Gives a variable its first value again.")},
                  Parameters(parameter::variable(ParameterKind::ChangedVariable)),
                  [](const InstructionBinding& binding) {
                      const VariableSlot slot = binding.arguments[0].variable;
                      return stepFrom([slot, initial = binding.state.initialAt(slot)](Runtime& runtime) {
                          runtime.state.assign(slot, initial);
                      });
                  });
}

} // namespace

KindDescriptor systemKind() {
    KindBuilder system({.id = "System",
                        .name = TR("System", "System"),
                        .help = TR("System", "The game itself: time, variables, loops and layouts."),
                        .icon = "gear",
                        .role = KindRole::AlwaysThere});
    declareGeneral(system);
    declareGlobalVariables(system);
    declareResetVariable(system);
    declareSystemTime(system);
    declareSystemFlow(system);
    declareSystemLayout(system);
    declareSystemView(system);
    declareSystemSaving(system);
    declareSystemHost(system);
    declareSystemLoops(system);
    declareSystemPicking(system);
    declareSystemPhysics(system);
    declareSystemMath(system);
    declareSystemText(system);
    declareUnconverted(system);
    return system.finish();
}

} // namespace topple
