#include "base/random.h"
#include "engine/objects/curves/terrain_shape.h"
#include "engine/world/own_shape.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

// With a size of 1, the points are pixels.
TerrainShape stroked(Curve curve, double thickness) {
    return shapeOf({std::move(curve), false, thickness, {1, 1}});
}

TerrainShape filledIn(Curve curve, Vec2 size = {1, 1}) {
    return shapeOf({std::move(curve), true, 10, size});
}

double totalArea(const std::vector<Polygon>& polygons) {
    double area = 0;
    for (const Polygon& polygon : polygons)
        area += signedArea(polygon);
    return area;
}

bool isSolidAt(const TerrainShape& shape, Vec2 point) {
    return anyPieceNear(
        shape.solid, [&](const Bounds& box) { return box.touches({point, point}); },
        [&](const Polygon& piece) { return convexOverlapsCircle(piece, point, 0); });
}

int windingAround(const std::vector<Polygon>& loops, Vec2 point) {
    int winding = 0;
    for (const Polygon& loop : loops) {
        for (size_t index = 0; index < loop.size(); ++index) {
            const Vec2 from = loop[index] - point;
            const Vec2 to = loop[(index + 1) % loop.size()] - point;
            if ((from.y <= 0) != (to.y <= 0) && (cross(from, to) > 0) == (to.y > 0))
                winding += to.y > 0 ? 1 : -1;
        }
    }
    return winding;
}

double distanceToLine(const Polygon& line, Vec2 point) {
    double nearest = length(point - line.front());
    for (size_t index = 1; index < line.size(); ++index) {
        const Vec2 way = line[index] - line[index - 1];
        const double along =
            way == Vec2{} ? 0 : std::clamp(dot(point - line[index - 1], way) / dot(way, way), 0.0, 1.0);
        nearest = std::min(nearest, length(point - line[index - 1] - way * along));
    }
    return nearest;
}

void expectSound(const TerrainShape& shape) {
    for (const Polygon& piece : shape.solid.pieces) {
        ASSERT_LE(piece.size(), 8U);
        ASSERT_GT(signedArea(piece), 0);
    }
    const double area = totalArea(shape.solid.pieces);
    EXPECT_NEAR(totalArea(shape.solid.boundaries), area, 0.05 + area * 1e-6);
}

// On a coarse grid, points repeat and edges lie on each other.
Curve randomCurve(Random& random) {
    Curve curve{Polygon(1 + random.index(9)), random.index(2) == 0, random.index(2) == 0};
    const bool isOnGrid = random.index(2) == 0;
    for (Vec2& point : curve.points)
        for (const auto axis : {&Vec2::x, &Vec2::y})
            point.*axis = isOnGrid ? static_cast<double>(random.index(5)) * 50 : random.fraction() * 200;
    return curve;
}

TEST(Curve, AnOpenOneNeverPassesItsPointsSoFlatsStayFlat) {
    const Curve hills{{{0, 100}, {100, 100}, {110, 0}, {400, 5}, {401, 90}, {300, 95}}};
    const std::vector<Polygon> stretches = stretchesOf(hills);
    ASSERT_EQ(stretches.size(), 5U);
    EXPECT_THAT(stretches[0], testing::ElementsAre(Vec2{0, 100}, Vec2{100, 100}));
    EXPECT_GT(stretches[2].size(), 4U);
    for (const Polygon& stretch : stretches) {
        const Vec2 way = stretch.back() - stretch.front();
        for (size_t index = 1; index < stretch.size(); ++index) {
            const Vec2 agreement = scaled(stretch[index] - stretch[index - 1], way);
            EXPECT_GE(std::min(agreement.x, agreement.y), 0);
        }
    }
}

TEST(Curve, AClosedOneThroughTheCornersOfASquareIsACircle) {
    const Polygon line = traced({{{-100, -100}, {100, -100}, {100, 100}, {-100, 100}}, true});
    EXPECT_GT(line.size(), 40U);
    for (const Vec2 point : line)
        EXPECT_NEAR(length(point), 141.42, 0.1);
}

