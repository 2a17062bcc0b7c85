#include "base/portable_math.h"
#include "base/random.h"

#include <cmath>
#include <gtest/gtest.h>

namespace topple {
namespace {

TEST(PortableMath, AgreesWithTheCLibraryToNearlyTheLastDigit) {
    Random random(1);
    for (int trial = 0; trial < 20000; ++trial) {
        const double degrees = (random.fraction() - 0.5) * 1440;
        const double x = (random.fraction() - 0.5) * 200;
        const double y = (random.fraction() - 0.5) * 200;
        const double positive = std::exp(x);
        ASSERT_NEAR(portable::sin(degrees), std::sin(degrees * portable::kRadiansPerDegree), 3e-15);
        ASSERT_NEAR(portable::cos(degrees), std::cos(degrees * portable::kRadiansPerDegree), 3e-15);
        ASSERT_NEAR(portable::atan2(y, x), std::atan2(y, x) / portable::kRadiansPerDegree, 1e-13);
        ASSERT_NEAR(portable::asin(x / 100), std::asin(x / 100) / portable::kRadiansPerDegree, 1e-13);
        ASSERT_NEAR(portable::acos(x / 100), std::acos(x / 100) / portable::kRadiansPerDegree, 1e-13);
        ASSERT_NEAR(portable::exp(x) / positive, 1, 1e-15);
        ASSERT_NEAR(portable::ln(positive), std::log(positive), 3e-14);
        ASSERT_NEAR(portable::pow(std::abs(x), y / 10) / std::pow(std::abs(x), y / 10), 1, 1e-13);
    }
}

TEST(PortableMath, IsExactWherePeopleWouldNotice) {
    EXPECT_EQ(portable::cos(90), 0);
    EXPECT_EQ(portable::sin(180), 0);
    EXPECT_EQ(portable::sin(-90), -1);
    EXPECT_EQ(portable::sin(360e20), 0);
    EXPECT_EQ(portable::atan2(-1, 0), -90);
    EXPECT_EQ(portable::atan2(0, -1), 180);
    EXPECT_EQ(portable::atan2(5, 5), 45);
    EXPECT_EQ(portable::atan2(0, 0), 0);
    EXPECT_EQ(portable::pow(10, 15), 1e15);
    EXPECT_EQ(portable::pow(-2, 3), -8);
    EXPECT_EQ(portable::pow(81, 0.5), 9);
    EXPECT_EQ(portable::log10(1000), 3);
    EXPECT_EQ(portable::ln(1), 0);
}

TEST(PortableMath, GivesNaNOrInfinityOutsideItsDomain) {
    EXPECT_TRUE(std::isnan(portable::sin(HUGE_VAL)));
    EXPECT_TRUE(std::isnan(portable::asin(2)));
    EXPECT_TRUE(std::isnan(portable::ln(-1)));
    EXPECT_TRUE(std::isnan(portable::pow(-8, 1.5)));
    EXPECT_EQ(portable::ln(0), -HUGE_VAL);
    EXPECT_EQ(portable::exp(1000), HUGE_VAL);
    EXPECT_EQ(portable::exp(-1000), 0);
    EXPECT_EQ(portable::pow(0, -1), HUGE_VAL);
}

} // namespace
} // namespace topple
