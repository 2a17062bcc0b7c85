#include "base/random.h"
#include "engine/catalogue.h"
#include "engine/objects/curves/terrain_advice.h"
#include "tests/support/played_game.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

// From x = 100 to 500. Its rims are at y = 100, its floor at y = 200 in the middle, and its bottom at y = 300.
std::string valley(const std::string& more = "") {
    return R"({"name": "Ground", "kind": "Terrain", "size": [400, 200], "smooth": false, "points": [[0, 0], [0.5, 0.5], [1, 0]])" +
           more + "}";
}

std::string valleyAt(const std::string& more = "") {
    return R"({"object": "Ground", "x": 300, "y": 200)" + more + "}";
}

bool overlapsValley(const std::string& thing, const std::string& place, const std::string& placeOfValley = "") {
    PlayedGame game(
        {.objects = valley() + R"(, {"name": "Thing", "size": [20, 20])" + thing + "}",
         .instances = valleyAt(placeOfValley) + R"(, {"object": "Thing", )" + place + "}",
         .events = commaSeparated({when({"Thing.is-overlapping object=Ground"}, {"System.add variable=Hits value=1"}),
                                   when({"Ground.on-collision object=Thing"}, {"System.add variable=Hits value=10"})}),
         .variables = R"("Hits": 0)"});
    const double hits = game.play(2).number("Hits");
    EXPECT_THAT(hits, testing::AnyOf(0, 12));
    return hits > 0;
}

TEST(Terrain, OverlapsOnlyWhereItIsSolid) {
    for (const char* thing : {"", R"(, "shape": "circle")", R"(, "shape": "triangle")", R"(, "kind": "Terrain")"}) {
        EXPECT_FALSE(overlapsValley(thing, R"("x": 300, "y": 180)")) << thing;
        EXPECT_TRUE(overlapsValley(thing, R"("x": 300, "y": 195)")) << thing;
        EXPECT_TRUE(overlapsValley(thing, R"("x": 300, "y": 260)")) << thing;
        EXPECT_FALSE(overlapsValley(thing, R"("x": 300, "y": 260)", R"(, "angle": 180)")) << thing;
        EXPECT_FALSE(overlapsValley(thing, R"("x": 300, "y": 260)", R"(, "size": [400, -200])")) << thing;
        EXPECT_FALSE(overlapsValley(thing, R"("x": 300, "y": 260)", R"(, "filled": false)")) << thing;
    }
}

TEST(Terrain, ContainsThePointsOfAStrokeThatReachPastItsRectangle) {
    const auto contains = [](const std::string& point) {
        return PlayedGame({.objects = valley(R"(, "filled": false, "thickness": 20)"),
                           .instances = valleyAt(),
                           .events = when({"Ground.contains-point " + point}, {"Ground.destroy"})})
                   .play(1)
                   .number("Ground.Count") == 0;
    };
    EXPECT_TRUE(contains("x=93 y=100"));
    EXPECT_FALSE(contains("x=92 y=92"));
    EXPECT_TRUE(contains("x=300 y=209"));
    EXPECT_FALSE(contains("x=300 y=211"));
}

TEST(Terrain, GivesItsSurfaceAsItMovesGrowsAndTurns) {
    PlayedGame game(
        {.objects = valley(),
         .instances = valleyAt(),
         .events = commaSeparated(
             {when({"Keyboard.on-key-pressed key=A"}, {"Ground.set-size width=800 height=200", "Ground.set-y y=300"}),
              when({"Keyboard.on-key-pressed key=B"}, {"Ground.set-angle angle=90"})})});
    EXPECT_EQ(game.number("Ground.SurfaceY(200)"), 150);
    EXPECT_NEAR(game.number("Ground.SurfaceAngle(200)"), 26.565, 0.001);
    EXPECT_NEAR(game.number("Ground.SurfaceAngle(400)"), -26.565, 0.001);
    EXPECT_EQ(game.number("Ground.SurfaceY(-5000)"), 100);
    EXPECT_EQ(game.number("Ground.SurfaceY(1 / 0)"), 100);
    EXPECT_EQ(game.tap("A").number("Ground.SurfaceY(200)"), 275);
    EXPECT_NEAR(game.tap("B").number("Ground.SurfaceY(250)"), -100, 1e-9);
}

TEST(Terrain, OneThatIsTooTangledToFollowIsAProblem) {
    Project project = projectFrom({.objects = valley(), .instances = valleyAt() + "," + valleyAt()});
    Random random(1);
    Polygon scribble(1000);
    for (Vec2& point : scribble)
        point = {random.fraction(), random.fraction()};
    PlacedInstance& tangled = project.layouts[0].edit().layers[0].edit().instances.edit(1);
    tangled.properties.set("points", Data::fromPoints(scribble));
    const std::vector<Problem> problems = terrainAdvice(project, builtInCatalogue());
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].place.instance, tangled.id);
}

TEST(Terrain, KeepsItsShapeFromFrameToFrameUntilItIsResized) {
    PlayedGame game(
        {.objects = R"({"name": "Ground", "kind": "Terrain", "size": [400, 200]})",
         .instances = valleyAt() + "," + valleyAt(R"(, "closed": true, "strokeColor": "#ff0000")"),
         .events = commaSeparated({when({}, {"Ground.set-x x=Ground.X + 1", "Ground.set-angle angle=Ground.X"}),
                                   when({"Keyboard.on-key-pressed key=A"}, {"Ground.set-size width=50 height=50"})})});
    const DrawList first = game.draw();
    ASSERT_EQ(first.paths.size(), 2U);
    EXPECT_NE(first.paths[0].shape->area, first.paths[1].shape->area);
    EXPECT_EQ(first.paths[1].strokeColor, (Color{255, 0, 0}));
    EXPECT_EQ(game.play(5).draw().paths[0].shape, first.paths[0].shape);
    EXPECT_NE(game.tap("A").draw().paths[0].shape->area, first.paths[0].shape->area);
}

} // namespace
} // namespace topple
