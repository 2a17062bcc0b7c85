#include "engine/events/causes.h"
#include "engine/events/declare.h"
#include "engine/objects/kinds.h"
#include "engine/physics/instructions/physics_behavior.h"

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
    system.condition({"every-frame", TR("System", "Every frame"), TR("System", "Every frame"),
                      TR("System", "Always true, so the actions run on each frame: 60 times a second.")},
                     Parameters(), [](Runtime& /*runtime*/) { return true; });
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
    system.condition(
        {"is-between", TR("System", "Is between values"), TR("System", "{value} is between {low} and {high}"),
         TR("System", "True when a number lies in a range, its ends included.")},
        Parameters(parameter::number("value", TR("Parameters", "Value")),
                   parameter::number("low", TR("System", "Lowest")),
                   parameter::number("high", TR("System", "Highest"), "10")),
        [](Runtime& /*runtime*/, double value, double low, double high) { return low <= value && value <= high; });
    system.custom(
        InstructionRole::Else,
        {"else", TR("System", "Else"), TR("System", "Else"), TR("System", "Runs when the event just above did not.")},
        Parameters(),
        // The sheet's runner decides whether an Else is reached at all.
        [](const InstructionBinding& /*binding*/) { return testStep(constantNumber(1), false); });
    declareCreate(system);
}

CompiledInstruction compileTriggerOnce(const InstructionBinding& binding) {
    return stepFrom([slot = binding.state.memoryFor(binding.id)](Runtime& runtime) {
        const GameClock& clock = runtime.clock;
        return std::exchange(runtime.state.memories[slot].lastReached, clock.frame) != clock.frame - 1 ||
               clock.frame == clock.firstFrameOfLayout;
    });
}

CompiledInstruction compileEvery(const InstructionBinding& binding) {
    return stepFrom([slot = binding.state.memoryFor(binding.id), seconds = binding.number(0)](Runtime& runtime) {
        // Thirty sixtieths, added up, fall just short of a half.
        constexpr double kRoundingSlack = 1e-9;
        constexpr double kLongestDelayMadeUp = 0.04;
        ConditionMemory& memory = runtime.state.memories[slot];
        if (!memory.interval || !std::isfinite(*memory.interval))
            memory.interval = seconds->value(runtime);
        const double now = runtime.clock.time;
        if (!(now + kRoundingSlack >= memory.mark + *memory.interval))
            return false;
        memory.mark += *memory.interval;
        if (now - memory.mark >= kLongestDelayMadeUp)
            memory.mark = now;
        memory.interval = seconds->value(runtime);
        return true;
    });
}

void declareTime(KindBuilder& system) {
    system.category(TR("System", "Time"));
    system.custom(InstructionRole::Pick,
                  {"every", TR("System", "Every X seconds"), TR("System", "Every {seconds} seconds"),
                   TR("System", "True once each time that many seconds have passed.")},
                  Parameters(parameter::number("seconds", TR("System", "Seconds"), "1")), compileEvery);
    system.custom(
        InstructionRole::Pick,
        {"trigger-once", TR("System", "Trigger once"), TR("System", "Trigger once"),
         TR("System", "Put it last: the event then runs only on the first frame on which the other conditions hold.")},
        Parameters(), compileTriggerOnce);
    system.expression("dt", TR("System", "The seconds that this frame stands for. Multiply a speed by it."),
                      [](Runtime& runtime) { return runtime.clock.dt; });
    system.expression("time", TR("System", "The seconds since the game began."),
                      [](Runtime& runtime) { return runtime.clock.time; });
    system.expression("tickcount", TR("System", "The number of frames since the game began, from 0."),
                      [](Runtime& runtime) { return static_cast<double>(runtime.clock.frame); });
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
    declareTime(system);
    declareSystemLayout(system);
    declareSystemLoops(system);
    declareSystemPicking(system);
    declareSystemPhysics(system);
    declareSystemMath(system);
    declareSystemText(system);
    return system.finish();
}

} // namespace topple
