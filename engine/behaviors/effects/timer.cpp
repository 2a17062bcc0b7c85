#include "engine/behaviors/effects/effect_kinds.h"
#include "engine/behaviors/effects/measures.h"
#include "engine/behaviors/effects/stored.h"
#include "engine/objects/kinds.h"

namespace topple::effects {
namespace {

struct Timer {
    std::string tag;
    double duration = 0;
    bool repeats = false;
    double time = 0;
    double totalTime = 0;
    bool isPaused = false;
    bool isDue = false; // Only from Move until the events have run.

    static void members(auto& self, auto visit) {
        visit("tag", self.tag);
        visit("duration", self.duration);
        visit("repeats", self.repeats);
        visit("time", self.time);
        visit("totalTime", self.totalTime);
        visit("isPaused", self.isPaused);
    }
};

struct Timers {
    std::vector<Timer> all;

    static void members(auto& self, auto visit) { visit("all", self.all); }
};

using TimersField = StateField<Stored<Timers>>;

// Null when there is none.
Timer* timerTagged(Runtime& runtime, Timers& timers, const std::string& tag) {
    runtime.spend(2 * timers.all.size());
    for (Timer& timer : timers.all)
        if (isTag(timer.tag, tag))
            return &timer;
    return nullptr;
}

void advanceTimers(Runtime& runtime, Timers& timers, double dt) {
    runtime.spend(20 * timers.all.size());
    for (Timer& timer : timers.all) {
        if (timer.isPaused || dt <= 0)
            continue;
        timer.time += dt;
        timer.totalTime += dt;
        timer.isDue = hasPassed(timer.time, timer.duration);
    }
}

void rewindDueTimers(Timers& timers) {
    std::erase_if(timers.all, [](const Timer& timer) { return timer.isDue && !timer.repeats; });
    for (Timer& timer : timers.all)
        if (std::exchange(timer.isDue, false))
            timer.time = std::max(0.0, timer.time - timer.duration);
}

Parameter<std::string> timerTag() {
    return parameter::tag("\"timer\"");
}

void declareTimerActions(KindBuilder& kind, TimersField timers) {
    kind.action({"start", TR("Timer", "Start timer"), TR("Timer", "Start timer {tag} for {seconds} seconds"),
                 TR("Timer", "On timer runs when the time is up. Starting a timer again sets it back to 0.")},
                Parameters(secondsParameter(), timerTag(),
                           parameter::extra(parameter::flag("repeat", TR("Timer", "Repeat"), false))),
                [timers](Runtime& runtime, Instance self, double seconds, const std::string& tag, bool repeats) {
                    Timer* timer = timerTagged(runtime, self[timers], tag);
                    if (timer == nullptr) {
                        makeRoomToStart(runtime, self[timers].all.size(), tag);
                        timer = &self[timers].all.emplace_back(Timer{tag});
                    }
                    *timer = Timer{timer->tag, std::max(0.0, seconds), repeats};
                });
    kind.action({"stop", TR("Timer", "Stop timer"), TR("Timer", "Stop timer {tag}"),
                 TR("Timer", "Ends it without running On timer.")},
                Parameters(timerTag()), [timers](Runtime& runtime, Instance self, const std::string& tag) {
                    std::vector<Timer>& all = self[timers].all;
                    if (const Timer* timer = timerTagged(runtime, self[timers], tag))
                        all.erase(all.begin() + (timer - all.data()));
                });
    kind.action({"stop-all", TR("Timer", "Stop all timers"), TR("Timer", "Stop all timers"),
                 TR("Timer", "Ends all of this instance's timers without running On timer.")},
                Parameters(), [timers](Instance self) { self[timers].all.clear(); });

    const auto paused = parameter::flag("paused", TR("Effects", "Paused"));
    const Phrase pauseHelp = TR("Timer", "A paused timer keeps its time, and goes on from there.");
    kind.action({"set-paused", TR("Timer", "Pause or resume timer"), TR("Timer", "Set timer {tag} paused to {paused}"),
                 pauseHelp},
                Parameters(timerTag(), paused),
                [timers](Runtime& runtime, Instance self, const std::string& tag, bool isPaused) {
                    if (Timer* timer = timerTagged(runtime, self[timers], tag))
                        timer->isPaused = isPaused;
                });
    kind.action({"set-all-paused", TR("Timer", "Pause or resume all timers"),
                 TR("Timer", "Set all timers paused to {paused}"), pauseHelp},
                Parameters(paused), [timers](Runtime& runtime, Instance self, bool isPaused) {
                    runtime.spend(self[timers].all.size());
                    for (Timer& timer : self[timers].all)
                        timer.isPaused = isPaused;
                });
}

void declareTimerReadings(KindBuilder& kind, TimersField timers) {
    const auto condition = [&](const About& about, bool (*holds)(const Timer&), InstructionRole role) {
        kind.condition(
            about, Parameters(timerTag()),
            [timers, holds](Runtime& runtime, Instance self, const std::string& tag) {
                const Timer* timer = timerTagged(runtime, self[timers], tag);
                return timer != nullptr && holds(*timer);
            },
            role);
    };
    condition(
        {"on-timer", TR("Timer", "On timer"), TR("Timer", "On timer {tag}"),
         TR("Timer", "Runs once, with all the instances picked whose timer is up in this frame.")},
        [](const Timer& timer) { return timer.isDue; }, InstructionRole::PolledTrigger);
    condition(
        {"is-running", TR("Timer", "Is timer running"), TR("Timer", "Timer {tag} is running"),
         TR("Timer", "Keeps the instances whose timer has been started and has not ended. A paused one counts.")},
        [](const Timer& /*timer*/) { return true; }, InstructionRole::Test);
    condition(
        {"is-paused", TR("Timer", "Is timer paused"), TR("Timer", "Timer {tag} is paused"),
         TR("Timer", "Keeps the instances whose timer is paused.")},
        [](const Timer& timer) { return timer.isPaused; }, InstructionRole::Test);

    const auto expression = [&](const char* name, Phrase help, double (*read)(const Timer&)) {
        kind.expression(
            name, help,
            [timers, read](InstanceInGame self, const std::string& tag) {
                const Timer* timer = timerTagged(self.runtime, self[timers], tag);
                return timer != nullptr ? read(*timer) : 0;
            },
            TR("Effects", "tag"));
    };
    expression("CurrentTime", TR("Timer", "The seconds since the timer was started, or was last up."),
               [](const Timer& timer) { return timer.time; });
    expression("TotalTime", TR("Timer", "The seconds since the timer was started, over all its repeats."),
               [](const Timer& timer) { return timer.totalTime; });
    expression("Duration", TR("Timer", "The seconds that the timer was started for."),
               [](const Timer& timer) { return timer.duration; });
    expression("TimeLeft", TR("Timer", "The seconds until the timer is up, for a countdown. 0 if it is not running."),
               [](const Timer& timer) { return timer.isDue ? 0 : std::max(0.0, timer.duration - timer.time); });
}

} // namespace

KindDescriptor timerKind() {
    KindBuilder kind({.id = "Timer",
                      .name = TR("Timer", "Timer"),
                      .help = TR("Timer", "Gives each instance alarm clocks of its own: a fuse, a reload, a power-up."),
                      .icon = "stopwatch",
                      .role = KindRole::Behavior,
                      .category = category::kEffects});
    const TimersField timers = kind.stateField<Stored<Timers>>("timers");
    declareTimerReadings(kind, timers);
    declareTimerActions(kind, timers);
    kind.during(Phase::Move, [timers](Runtime& runtime, Instance self) {
        advanceTimers(runtime, self[timers], runtime.dtOf(self));
    });
    kind.during(Phase::Follow, [timers](Runtime& /*runtime*/, Instance self) { rewindDueTimers(self[timers]); });
    return kind.finish();
}

} // namespace topple::effects
