#include "base/portable_math.h"
#include "engine/behaviors/effects/effect_kinds.h"
#include "engine/behaviors/effects/measures.h"
#include "engine/objects/kinds.h"

namespace topple::effects {
namespace {

enum class Sway { Horizontal, Vertical, Forward, Size, Width, Height, Angle, Opacity, Value };
enum class Wave { Sine, Triangle, Sawtooth, ReverseSawtooth, Square };

std::vector<Choice> swayChoices() {
    return {{"horizontal", TR("Sine", "Left and right")},
            {"vertical", TR("Sine", "Up and down")},
            {"forward", TR("Sine", "Forward and back")},
            {"size", TR("Sine", "Size")},
            {"width", TR("Sine", "Width")},
            {"height", TR("Sine", "Height")},
            {"angle", TR("Sine", "Angle")},
            {"opacity", TR("Sine", "Opacity")},
            {"value", TR("Sine", "Only a value")}};
}

std::vector<Choice> waveChoices() {
    return {{"sine", TR("Sine", "Smooth (sine)")},
            {"triangle", TR("Sine", "Steady (triangle)")},
            {"sawtooth", TR("Sine", "Rising (sawtooth)")},
            {"reverse-sawtooth", TR("Sine", "Falling (reverse sawtooth)")},
            {"square", TR("Sine", "Jumping (square)")}};
}

// `cycle` is in [0, 1).
double heightOfWave(Wave wave, double cycle) {
    switch (wave) {
    case Wave::Triangle:
        return cycle < 0.75 ? 1 - std::abs(4 * cycle - 1) : 4 * cycle - 4;
    case Wave::Sawtooth:
        return 2 * cycle - 1;
    case Wave::ReverseSawtooth:
        return 1 - 2 * cycle;
    case Wave::Square:
        return hasPassed(cycle, 0.5) ? 1 : -1;
    default:
        return portable::sin(360 * cycle);
    }
}

double withinCycle(double cycles) {
    const double rest = usable(cycles) - std::floor(usable(cycles));
    return hasPassed(rest, 1) ? 0 : rest;
}

// The two numbers that the wave acts on, or one and a 0.
Vec2 swayedValues(Instance self, Sway sway) {
    if (sway <= Sway::Forward)
        return self.position();
    if (sway <= Sway::Height)
        return self.size();
    return {self[sway == Sway::Angle ? Column::Angle : Column::Opacity], 0};
}

// Mirroring it from outside mirrors the base too.
double mirroredAlike(double base, double now, double last) {
    return now * last < 0 ? -base : base;
}

struct SineFields {
    NumberField movement, wave, period, periodRandom, periodOffset, periodOffsetRandom, magnitude, magnitudeRandom;
    NumberField enabled, cycle, hasBase, baseX, baseY, lastX, lastY;

    double valueOf(Instance self) const {
        return self[magnitude] * heightOfWave(choiceIn<Wave>(self[wave]), self[cycle]);
    }

    void begin(Random& random, Instance self) const {
        const auto withExtra = [&](NumberField fixed, NumberField extra) {
            return self[fixed] + (self[extra] != 0 ? random.fraction() * self[extra] : 0);
        };
        self[period] = withExtra(period, periodRandom);
        self[magnitude] = withExtra(magnitude, magnitudeRandom);
        if (self[period] != 0)
            self[cycle] = withinCycle(withExtra(periodOffset, periodOffsetRandom) / self[period]);
    }

    // With what else has moved, turned or mirrored it since the last frame.
    Vec2 currentBase(Instance self, Sway sway) const {
        const Vec2 now = swayedValues(self, sway);
        const Vec2 base{self[baseX], self[baseY]};
        const Vec2 last{self[lastX], self[lastY]};
        if (self[hasBase] == 0)
            return now;
        if (sway <= Sway::Forward || sway == Sway::Angle)
            return usable(base + (now - last));
        return {mirroredAlike(base.x, now.x, last.x), mirroredAlike(base.y, now.y, last.y)};
    }

    void advance(Instance self, double dt) const {
        if (self[period] != 0)
            self[cycle] = withinCycle(self[cycle] + dt / self[period]);
        const auto sway = choiceIn<Sway>(self[movement]);
        const Vec2 base = currentBase(self, sway);
        apply(self, sway, base, valueOf(self));
        const Vec2 last = swayedValues(self, sway);
        self[hasBase] = 1;
        self[baseX] = base.x;
        self[baseY] = base.y;
        self[lastX] = last.x;
        self[lastY] = last.y;
    }

