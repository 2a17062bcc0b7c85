#include "engine/behaviors/effects/effect_kinds.h"
#include "engine/behaviors/effects/measures.h"
#include "engine/objects/kinds.h"

namespace topple::effects {

KindDescriptor rotateKind() {
    KindBuilder kind({.id = "Rotate",
                      .name = TR("Rotate", "Rotate"),
                      .help = TR("Rotate", "Keeps it spinning: a saw blade, a windmill, an asteroid."),
                      .icon = "arrow-clockwise",
                      .role = KindRole::Behavior,
                      .category = category::kEffects});
    const NumberField speed =
        kind.setting({.id = "speed",
                      .label = TR("Rotate", "Speed"),
                      .help = TR("Rotate", "Degrees per second, clockwise. A negative speed turns it the other way."),
                      .fallback = 180,
                      .step = 10},
                     {TR("Rotate", "Set speed"), TR("Rotate", "Set speed to {value}"), "Speed"});
    const NumberField acceleration =
        kind.setting({.id = "acceleration",
                      .label = TR("Rotate", "Acceleration"),
                      .help = TR("Rotate", "How much is added to the speed in each second."),
                      .fallback = 0,
                      .step = 10},
                     {TR("Rotate", "Set acceleration"), TR("Rotate", "Set acceleration to {value}"), "Acceleration"});
    const NumberField enabled = kind.enabledSwitch(TR("Rotate", "Whether it spins."));

    kind.comparison({"compare-speed", TR("Rotate", "Compare speed"), TR("Rotate", "Speed is {op} {value}"),
                     TR("Rotate", "Keeps the instances whose speed, in degrees per second, passes the test.")},
                    "Speed");

    kind.during(Phase::Move, [=](Runtime& runtime, Instance self) {
        if (self[enabled] == 0)
            return;
        const double dt = runtime.dtOf(self);
        self[speed] = usable(self[speed] + self[acceleration] * dt);
        self.turnTo(self[Column::Angle] + self[speed] * dt);
    });
    return kind.finish();
}

} // namespace topple::effects
