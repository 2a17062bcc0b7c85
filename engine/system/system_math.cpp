#include "base/portable_math.h"
#include "engine/events/declare.h"
#include "engine/system/system_parts.h"

namespace topple {
namespace {

constexpr Phrase kNumberLabel = TR("Parameters", "number");
constexpr Phrase kAngleLabel = TR("Parameters", "angle");

// Halves go up, also below zero. Adding 0.5 first would be wrong for the number just under a half.
double roundedHalfUp(double number) {
    const double below = std::floor(number);
    return number - below >= 0.5 ? below + 1 : below;
}

std::uint32_t bitsIn(double number) {
    return isUsableMeasure(number) ? static_cast<std::uint32_t>(static_cast<std::int64_t>(number)) : 0;
}

std::uint32_t maskFor(double bit) {
    return bit >= 0 && bit < 32 ? 1U << static_cast<unsigned>(bit) : 0;
}

template <class Combine>
void declareFold(KindBuilder& system, const char* name, Phrase help, Combine combine) {
    system.customExpression(
        {name, help, {}, ValueType::Number, {{kNumberLabel}}, true}, [combine](const ExpressionBinding& binding) {
            // In pairs, so that a long list does not make a deep tree.
            std::vector<Operand> level = binding.arguments;
            while (level.size() > 1) {
                std::vector<Operand> next;
                for (size_t index = 0; index < level.size(); index += 2)
                    next.push_back(index + 1 < level.size() ? functionNode(combine, {level[index], level[index + 1]})
                                                            : level[index]);
                level = std::move(next);
            }
            return level.front();
        });
}

void declareArithmetic(KindBuilder& system) {
    system.category(TR("Math", "Math"));
    system.expression("true", TR("Math", "Yes: the number 1."), [] { return 1.0; });
    system.expression("false", TR("Math", "No: the number 0."), [] { return 0.0; });
    system.expression("pi", TR("Math", "3.14159…"), [] { return portable::kPi; });
    system.expression("infinity", TR("Math", "Greater than any number."), [] { return HUGE_VAL; });
    system.expression(
        "abs", TR("Math", "The number without its minus sign."), [](double x) { return std::abs(x); }, kNumberLabel);
    system.expression(
        "sign", TR("Math", "-1 for a negative number, 1 for a positive one, else 0."),
        [](double x) { return (x > 0 ? 1.0 : 0.0) - (x < 0 ? 1.0 : 0.0); }, kNumberLabel);
    system.expression(
        "round", TR("Math", "The nearest whole number."), [](double x) { return roundedHalfUp(x); }, kNumberLabel);
    system.expression(
        "floor", TR("Math", "Rounded down to a whole number."), [](double x) { return std::floor(x); }, kNumberLabel);
    system.expression(
        "ceil", TR("Math", "Rounded up to a whole number."), [](double x) { return std::ceil(x); }, kNumberLabel);
    system.expression("sqrt", TR("Math", "The square root."), [](double x) { return std::sqrt(x); }, kNumberLabel);
    system.expression(
        "exp", TR("Math", "e raised to this power."), [](double x) { return portable::exp(x); }, kNumberLabel);
    system.expression(
        "ln", TR("Math", "The natural logarithm."), [](double x) { return portable::ln(x); }, kNumberLabel);
    system.expression(
        "log10", TR("Math", "The logarithm to base 10."), [](double x) { return portable::log10(x); }, kNumberLabel);
    declareFold(system, "min", TR("Math", "The lowest of the numbers."),
                [](double a, double b) { return std::min(a, b); });
    declareFold(system, "max", TR("Math", "The highest of the numbers."),
                [](double a, double b) { return std::max(a, b); });
    system.expression(
        "clamp", TR("Math", "The number, kept between two limits."),
        [](double x, double low, double high) { return std::max(std::min(x, high), low); }, kNumberLabel,
        TR("Parameters", "lowest"), TR("Parameters", "highest"));
    system.expression(
        "lerp", TR("Math", "Part of the way from one number to another: 0 gives the first and 1 the second."),
        [](double a, double b, double part) { return a + (b - a) * part; }, TR("Parameters", "from"),
        TR("Parameters", "to"), TR("Parameters", "part"));
    system.expression(
        "unlerp", TR("Math", "How far a number is along the way from one to another: the reverse of lerp."),
        [](double a, double b, double x) { return (x - a) / (b - a); }, TR("Parameters", "from"),
        TR("Parameters", "to"), kNumberLabel);
    system.expression(
        "approach", TR("Math", "The first number, moved toward the second by at most a step."),
        [](double x, double target, double step) {
            return x < target ? std::min(x + step, target) : std::max(x - step, target);
        },
        TR("Parameters", "from"), TR("Parameters", "to"), TR("Parameters", "step"));
    system.expression(
        "wrap",
        TR("Math", "The number, brought round into the range from the lowest up to, but not including, the highest."),
        [](double x, double low, double high) { return x - (high - low) * std::floor((x - low) / (high - low)); },
        kNumberLabel, TR("Parameters", "lowest"), TR("Parameters", "highest"));
    system.expression(
        "round", TR("Math", "Rounded to so many decimals."),
        [](double x, double decimals) {
            const double scale = portable::pow(10, std::floor(decimals));
            return roundedHalfUp(x * scale) / scale;
        },
        kNumberLabel, TR("Parameters", "decimals"));
    system.expression(
        "getbit", TR("Math", "One of the 32 binary digits of a whole number, counting from 0 for the last."),
        [](double x, double bit) { return (bitsIn(x) & maskFor(bit)) != 0 ? 1.0 : 0.0; }, kNumberLabel,
        TR("Parameters", "bit"));
    system.expression(
        "setbit", TR("Math", "The whole number, with one of its 32 binary digits set to 0 or 1."),
        [](double x, double bit, double value) {
            return static_cast<double>(isTrue(value) ? bitsIn(x) | maskFor(bit) : bitsIn(x) & ~maskFor(bit));
        },
        kNumberLabel, TR("Parameters", "bit"), TR("Parameters", "value"));
}

double colorOfLevels(double red, double green, double blue, double alpha) {
    const auto byte = [](double level) {
        return static_cast<std::uint8_t>(level > 0 ? std::min(roundedHalfUp(level), 255.0) : 0);
    };
    return colorNumber({byte(red), byte(green), byte(blue), byte(alpha)});
}

void declareColors(KindBuilder& system) {
    constexpr Phrase kRed = TR("Parameters", "red");
    constexpr Phrase kGreen = TR("Parameters", "green");
    constexpr Phrase kBlue = TR("Parameters", "blue");
    system.category(TR("Math", "Colors"));
    system.expression(
        "rgb", TR("Math", "A color, from its red, green and blue, each from 0 to 255."),
        [](double red, double green, double blue) { return colorOfLevels(red, green, blue, 255); }, kRed, kGreen,
        kBlue);
    system.expression(
        "rgba", TR("Math", "A color that can be seen through: alpha is from 0, clear, to 255."),
        [](double red, double green, double blue, double alpha) { return colorOfLevels(red, green, blue, alpha); },
        kRed, kGreen, kBlue, TR("Parameters", "alpha"));
    system.expression(
        "hsl",
        TR("Math",
           "A color, from its place on the color wheel in degrees, and its saturation and lightness from 0 to 100."),
        [](Degrees hue, double saturation, double lightness) {
            const double spread = saturation / 100 * std::min(lightness, 100 - lightness);
            const auto level = [&](Degrees primary) {
                const double share = std::max(std::min(3 - std::abs(turnBetween(hue, primary)) / 30, 1.0), -1.0);
                return (lightness + spread * share) * 255 / 100;
            };
            return colorOfLevels(level(0), level(120), level(240), 255);
        },
        TR("Parameters", "hue"), TR("Parameters", "saturation"), TR("Parameters", "lightness"));
}

void declareGeometry(KindBuilder& system) {
    constexpr Phrase kX1 = TR("Parameters", "x1");
    constexpr Phrase kY1 = TR("Parameters", "y1");
    constexpr Phrase kX2 = TR("Parameters", "x2");
    constexpr Phrase kY2 = TR("Parameters", "y2");
    system.category(TR("Math", "Angles and distances"));
    system.expression(
        "distance", TR("Math", "The distance between two points."),
        [](double x1, double y1, double x2, double y2) { return length({x2 - x1, y2 - y1}); }, kX1, kY1, kX2, kY2);
    system.expression(
        "angle", TR("Math", "The direction from the first point to the second, from -180 to 180 degrees."),
        [](double x1, double y1, double x2, double y2) { return angleOf({x2 - x1, y2 - y1}); }, kX1, kY1, kX2, kY2);
    system.expression(
        "anglediff", TR("Math", "How far apart two angles are, from 0 to 180 degrees."),
        [](Degrees a, Degrees b) { return std::abs(turnBetween(a, b)); }, kAngleLabel, kAngleLabel);
    system.expression(
        "anglelerp", TR("Math", "Part of the way from one angle to another, the shorter way round."),
        [](Degrees a, Degrees b, double part) { return normalized(a + turnBetween(a, b) * part); },
        TR("Parameters", "from"), TR("Parameters", "to"), TR("Parameters", "part"));
    system.expression(
        "anglerotate", TR("Math", "The first angle, turned toward the second by at most a step."),
        [](Degrees a, Degrees b, Degrees step) {
            return normalized(a + std::max(std::min(turnBetween(a, b), step), -step));
        },
        TR("Parameters", "from"), TR("Parameters", "to"), TR("Parameters", "step"));
    system.expression(
        "sin", TR("Math", "The sine of an angle in degrees."), [](Degrees angle) { return portable::sin(angle); },
        kAngleLabel);
    system.expression(
        "cos", TR("Math", "The cosine of an angle in degrees."), [](Degrees angle) { return portable::cos(angle); },
        kAngleLabel);
    system.expression(
        "tan", TR("Math", "The tangent of an angle in degrees."), [](Degrees angle) { return portable::tan(angle); },
        kAngleLabel);
    system.expression(
        "asin", TR("Math", "The angle, in degrees, that has this sine."), [](double x) { return portable::asin(x); },
        kNumberLabel);
    system.expression(
        "acos", TR("Math", "The angle, in degrees, that has this cosine."), [](double x) { return portable::acos(x); },
        kNumberLabel);
    system.expression(
        "atan", TR("Math", "The angle, in degrees, that has this tangent."),
        [](double x) { return portable::atan2(x, 1); }, kNumberLabel);
}

Operand compileChoose(const ExpressionBinding& binding, ValueType type) {
    const Operand chosen{.any = computedAny(Dependence::Order, [options = binding.arguments](Runtime& runtime) {
                             return options[runtime.random.index(options.size())].value(runtime);
                         })};
    if (type == ValueType::Number)
        return {asNumber(chosen)};
    return type == ValueType::Text ? Operand{.text = asText(chosen)} : chosen;
}

void declareChance(KindBuilder& system) {
    system.category(TR("Math", "Chance"));
    system.expression(
        "random", TR("Math", "Any number from 0 up to, but not including, this one."),
        [](Random& random, double end) { return random.fraction() * end; }, TR("Parameters", "to"));
    system.expression(
        "random", TR("Math", "Any number from the first up to, but not including, the second."),
        [](Random& random, double from, double to) { return from + random.fraction() * (to - from); },
        TR("Parameters", "from"), TR("Parameters", "to"));
    system.expression(
        "randomint",
        TR("Math", "A whole number from the first to the second, both included: randomint(1, 6) throws a die."),
        [](Random& random, double from, double to) {
            return std::ceil(from) + std::floor(random.fraction() * (std::floor(to) - std::ceil(from) + 1));
        },
        TR("Parameters", "from"), TR("Parameters", "to"));
    system.action(
        {"set-random-seed", TR("Math", "Set random seed"), TR("Math", "Set the random seed to {seed}"),
         TR("Math", "After the same seed, the same random numbers come in the same order: for a daily puzzle.")},
        Parameters(parameter::text("seed", TR("Math", "Seed"))),
        [](Runtime& runtime, const std::string& seed) { runtime.random = Random(Hasher().addText(seed).value()); });
    for (const ValueType type : {ValueType::Number, ValueType::Text, ValueType::Any})
        system.customExpression({"choose",
                                 TR("Math", "One of the values, by chance."),
                                 {},
                                 type,
                                 {{TR("Parameters", "value"), type}},
                                 true},
                                [type](const ExpressionBinding& binding) { return compileChoose(binding, type); });
}

} // namespace

void declareSystemMath(KindBuilder& system) {
    declareArithmetic(system);
    declareGeometry(system);
    declareColors(system);
    declareChance(system);
}

} // namespace topple
