#include "base/polygon.h"
#include "base/random.h"

#include <gtest/gtest.h>

namespace topple {
namespace {

double areaOfPieces(const std::vector<Polygon>& pieces) {
    double area = 0;
    for (const Polygon& piece : pieces)
        area += signedArea(piece);
    return area;
}

TEST(Polygon, AnyOutlineSplitsIntoSmallConvexPiecesOfTheSameArea) {
    Random random(2);
    for (int trial = 0; trial < 300; ++trial) {
        const size_t count = 3 + random.index(40);
        Polygon star;
        for (size_t index = 0; index < count; ++index)
            star.push_back(unitVector(360.0 * static_cast<double>(index) / static_cast<double>(count)) *
                           (10 + 90 * random.fraction()));
        const double area = signedArea(star);
        if (trial % 2 == 0)
            std::reverse(star.begin(), star.end());
        const std::vector<Polygon> pieces = convexPieces(star, 8);
        ASSERT_NEAR(areaOfPieces(pieces), area, 1e-6);
        for (const Polygon& piece : pieces) {
            ASSERT_LE(piece.size(), 8);
            ASSERT_NEAR(signedArea(convexHull(piece)), signedArea(piece), 1e-6);
        }
    }
}

TEST(Polygon, AnyHeapOfPointsGivesPiecesWithinItsHull) {
    Random random(3);
    for (int trial = 0; trial < 3000; ++trial) {
        Polygon points(random.index(12));
        for (Vec2& point : points)
            point = {static_cast<double>(random.index(4)), static_cast<double>(random.index(4))};
        for (const Polygon& piece : convexPieces(points, 8)) {
            ASSERT_GT(signedArea(piece), 0);
            ASSERT_LE(signedArea(piece), signedArea(convexHull(points)));
        }
    }
}

TEST(Polygon, OneThatCrossesItselfStandsForItsHull) {
    const Polygon bowTie{{0, 0}, {2, 2}, {2, 0}, {0, 2}};
    EXPECT_FALSE(isSimple(bowTie));
    EXPECT_EQ(areaOfPieces(convexPieces(bowTie, 8)), 4);
}

TEST(Geometry, APlacementMapsFractionsBothWays) {
    const Placement placement{{100, 50}, {-40, 20}, {0.25, 1}, 90};
    EXPECT_EQ(placement.pointAt({1, 0}), (Vec2{120, 20}));
    EXPECT_EQ(placement.fractionAt({120, 20}), (Vec2{1, 0}));
    EXPECT_EQ(normalized(-1e-20), 0);
    EXPECT_EQ(turnBetween(350, 10), 20);
}

} // namespace
} // namespace topple
