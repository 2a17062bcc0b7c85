#include "engine/behaviors/effects/ease.h"

#include "base/portable_math.h"

#include <array>

namespace topple::effects {
namespace {

// Four arcs of one parabola, each half as wide as the next. The last ends at its top.
double bounceIn(double time) {
    const double x = (1 - time) * 2.75;
    const auto arc = [x](double middle, double halfWidth) {
        return halfWidth * halfWidth - (x - middle) * (x - middle);
    };
    return std::max({arc(0, 1), arc(1.5, 0.5), arc(2.25, 0.25), arc(2.625, 0.125)});
}

double exponentialIn(double time) {
    return portable::pow(2, 10 * (time - 1));
}

// Each as it eases in. The other two forms are made by mirroring that.
constexpr std::array<double (*)(double), 10> kEaseCurves{
    [](double t) { return 1 - portable::cos(90 * t); },
    [](double t) { return t * t; },
    [](double t) { return t * t * t; },
    [](double t) { return t * t * t * t; },
    [](double t) { return t * t * t * t * t; },
    exponentialIn,
    [](double t) { return 1 - std::sqrt(1 - t * t); },
    [](double t) { return t * t * (t + 1.70158 * (t - 1)); }, // Goes back by a tenth.
    [](double t) { return exponentialIn(t) * portable::cos(1200 * (t - 1)); },
    bounceIn,
};

} // namespace

// Linear, and then three for each of kEaseCurves.
std::vector<Choice> easeChoices() {
    return {
        {"linear", TR("Tween", "Linear (steady)")},
        {"in-sine", TR("Tween", "Sine in")},
        {"out-sine", TR("Tween", "Sine out")},
        {"in-out-sine", TR("Tween", "Sine in and out")},
        {"in-quad", TR("Tween", "Quadratic in")},
        {"out-quad", TR("Tween", "Quadratic out")},
        {"in-out-quad", TR("Tween", "Quadratic in and out")},
        {"in-cubic", TR("Tween", "Cubic in")},
        {"out-cubic", TR("Tween", "Cubic out")},
        {"in-out-cubic", TR("Tween", "Cubic in and out")},
        {"in-quart", TR("Tween", "Quartic in")},
        {"out-quart", TR("Tween", "Quartic out")},
        {"in-out-quart", TR("Tween", "Quartic in and out")},
        {"in-quint", TR("Tween", "Quintic in")},
        {"out-quint", TR("Tween", "Quintic out")},
        {"in-out-quint", TR("Tween", "Quintic in and out")},
        {"in-expo", TR("Tween", "Exponential in")},
        {"out-expo", TR("Tween", "Exponential out")},
        {"in-out-expo", TR("Tween", "Exponential in and out")},
        {"in-circ", TR("Tween", "Circular in")},
        {"out-circ", TR("Tween", "Circular out")},
        {"in-out-circ", TR("Tween", "Circular in and out")},
        {"in-back", TR("Tween", "Overshoot in")},
        {"out-back", TR("Tween", "Overshoot out")},
        {"in-out-back", TR("Tween", "Overshoot in and out")},
        {"in-elastic", TR("Tween", "Elastic in")},
        {"out-elastic", TR("Tween", "Elastic out")},
        {"in-out-elastic", TR("Tween", "Elastic in and out")},
        {"in-bounce", TR("Tween", "Bounce in")},
        {"out-bounce", TR("Tween", "Bounce out")},
        {"in-out-bounce", TR("Tween", "Bounce in and out")},
    };
}

double eased(size_t ease, double time) {
    if (ease == 0 || ease > 3 * kEaseCurves.size() || time <= 0 || time >= 1)
        return std::clamp(time, 0.0, 1.0);
    const auto easeIn = kEaseCurves.at((ease - 1) / 3);
    switch ((ease - 1) % 3) {
    case 0:
        return easeIn(time);
    case 1:
        return 1 - easeIn(1 - time);
    default:
        return time < 0.5 ? easeIn(2 * time) / 2 : 1 - easeIn(2 - 2 * time) / 2;
    }
}

} // namespace topple::effects
