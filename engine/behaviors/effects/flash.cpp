#include "engine/behaviors/effects/effect_kinds.h"
#include "engine/behaviors/effects/measures.h"
#include "engine/objects/kinds.h"

namespace topple::effects {
namespace {

constexpr Cause kFlashEnded;

struct FlashFields {
    NumberField isFlashing, onTime, offTime, timeLeft, isShown, inStage;

    void show(Instance self, bool shows) const { self[isShown] = self[Column::Visible] = shows ? 1 : 0; }

    void stop(Instance self) const {
        if (std::exchange(self[isFlashing], 0) != 0)
            show(self, true);
    }

    void advance(Runtime& runtime, Instance self) const {
        const double dt = runtime.dtOf(self);
        self[timeLeft] -= dt;
        self[inStage] += dt;
        if (hasPassed(0, self[timeLeft])) {
            stop(self);
            return runtime.fire(kFlashEnded, self);
        }
        // At most once a frame, so that times shorter than a frame still flicker.
        const double stageTime = self[self[isShown] != 0 ? onTime : offTime];
        if (dt > 0 && hasPassed(self[inStage], stageTime)) {
            self[inStage] = std::min(self[inStage] - stageTime, dt);
            show(self, self[isShown] == 0);
        }
    }
};

} // namespace

KindDescriptor flashKind() {
    KindBuilder kind({.id = "Flash",
                      .name = TR("Flash", "Flash"),
                      .help = TR("Flash", "Lets events make it blink for a while, as a player does who was hurt."),
                      .icon = "lightning",
                      .role = KindRole::Behavior,
                      .category = category::kEffects});
    const FlashFields fields{kind.numberField("isFlashing"), kind.numberField("onTime"),  kind.numberField("offTime"),
                             kind.numberField("timeLeft"),   kind.numberField("isShown"), kind.numberField("inStage")};
    const auto isFlashing = [fields](Instance self) { return self[fields.isFlashing] != 0; };

    kind.trigger(kFlashEnded, {"on-finished", TR("Flash", "On flash ended"), TR("Flash", "On flash ended"),
                               TR("Flash", "Runs when its time of blinking is up.")});
    kind.condition({"is-flashing", TR("Flash", "Is flashing"), TR("Flash", "Is flashing"),
                    TR("Flash", "Keeps the instances that are blinking.")},
                   Parameters(), isFlashing);
    kind.action(
        {"flash", TR("Flash", "Flash"), TR("Flash", "Flash for {seconds} seconds, {onTime} on and {offTime} off"),
         TR("Flash",
            "Hides it at once, then shows and hides it in turn. It ends up visible. Wait for previous actions waits for the end.")},
        Parameters(parameter::number("onTime", TR("Flash", "Seconds shown"), "0.1"),
                   parameter::number("offTime", TR("Flash", "Seconds hidden"), "0.1"),
                   parameter::number("seconds", TR("Flash", "Seconds in all"), "1")),
        [fields](Runtime& runtime, Instance self, double onTime, double offTime, double seconds) {
            self[fields.isFlashing] = 1;
            self[fields.onTime] = std::max(0.0, onTime);
            self[fields.offTime] = std::max(0.0, offTime);
            self[fields.timeLeft] = seconds;
            self[fields.inStage] = 0;
            fields.show(self, false);
            runtime.beginErrand(self);
        });
    kind.action({"stop", TR("Flash", "Stop flashing"), TR("Flash", "Stop flashing"),
                 TR("Flash", "Ends the blinking and shows it, without running On flash ended.")},
                Parameters(), [fields](Instance self) { fields.stop(self); });

    kind.code().isOnErrand = [isFlashing](Instance self, double /*ticket*/) { return isFlashing(self); };
    kind.during(Phase::Move, [fields](Runtime& runtime, Instance self) {
        if (self[fields.isFlashing] != 0)
            fields.advance(runtime, self);
    });
    return kind.finish();
}

} // namespace topple::effects
