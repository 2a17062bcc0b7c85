#include "engine/behaviors/effects/effect_kinds.h"
#include "engine/behaviors/effects/measures.h"
#include "engine/objects/kinds.h"

namespace topple::effects {
namespace {

constexpr Cause kFadedIn;
constexpr Cause kFadeWaited;
constexpr Cause kFadedOut;

enum class FadeStage { Idle, In, Wait, Out };

struct FadeFields {
    NumberField fadeIn, wait, fadeOut, activeAtStart, destroy;
    NumberField stage, elapsed, fullOpacity;

    FadeStage stageOf(Instance self) const { return choiceIn<FadeStage>(self[stage]); }
    void enter(Instance self, FadeStage next) const { self[stage] = static_cast<double>(next); }

    void restart(Instance self) const {
        enter(self, FadeStage::In);
        self[elapsed] = 0;
        if (self[fadeIn] > 0)
            self[Column::Opacity] = 0;
    }

    // What is left over counts toward the next stage.
    bool endsStage(Instance self, NumberField seconds, FadeStage next) const {
        if (!hasPassed(self[elapsed], self[seconds]))
            return false;
        self[elapsed] = std::max(0.0, self[elapsed] - self[seconds]);
        enter(self, next);
        return true;
    }

    // Each trigger may stop or restart the fade, or destroy the instance.
    void advance(Runtime& runtime, Instance self) const {
        self[elapsed] += runtime.dtOf(self);
        if (stageOf(self) == FadeStage::In) {
            const bool isOver = endsStage(self, fadeIn, FadeStage::Wait);
            setOpacity(self, self[fullOpacity] * (isOver ? 1 : self[elapsed] / self[fadeIn]));
            if (isOver)
                runtime.fire(kFadedIn, self);
        }
        if (stageOf(self) == FadeStage::Wait && !self.isDestroyed() && endsStage(self, wait, FadeStage::Out))
            runtime.fire(kFadeWaited, self);
        if (stageOf(self) == FadeStage::Out && !self.isDestroyed())
            advanceFadingOut(runtime, self);
    }

    void advanceFadingOut(Runtime& runtime, Instance self) const {
        if (self[fadeOut] <= 0)
            return enter(self, FadeStage::Idle);
        const bool isOver = endsStage(self, fadeOut, FadeStage::Idle);
        setOpacity(self, isOver ? 0 : self[fullOpacity] * (1 - self[elapsed] / self[fadeOut]));
        if (!isOver)
            return;
        runtime.fire(kFadedOut, self);
        if (self[destroy] != 0 && stageOf(self) == FadeStage::Idle)
            runtime.destroy(self);
    }
};

FadeFields declareFadeFields(KindBuilder& kind) {
    return {
        kind.setting({.id = "fadeInTime",
                      .label = TR("Fade", "Fade in"),
                      .help = TR("Fade", "The seconds that it takes to appear. With 0 it is there at once."),
                      .fallback = 0,
                      .minimum = 0,
                      .step = 0.1},
                     {TR("Fade", "Set fade-in time"), TR("Fade", "Set fade-in time to {value} seconds"), "FadeInTime"}),
        kind.setting({.id = "waitTime",
                      .label = TR("Fade", "Wait"),
                      .help = TR("Fade", "The seconds between fading in and fading out."),
                      .fallback = 0,
                      .minimum = 0,
                      .step = 0.1},
                     {TR("Fade", "Set wait time"), TR("Fade", "Set wait time to {value} seconds"), "WaitTime"}),
        kind.setting(
            {.id = "fadeOutTime",
             .label = TR("Fade", "Fade out"),
             .help = TR("Fade", "The seconds that it takes to vanish. With 0 it never fades out."),
             .fallback = 1,
             .minimum = 0,
             .step = 0.1},
            {TR("Fade", "Set fade-out time"), TR("Fade", "Set fade-out time to {value} seconds"), "FadeOutTime"}),
        kind.numberProperty({.id = "activeAtStart",
                             .label = TR("Fade", "Start at once"),
                             .help = TR("Fade", "Whether it fades as soon as it exists, or waits for Start fade."),
                             .kind = PropertyKind::Flag,
                             .fallback = true}),
        kind.numberProperty({.id = "destroy",
                             .label = TR("Fade", "Destroy afterward"),
                             .help = TR("Fade", "Whether it is destroyed when it has faded out."),
                             .kind = PropertyKind::Flag,
                             .fallback = true}),
        kind.numberField("stage"),
        kind.numberField("elapsed"),
        kind.numberField("fullOpacity")};
}

void declareFadeInstructions(KindBuilder& kind, const FadeFields& fields) {
    kind.trigger(kFadedIn, {"on-fade-in-finished", TR("Fade", "On faded in"), TR("Fade", "On faded in"),
                            TR("Fade", "Runs when it has fully appeared.")});
    kind.trigger(kFadeWaited, {"on-wait-finished", TR("Fade", "On wait finished"), TR("Fade", "On wait finished"),
                               TR("Fade", "Runs when it is about to fade out.")});
    kind.trigger(kFadedOut, {"on-fade-out-finished", TR("Fade", "On faded out"), TR("Fade", "On faded out"),
                             TR("Fade", "Runs when it has vanished, before it is destroyed.")});
    kind.condition({"is-fading", TR("Fade", "Is fading"), TR("Fade", "Is fading"),
                    TR("Fade", "Keeps the instances that are fading in, waiting or fading out.")},
                   Parameters(), [fields](Instance self) { return fields.stageOf(self) != FadeStage::Idle; });

    kind.action({"start", TR("Fade", "Start fade"), TR("Fade", "Start fade"),
                 TR("Fade", "Starts it fading, unless it is already. Wait for previous actions waits for the end.")},
                Parameters(), [fields](Runtime& runtime, Instance self) {
                    if (fields.stageOf(self) == FadeStage::Idle)
                        fields.restart(self);
                    runtime.beginErrand(self);
                });
    kind.action({"restart", TR("Fade", "Restart fade"), TR("Fade", "Restart fade"),
                 TR("Fade", "Fades from the beginning. Wait for previous actions waits for the end.")},
                Parameters(), [fields](Runtime& runtime, Instance self) {
                    fields.restart(self);
                    runtime.beginErrand(self);
                });
    kind.action({"stop", TR("Fade", "Stop fade"), TR("Fade", "Stop fade"),
                 TR("Fade", "Leaves it at the opacity that it has now.")},
                Parameters(), [fields](Instance self) { fields.enter(self, FadeStage::Idle); });
}

} // namespace

KindDescriptor fadeKind() {
    KindBuilder kind({.id = "Fade",
                      .name = TR("Fade", "Fade"),
                      .help = TR("Fade", "Fades it in, waits, and fades it out: an explosion, a message, a trail."),
                      .icon = "brightness-low",
                      .role = KindRole::Behavior,
                      .category = category::kEffects});
    const FadeFields fields = declareFadeFields(kind);
    declareFadeInstructions(kind, fields);
    kind.code().begin = [fields](Runtime& /*runtime*/, Instance self) {
        self[fields.fullOpacity] = self[Column::Opacity] > 0 ? self[Column::Opacity] : 100;
        if (self[fields.activeAtStart] != 0)
            fields.restart(self);
    };
    kind.code().isOnErrand = [fields](Instance self, double /*ticket*/) {
        return fields.stageOf(self) != FadeStage::Idle;
    };
    kind.during(Phase::Move, [fields](Runtime& runtime, Instance self) {
        if (fields.stageOf(self) != FadeStage::Idle)
            fields.advance(runtime, self);
    });
    return kind.finish();
}

} // namespace topple::effects
