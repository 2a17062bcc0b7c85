#include "engine/behaviors/movement/steering.h"

#include "engine/behaviors/movement/settings.h"

namespace topple {
namespace {

constexpr unsigned kAllArrows = 0b1111;

unsigned arrowsIn(double number) {
    return number >= 0 && number <= kAllArrows ? static_cast<unsigned>(number) : 0;
}

unsigned arrowsAmong(const std::set<Button>& buttons) {
    static const std::array<Button, 4> keys{*keyNamed("Left"), *keyNamed("Right"), *keyNamed("Up"), *keyNamed("Down")};
    unsigned arrows = 0;
    for (size_t arrow = 0; arrow < keys.size() && !buttons.empty(); ++arrow)
        arrows |= buttons.contains(keys[arrow]) ? 1U << arrow : 0;
    return arrows;
}

} // namespace

Vec2 Steering::direction() const {
    const auto amount = [this](Arrow arrow) { return holds(arrow) ? 1.0 : 0.0; };
    return {amount(Arrow::Right) - amount(Arrow::Left), amount(Arrow::Down) - amount(Arrow::Up)};
}

std::vector<Choice> arrowChoices() {
    return {{"left", TR("Movement", "left")},
            {"right", TR("Movement", "right")},
            {"up", TR("Movement", "up")},
            {"down", TR("Movement", "down")}};
}

SteeringFields declareSteering(KindBuilder& kind, Phrase helpForKeys, std::vector<Choice> controls) {
    const SteeringFields fields{
        kind.setting({.id = "defaultControls",
                      .label = TR("Movement", "Arrow keys"),
                      .help = helpForKeys,
                      .kind = PropertyKind::Flag,
                      .fallback = true},
                     {TR("Movement", "Set arrow keys"), TR("Movement", "Set arrow keys to {value}")}),
        kind.numberField("ignoresInput"), kind.numberField("simulated")};
    kind.action(
        {"simulate-control", TR("Movement", "Simulate control"), TR("Movement", "Simulate pressing {control}"),
         TR("Movement",
            "Holds a control down for one frame: for other keys, a gamepad or an enemy. Repeat it for as long as it should be held.")},
        Parameters(parameter::choice("control", TR("Movement", "Control"), std::move(controls))),
        [fields](Instance self, size_t control) {
            if (control <= static_cast<size_t>(Arrow::Down))
                self[fields.simulated] = arrowsIn(self[fields.simulated]) | 1U << control;
        });
    kind.action({"set-ignoring-input", TR("Movement", "Set ignoring input"),
                 TR("Movement", "Set ignoring input to {ignoring}"),
                 TR("Movement",
                    "While it ignores input, neither keys nor simulated controls steer it, but it goes on moving.")},
                Parameters(parameter::flag("ignoring", TR("Movement", "Ignoring"))),
                [fields](Instance self, bool isIgnoring) { self[fields.ignoresInput] = isIgnoring ? 1 : 0; });
    kind.condition({"is-ignoring-input", TR("Movement", "Is ignoring input"), TR("Movement", "Is ignoring input"),
                    TR("Movement", "Keeps the instances that were told to ignore their controls.")},
                   Parameters(), [fields](Instance self) { return self[fields.ignoresInput] != 0; });
    return fields;
}

Steering takeSteering(Runtime& runtime, Instance self, const SteeringFields& fields) {
    const unsigned simulated = arrowsIn(std::exchange(self[fields.simulated], 0.0));
    if (self[fields.ignoresInput] != 0)
        return {};
    if (self[fields.usesKeys] == 0)
        return {simulated};
    // Movements act before the frame's input is taken, so `held` is still that of the last frame.
    const unsigned keys = arrowsAmong(runtime.input.steering);
    return {simulated | keys, keys & ~arrowsAmong(runtime.input.held)};
}

double steeredSpeed(double speed, double input, double gain, double loss) {
    if (input != 0)
        return speed + input * (speed * input < 0 ? gain + loss : gain);
    return std::abs(speed) <= loss ? 0 : speed - std::copysign(loss, speed);
}

} // namespace topple