    static void apply(Instance self, Sway sway, Vec2 base, double value) {
        const auto grown = [value](double extent) { return usable(extent < 0 ? extent - value : extent + value); };
        switch (sway) {
        case Sway::Horizontal:
            self[Column::X] = usable(base.x + value);
            break;
        case Sway::Vertical:
            self[Column::Y] = usable(base.y + value);
            break;
        case Sway::Forward:
            self.moveTo(usable(base + unitVector(self[Column::Angle]) * value));
            break;
        case Sway::Size:
            self.resize({grown(base.x), base.x != 0 ? usable(base.y * grown(base.x) / base.x) : grown(base.y)});
            break;
        case Sway::Width:
            self[Column::Width] = grown(base.x);
            break;
        case Sway::Height:
            self[Column::Height] = grown(base.y);
            break;
        case Sway::Angle:
            self.turnTo(base.x + value);
            break;
        case Sway::Opacity:
            setOpacity(self, base.x + value);
            break;
        case Sway::Value:
            break;
        }
    }
};

constexpr Phrase kSwayHelp = TR("Sine", "What goes to and fro.");
constexpr Phrase kWaveHelp = TR("Sine", "How it gets from one end to the other.");
constexpr Phrase kPeriodHelp = TR("Sine", "The seconds that it takes to go there and back.");
constexpr Phrase kMagnitudeHelp = TR("Sine", "How far it goes each way: in pixels, degrees or steps of opacity.");

SineFields declareSineFields(KindBuilder& kind) {
    const auto number = [&kind](const char* id, Phrase label, Phrase help, double fallback, double step) {
        return kind.numberProperty({.id = id, .label = label, .help = help, .fallback = fallback, .step = step});
    };
    const auto choice = [&kind](const char* id, Phrase label, Phrase help, const std::vector<Choice>& choices) {
        return kind.numberProperty({.id = id,
                                    .label = label,
                                    .help = help,
                                    .kind = PropertyKind::Choice,
                                    .fallback = choices.front().id,
                                    .choices = choices});
    };
    const Phrase randomHelp = TR("Sine", "Each instance adds a random amount up to this, so that they differ.");
    return {choice("movement", TR("Sine", "Movement"), kSwayHelp, swayChoices()),
            choice("wave", TR("Sine", "Wave"), kWaveHelp, waveChoices()),
            number("period", TR("Sine", "Period"), kPeriodHelp, 4, 0.5),
            number("periodRandom", TR("Sine", "Random period"), randomHelp, 0, 0.5),
            number("periodOffset", TR("Sine", "Head start"), TR("Sine", "How many seconds into the wave it starts."), 0,
                   0.5),
            number("periodOffsetRandom", TR("Sine", "Random head start"), randomHelp, 0, 0.5),
            number("magnitude", TR("Sine", "Magnitude"), kMagnitudeHelp, 50, 5),
            number("magnitudeRandom", TR("Sine", "Random magnitude"), randomHelp, 0, 5),
            kind.enabledSwitch(TR("Sine", "Whether the wave goes on. Switched off, it stays where it is.")),
            kind.numberField("cycle"),
            kind.numberField("hasBase"),
            kind.numberField("baseX"),
            kind.numberField("baseY"),
            kind.numberField("lastX"),
            kind.numberField("lastY")};
}

void declareSineInstructions(KindBuilder& kind, const SineFields& fields) {
    const Phrase cycleHelp = TR("Sine", "How far through the wave it is, from 0 to 1.");
    kind.fieldExpression("Period", kPeriodHelp, fields.period);
    kind.fieldExpression("Magnitude", kMagnitudeHelp, fields.magnitude);
    kind.fieldExpression("CyclePosition", cycleHelp, fields.cycle);
    kind.expression("Value", TR("Sine", "How far it is from the middle now, between minus and plus the magnitude."),
                    [fields](Instance self) { return fields.valueOf(self); });
    kind.comparison({"compare-value", TR("Sine", "Compare value"), TR("Sine", "Value is {op} {value}"),
                     TR("Sine", "Keeps the instances whose distance from the middle passes the test.")},
                    "Value");

    kind.action({"set-period", TR("Sine", "Set period"), TR("Sine", "Set period to {value} seconds"), kPeriodHelp},
                Parameters(parameter::number("value", TR("Effects", "Seconds"), "4")),
                [fields](Instance self, double seconds) { self[fields.period] = seconds; });
    kind.action({"set-magnitude", TR("Sine", "Set magnitude"), TR("Sine", "Set magnitude to {value}"), kMagnitudeHelp},
                Parameters(parameter::number("value", TR("Sine", "Magnitude"), "50")),
                [fields](Instance self, double magnitude) { self[fields.magnitude] = magnitude; });
    kind.action({"set-cycle-position", TR("Sine", "Set cycle position"), TR("Sine", "Set cycle position to {position}"),
                 cycleHelp},
                Parameters(parameter::number("position", TR("Sine", "Position, from 0 to 1"))),
                [fields](Instance self, double position) { self[fields.cycle] = withinCycle(position); });
    kind.action({"set-wave", TR("Sine", "Set wave"), TR("Sine", "Set wave to {value}"), kWaveHelp},
                Parameters(parameter::choice("value", TR("Sine", "Wave"), waveChoices())),
                [fields](Instance self, size_t wave) { self[fields.wave] = static_cast<double>(wave); });
    kind.action({"set-movement", TR("Sine", "Set movement"), TR("Sine", "Set movement to {value}"), kSwayHelp},
                Parameters(parameter::choice("value", TR("Sine", "Movement"), swayChoices())),
                [fields](Instance self, size_t sway) {
                    if (std::exchange(self[fields.movement], static_cast<double>(sway)) != static_cast<double>(sway))
                        self[fields.hasBase] = 0;
                });
    kind.action(
        {"update-base", TR("Sine", "Sway from here"), TR("Sine", "Sway from here"),
         TR("Sine",
            "Makes its present place, size, angle or opacity the middle of the wave. Use it after changing its size or opacity.")},
        Parameters(), [fields](Instance self) { self[fields.hasBase] = 0; });
}

} // namespace

KindDescriptor sineKind() {
    KindBuilder kind({.id = "Sine",
                      .name = TR("Sine", "Sine"),
                      .help = TR("Sine", "Makes it sway, bob or pulse: a moving platform, a floating coin."),
                      .icon = "activity",
                      .role = KindRole::Behavior,
                      .category = category::kEffects});
    const SineFields fields = declareSineFields(kind);
    declareSineInstructions(kind, fields);
    kind.code().begin = [fields](Runtime& runtime, Instance self) { fields.begin(runtime.random, self); };
    kind.during(Phase::Move, [fields](Runtime& runtime, Instance self) {
        if (self[fields.enabled] != 0)
            fields.advance(self, runtime.dtOf(self));
    });
    return kind.finish();
}

} // namespace topple::effects
