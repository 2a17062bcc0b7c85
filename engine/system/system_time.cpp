#include "engine/events/declare.h"
#include "engine/events/waits.h"
#include "engine/system/system_parts.h"
#include "engine/world/time_scale.h"

namespace topple {

namespace {

constexpr Cause kSignalled;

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

void declareClock(KindBuilder& system) {
    system.category(TR("System", "Time"));
    system.custom(InstructionRole::Pick,
                  {"every", TR("System", "Every X seconds"), TR("System", "Every {seconds} seconds"),
                   TR("System", "True once each time that many seconds have passed."), PushKind::None, true},
                  Parameters(parameter::number("seconds", TR("System", "Seconds"), "1")), compileEvery);
    system.custom(
        InstructionRole::Pick,
        {"trigger-once", TR("System", "Trigger once"), TR("System", "Trigger once"),
         TR("System", "Put it last: the event then runs only on the first frame on which the other conditions hold."),
         PushKind::None, true},
        Parameters(), compileTriggerOnce);
    system.steadyExpression("dt", TR("System", "The seconds that this frame stands for. Multiply a speed by it."),
                            [](const Runtime& runtime) { return runtime.clock.dt; });
    system.steadyExpression("time", TR("System", "The seconds since the game began."),
                            [](const Runtime& runtime) { return runtime.clock.time; });
    system.steadyExpression("tickcount", TR("System", "The number of frames since the game began, from 0."),
                            [](const Runtime& runtime) { return static_cast<double>(runtime.clock.frame); });
}

void declareTimeScale(KindBuilder& system) {
    system.action(
        {"set-time-scale", TR("System", "Set time scale"), TR("System", "Set time scale to {scale}"),
         TR("System",
            "From the next frame on: 1 is normal, 0.5 is slow motion, and 0 pauses everything but the events.")},
        Parameters(parameter::number("scale", TR("Objects", "Scale"), "1")),
        [](Runtime& runtime, double scale) { runtime.clock.timeScale = std::clamp(scale, 0.0, kFastestTime); });
    system.expression("timescale", TR("System", "How fast time runs: 1 is normal and 0 is paused."),
                      [](Runtime& runtime) { return runtime.clock.timeScale; });
    system.expression("unscaleddt", TR("System", "Like dt, but as if the time scale were 1: for a pause menu."),
                      [](Runtime& runtime) { return runtime.clock.unscaledDt; });
    system.expression("unscaledtime", TR("System", "Like time, but as if the time scale had always been 1."),
                      [](Runtime& runtime) { return runtime.clock.unscaledTime; });
    system.expression(
        "fps", TR("System", "The frames in one second, going by this one. With fixed stepping it is always 60."),
        [](Runtime& runtime) { return runtime.clock.unscaledDt > 0 ? std::round(1 / runtime.clock.unscaledDt) : 0; });
    system.comparison(
        {"compare-time", TR("System", "Compare time"), TR("System", "Time is {op} {value}"),
         TR("System", "Tests the seconds since the game began. They are seldom exactly equal to anything.")},
        "time");
}

CompiledInstruction pauseStep(const InstructionBinding& binding, Pause::Prepare prepare, bool awaitsErrands = false) {
    return {.loop = std::make_shared<Pause>(binding, std::move(prepare), awaitsErrands)};
}

void declareWaits(KindBuilder& system) {
    const auto declare = [&](About about, auto parameters, CompileInstruction compile) {
        about.remembers = true;
        system.custom(InstructionRole::Action, about, std::move(parameters), std::move(compile));
    };
    declare(
        {"wait", TR("System", "Wait"), TR("System", "Wait {seconds} seconds"),
         TR("System",
            "Puts off the rest of this event, and its sub-events. What is picked stays picked, and all other events carry on.")},
        Parameters(parameter::number("seconds", TR("System", "Seconds"), "1")), [](const InstructionBinding& binding) {
            return pauseStep(binding, [seconds = binding.number(0)](Runtime& runtime, Wait& wait) {
                const double delay = seconds->value(runtime);
                wait.time = runtime.clock.time + delay;
                return delay >= 0;
            });
        });
    declare(
        {"wait-for-previous-actions", TR("System", "Wait for previous actions"),
         TR("System", "Wait for the actions above to finish"),
         TR("System",
            "Waits until what this event has begun is over: a tween, a move to a place, or a function that waits.")},
        Parameters(), [](const InstructionBinding& binding) {
            const auto prepare = [](Runtime& runtime, Wait& wait) {
                wait.until = Wait::Until::Errands;
                wait.errands = takeErrands(runtime);
                return true;
            };
            return pauseStep(binding, prepare, true);
        });
    declare({"wait-for-signal", TR("System", "Wait for signal"), TR("System", "Wait for the signal {tag}"),
             TR("System", "Puts off the rest of this event until another sends the signal.")},
            Parameters(parameter::tag()), [](const InstructionBinding& binding) {
                return pauseStep(binding, [tag = binding.arguments[0].value.text](Runtime& runtime, Wait& wait) {
                    wait.until = Wait::Until::Signal;
                    wait.signal = nameKey(tag->value(runtime));
                    return true;
                });
            });
    system.action(
        {"signal", TR("System", "Signal"), TR("System", "Send the signal {tag}"),
         TR("System",
            "Runs “On signal” now, and lets the events that wait for it go on, in the next frame at the latest.")},
        Parameters(parameter::tag()), [](Runtime& runtime, const std::string& tag) {
            releaseWaitsFor(runtime, tag);
            runtime.fire(kSignalled, tag);
        });
    system.trigger(kSignalled,
                   {"on-signal", TR("System", "On signal"), TR("System", "On the signal {tag}"),
                    TR("System", "Runs each time an event sends this signal.")},
                   parameter::tag());
}

} // namespace

void declareSystemTime(KindBuilder& system) {
    declareClock(system);
    declareWaits(system);
    declareTimeScale(system);
}

} // namespace topple