TEST(TerrainShape, AnOpenCurveFillsDownToTheBottomWithOneClockwiseBoundary) {
    for (const double width : {200, -200}) {
        const TerrainShape hill = filledIn({{{0, 0.5}, {0.25, 0.25}, {0.5, 0}, {1, 0.5}}, false, false}, {width, 100});
        ASSERT_EQ(hill.solid.boundaries.size(), 1U);
        EXPECT_THAT(hill.solid.boundaries[0],
                    testing::UnorderedElementsAre(Vec2{0, 50}, Vec2{width / 2, 0}, Vec2{width, 50}, Vec2{width, 100},
                                                  Vec2{0, 100}));
        EXPECT_EQ(signedArea(hill.solid.boundaries[0]), 15'000);
        EXPECT_EQ(hill.picture.area, hill.solid.boundaries);
    }
}

TEST(TerrainShape, AClosedStrokeIsARingWithAHole) {
    const TerrainShape ring = stroked({{{0, -100}, {100, 0}, {0, 100}, {-100, 0}}, true}, 20);
    ASSERT_EQ(ring.solid.boundaries.size(), 2U);
    for (const Polygon& loop : ring.solid.boundaries)
        for (const Vec2 point : loop)
            EXPECT_NEAR(length(point), signedArea(loop) > 0 ? 110 : 90, 0.2);
    EXPECT_FALSE(isSolidAt(ring, {0, 0}));
    EXPECT_TRUE(isSolidAt(ring, {0, 95}));
}

TEST(TerrainShape, AStrokeIsSolidExactlyNearItsCurveHoweverThatCrossesItself) {
    Random random(3);
    for (int trial = 0; trial < 120; ++trial) {
        SCOPED_TRACE(trial);
        const double thickness = 1 + random.fraction() * 60;
        const TerrainShape shape = stroked(randomCurve(random), thickness);
        expectSound(shape);
        for (int probe = 0; probe < 60; ++probe) {
            const Vec2 point{random.fraction() * 280 - 40, random.fraction() * 280 - 40};
            const double outside = distanceToLine(shape.picture.strokes.at(0).points, point) - thickness / 2;
            if (std::abs(outside) < 0.25)
                continue;
            ASSERT_EQ(isSolidAt(shape, point), outside < 0);
            ASSERT_EQ(windingAround(shape.solid.boundaries, point), outside < 0 ? 1 : 0);
        }
    }
}

TEST(TerrainShape, AFillIsAllThatItsCurveWindsAround) {
    Random random(4);
    for (int trial = 0; trial < 200; ++trial) {
        SCOPED_TRACE(trial);
        Curve curve = randomCurve(random);
        curve.isClosed = true;
        const TerrainShape shape = filledIn(curve);
        expectSound(shape);
        const std::vector<Polygon> drawn{traced(curve)};
        for (int probe = 0; probe < 40 && !shape.picture.area.empty(); ++probe) {
            const Vec2 point{random.fraction() * 200, random.fraction() * 200};
            const bool isInside = windingAround(drawn, point) != 0;
            ASSERT_EQ(isSolidAt(shape, point), isInside);
            ASSERT_EQ(windingAround(shape.solid.boundaries, point), isInside ? 1 : 0);
        }
    }
}

TEST(TerrainShape, ThousandsOfPointsGiveOneBoundaryAndAsFewPiecesWhicheverWayTheyRun) {
    Random random(5);
    Curve hills;
    Curve shaft;
    for (int index = 0; index < 2000; ++index) {
        hills.points.push_back({index * 100.0, -random.fraction() * 60 - 10});
        shaft.points.push_back({hills.points.back().y, hills.points.back().x});
    }
    for (const TerrainShape& shape : {filledIn(hills), stroked(shaft, 12)}) {
        EXPECT_FALSE(shape.isTooTangled);
        ASSERT_EQ(shape.solid.boundaries.size(), 1U);
        EXPECT_LT(shape.solid.pieces.size(), 2 * shape.solid.boundaries[0].size());
        expectSound(shape);
    }
}

TEST(TerrainShape, AScribbleTooTangledToWorkOutStandsForItsHull) {
    Random random(6);
    Curve scribble{Polygon(2000), true, false};
    for (Vec2& point : scribble.points)
        point = Vec2{random.fraction(), random.fraction()} * 1000;
    const TerrainShape shape = filledIn(scribble);
    EXPECT_TRUE(shape.isTooTangled);
    EXPECT_NEAR(totalArea(shape.picture.area), 1e6, 2e4);
    expectSound(shape);
}

TEST(TerrainShape, WhatWouldFillNothingIsStrokedAndNoSizeBreaksIt) {
    EXPECT_TRUE(filledIn({}).solid.pieces.empty());
    EXPECT_TRUE(isSolidAt(filledIn({{{5, 5}, {5, 5}, {5, 5}}, true}), {8, 5}));
    EXPECT_TRUE(isSolidAt(filledIn({{{0, 1}, {0.5, 1}, {1, 1}}}, {100, 100}), {50, 103}));
    for (const double side : {0.0, 1e-12, 0.01, -1e15, 1e300, HUGE_VAL, std::nan("")}) {
        for (const Vec2 size : {Vec2{side, side}, Vec2{side, 100}, Vec2{100, side}}) {
            const TerrainShape shape = filledIn({{{0, 0.5}, {0.4, 0}, {1e300, 0.7}, {1, 0.2}}}, size);
            EXPECT_FALSE(shape.solid.pieces.empty()) << size.x << " " << size.y;
            for (const Polygon& loop : shape.solid.boundaries)
                EXPECT_TRUE(std::all_of(loop.begin(), loop.end(), [](Vec2 point) { return isFinite(point); }));
        }
    }
}

} // namespace
} // namespace topple
