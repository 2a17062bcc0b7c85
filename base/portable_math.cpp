#include "base/portable_math.h"

#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>

namespace topple::portable {
namespace {

constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();
constexpr double kInfinity = std::numeric_limits<double>::infinity();
// ln 2 in two parts, the first short enough for its product with an exponent to be exact.
constexpr double kLn2High = 0x1.62e42fep-1;
constexpr double kLn2Low = 0x1.f473de6af278fp-30;

constexpr double inverseFactorial(int n) {
    double factorial = 1;
    for (int factor = 2; factor <= n; ++factor)
        factorial *= factor;
    return 1 / factorial;
}

template <size_t Count, class Term>
constexpr std::array<double, Count> series(Term term) {
    std::array<double, Count> coefficients{};
    for (size_t power = 0; power < Count; ++power)
        coefficients[power] = term(static_cast<int>(power));
    return coefficients;
}

// Taylor series after their first term, long enough for the reduced ranges below.
constexpr auto kSineTail = series<7>([](int n) { return inverseFactorial(2 * n + 3); });
constexpr auto kCosineTail = series<8>([](int n) { return inverseFactorial(2 * n + 2); });
constexpr auto kExpTail = series<13>([](int n) { return inverseFactorial(n + 1); });
constexpr auto kOddReciprocals = series<14>([](int n) { return 1.0 / (2 * n + 3); });

template <size_t Count>
double polynomial(const std::array<double, Count>& coefficients, double x) {
    double sum = coefficients[Count - 1];
#pragma GCC unroll 16
    for (size_t step = 2; step <= Count; ++step)
        sum = sum * x + coefficients[Count - step];
    return sum;
}

double sineNearZero(double x) {
    return x - x * (x * x) * polynomial(kSineTail, -(x * x));
}
double cosineNearZero(double x) {
    return 1 - (x * x) * polynomial(kCosineTail, -(x * x));
}

struct Reduced {
    double radians; // Within 45 degrees of zero.
    unsigned quarterTurns;
};

// Reducing in degrees is exact, so that cos(90) is 0.
[[gnu::always_inline]] inline Reduced reduce(double degrees) {
    if (!(std::abs(degrees) < 1e14))
        degrees = std::fmod(degrees, 360.0);
    if (std::isnan(degrees))
        return {kNaN, 0};
    const auto quarters = static_cast<std::int64_t>(degrees * (1.0 / 90) + std::copysign(0.5, degrees));
    return {(degrees - static_cast<double>(quarters) * 90) * kRadiansPerDegree, static_cast<unsigned>(quarters & 3)};
}

double sineOf(double radians, unsigned quarterTurns) {
    const double size = (quarterTurns & 1U) != 0 ? cosineNearZero(radians) : sineNearZero(radians);
    return (quarterTurns & 2U) != 0 ? 0 - size : size;
}

// To 2e-9. Box2D waits for this at every contact, so the terms are summed in pairs, which need not wait for each other.
[[gnu::always_inline]] inline SinCos roughlyNearZero(double x) {
    const double square = x * x;
    const double fourth = square * square;
    const double sineTail = (kSineTail[0] - kSineTail[1] * square) + (kSineTail[2] - kSineTail[3] * square) * fourth;
    const double cosineTail =
        (kCosineTail[1] - kCosineTail[2] * square) + (kCosineTail[3] - kCosineTail[4] * square) * fourth;
    return {x - x * square * sineTail, (1 - square * kCosineTail[0]) + fourth * cosineTail};
}

// By a table, because the quarter is seldom predictable.
[[gnu::always_inline]] inline SinCos turnedBy(SinCos near, unsigned quarterTurns) {
    const std::array sines{near.sine, near.cosine, 0 - near.sine, 0 - near.cosine};
    return {sines[quarterTurns], sines[(quarterTurns + 1) % sines.size()]};
}

// For a slope in [0, 1].
double atanOfSlope(double slope) {
    constexpr double kRoot3 = 1.7320508075688772;
    constexpr double kTan15 = 2 - kRoot3;
    if (slope == 1)
        return 45;
    const bool isSteep = slope > kTan15;
    const double x = isSteep ? (slope * kRoot3 - 1) / (slope + kRoot3) : slope;
    const double radians = x - x * (x * x) * polynomial(kOddReciprocals, -(x * x));
    return radians / kRadiansPerDegree + (isSteep ? 30 : 0);
}

double wholePower(double base, unsigned exponent) {
    double result = 1;
    for (; exponent != 0; exponent >>= 1U) {
        if ((exponent & 1U) != 0)
            result *= base;
        base *= base;
    }
    return result;
}

} // namespace

SinCos sinCos(double degrees) {
    const Reduced angle = reduce(degrees);
    return turnedBy({sineNearZero(angle.radians), cosineNearZero(angle.radians)}, angle.quarterTurns);
}

SinCos sinCosOfRadians(double radians) {
    constexpr double kLongestReduced = 1e6;
    constexpr double kQuarterHigh = 0x1.921fb544p0; // As with ln 2.
    constexpr double kQuarterLow = 0x1.0b4611a626331p-34;
    constexpr double kWholeMaker = 0x1.8p52; // Adding it rounds, and leaves the whole number in the last bits.
    if (std::abs(radians) < kPi / 4)
        return roughlyNearZero(radians);
    if (!(std::abs(radians) < kLongestReduced))
        return sinCos(radians * (180 / kPi));
    const double shifted = radians * (2 / kPi) + kWholeMaker;
    const double quarters = shifted - kWholeMaker;
    std::uint64_t bits = 0;
    std::memcpy(&bits, &shifted, sizeof bits);
    return turnedBy(roughlyNearZero((radians - quarters * kQuarterHigh) - quarters * kQuarterLow), bits & 3U);
}

double sin(double degrees) {
    const Reduced angle = reduce(degrees);
    return sineOf(angle.radians, angle.quarterTurns);
}

double cos(double degrees) {
    const Reduced angle = reduce(degrees);
    return sineOf(angle.radians, angle.quarterTurns + 1);
}

double tan(double degrees) {
    const auto [sine, cosine] = sinCos(degrees);
    return sine / cosine;
}

double asin(double sine) {
    return atan2(sine, std::sqrt((1 - sine) * (1 + sine)));
}

double acos(double cosine) {
    return atan2(std::sqrt((1 - cosine) * (1 + cosine)), cosine);
}

double atan2(double y, double x) {
    if (std::isnan(x) || std::isnan(y))
        return kNaN;
    const double across = std::abs(x);
    const double down = std::abs(y);
    double angle = down == 0 ? 0 : 45;
    if (down < across)
        angle = atanOfSlope(down / across);
    else if (down > across)
        angle = 90 - atanOfSlope(across / down);
    if (x < 0)
        angle = 180 - angle;
    return y < 0 ? -angle : angle;
}

double exp(double power) {
    if (std::isnan(power))
        return kNaN;
    if (std::abs(power) > 750)
        return power > 0 ? kInfinity : 0;
    const double twos = std::floor(power / (kLn2High + kLn2Low) + 0.5);
    const double rest = (power - twos * kLn2High) - twos * kLn2Low;
    return std::ldexp(1 + rest * polynomial(kExpTail, rest), static_cast<int>(twos));
}

double ln(double number) {
    if (number == 0)
        return -kInfinity;
    if (!(number > 0))
        return kNaN;
    if (std::isinf(number))
        return number;
    int twos = 0;
    double fraction = std::frexp(number, &twos);
    if (fraction < 0.7071067811865476) {
        fraction *= 2;
        --twos;
    }
    const double x = (fraction - 1) / (fraction + 1);
    const double tail = 2 * x * (x * x) * polynomial(kOddReciprocals, x * x);
    return twos * kLn2High + (2 * x + (tail + twos * kLn2Low));
}

double log10(double number) {
    const double result = ln(number) / 2.302585092994046;
    // Counting digits with floor(log10(n)) needs exact powers of ten.
    const double whole = std::floor(result + 0.5);
    return pow(10, whole) == number ? whole : result;
}

double pow(double base, double exponent) {
    const bool isWhole = exponent == std::floor(exponent);
    if (isWhole && std::abs(exponent) <= 1023) {
        const double result = wholePower(base, static_cast<unsigned>(std::abs(exponent)));
        return exponent < 0 ? 1 / result : result;
    }
    if (exponent == 0.5)
        return std::sqrt(base);
    if (base < 0 && !isWhole)
        return kNaN;
    const double size = std::abs(base) == 1 ? 1 : exp(exponent * ln(std::abs(base)));
    return base < 0 && std::abs(std::fmod(exponent, 2.0)) == 1 ? -size : size;
}

} // namespace topple::portable
