#pragma once

// The C library's versions of these differ in the last bit between platforms, and a physics game magnifies that.
// These use only operations that IEEE 754 defines exactly. Angles are degrees.
namespace topple::portable {

inline constexpr double kPi = 3.141592653589793;
inline constexpr double kRadiansPerDegree = kPi / 180;

struct SinCos {
    double sine;
    double cosine;
};

SinCos sinCos(double degrees);
// Good to single precision.
SinCos sinCosOfRadians(double radians);
double sin(double degrees);
double cos(double degrees);
double tan(double degrees);
double asin(double sine);
double acos(double cosine);
double atan2(double y, double x);
double exp(double power);
double ln(double number);
double log10(double number);
double pow(double base, double exponent);

} // namespace topple::portable
