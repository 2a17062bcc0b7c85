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
    const Phrase speedHelp = TR("Rotate", "Degrees per second, clockwise. A negative speed turns it the other way.");
    const Phrase accelerationHelp = TR("Rotate", "How much is added to the speed in each second.");
    const NumberField speed = kind.numberProperty(
        {.id = "speed", .label = TR("Rotate", "Speed"), .help = speedHelp, .fallback = 180, .step = 10});
    const NumberField acceleration = kind.numberProperty({.id = "acceleration",
                                                          .label = TR("Rotate", "Acceleration"),
                                                          .help = accelerationHelp,
                                                          .fallback = 0,
                                                          .step = 10});
    const NumberField enabled = kind.enabledSwitch(TR("Rotate", "Whether it spins."));

    kind.fieldExpression("Speed", speedHelp, speed);
    kind.fieldExpression("Acceleration", accelerationHelp, acceleration);
    kind.comparison({"compare-speed", TR("Rotate", "Compare speed"), TR("Rotate", "Speed is {op} {value}"),
                     TR("Rotate", "Keeps the instances whose speed, in degrees per second, passes the test.")},
                    "Speed");
    kind.action({"set-speed", TR("Rotate", "Set speed"), TR("Rotate", "Set speed to {speed}"), speedHelp},
                Parameters(parameter::number("speed", TR("Rotate", "Speed"), "180")),
                [speed](Instance self, double value) { self[speed] = value; });
    kind.action({"set-acceleration", TR("Rotate", "Set acceleration"),
                 TR("Rotate", "Set acceleration to {acceleration}"), accelerationHelp},
                Parameters(parameter::number("acceleration", TR("Rotate", "Acceleration"))),
                [acceleration](Instance self, double value) { self[acceleration] = value; });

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
