#include "engine/catalogue.h"
#include "engine/layout_picture.h"
#include "tests/support/played_game.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

ProjectSketch lineWith(const std::vector<std::string>& events) {
    return {.objects = R"({"name": "Arc", "kind": "Line"}, {"name": "Box"})",
            .instances = R"({"object": "Arc", "x": 500, "y": 500, "angle": 30}, {"object": "Box", "x": 500, "y": 500})",
            .events = commaSeparated(events)};
}

// One weight is on a rod. The other is between two ropes, the first of which is slack.
Project weightsOnRopes(const std::string& tag, const std::vector<std::string>& actions) {
    return projectFromJson(R"({"topple": 1,
      "objects": [{"name": "Cord", "kind": "Line"}, {"name": "Weight", "behaviors": [{"kind": "Physics", "gravityScale": 0}]}],
      "layouts": [{"name": "One", "eventSheet": "S", "layers": [{"name": "Main", "instances": [
            {"object": "Cord", "jointTag": ")" +
                           tag + R"("}, {"object": "Weight", "id": 1, "x": 100, "y": 200},
            {"object": "Weight", "id": 2, "x": 400, "y": 200}]}],
        "joints": [{"kind": "distance", "body": 1, "otherAnchor": [100, 100], "tag": "cord"},
                   {"kind": "rope", "body": 2, "otherAnchor": [300, 200], "length": 150, "tag": "cord"},
                   {"kind": "rope", "body": 2, "otherAnchor": [500, 200], "tag": "other"}]}],
      "eventSheets": [{"name": "S", "events": [)" +
                           when({"Weight.compare-x op=> value=300"}, actions) + "]}]}");
}

std::vector<Stroke> strokesOf(PlayedGame& game) {
    return game.draw().paths.at(0).shape->strokes;
}

TEST(Line, DrawsThroughItsPointsWhereverItStandsItself) {
    PlayedGame game(
        lineWith({when({}, {"Arc.clear-points", "Arc.add-point x=0 y=0", "Arc.add-point x=1 y=2",
                            "Arc.add-point x=3 y=4", "Arc.set-point point=3 x=5 y=6", "Arc.remove-point point=1",
                            "Arc.set-style value=dotted", "Arc.set-thickness value=7"})}));
    EXPECT_TRUE(strokesOf(game).empty());
    const DrawList list = game.play(3).draw();
    EXPECT_THAT(strokesOf(game).at(0).points, ElementsAre(Vec2{1, 2}, Vec2{5, 6}));
    EXPECT_EQ(list.layers[0].items[0].placement, Placement());
    EXPECT_EQ(list.paths[0].style, LineStyle::Dotted);
    EXPECT_EQ(list.paths[0].strokeWidth, 7);
    EXPECT_EQ(game.text("\"\" & Arc.PointCount & Arc.PointX(1) & Arc.PointY(2) & Arc.PointX(3) & Arc.PointY(0 / 0)"),
              "21600");
    EXPECT_TRUE(game.warnings().empty());
}

TEST(Line, WarnsOnceOfTooManyPointsAndOfOneThatIsNotThere) {
    PlayedGame game(lineWith({when({"System.repeat count=6000"}, {"Arc.add-point x=loopindex y=0"}),
                              when({}, {"Arc.set-point point=0 x=1 y=1", "Arc.add-point x=1 / 0 y=0"})}));
    EXPECT_EQ(game.play(3).number("Arc.PointCount"), 10'000);
    EXPECT_THAT(game.warnings(),
                ElementsAre(HasSubstr("no point 0"), HasSubstr("infinite"), HasSubstr("at most 10000")));
}

TEST(Line, ItsRectangleOverlapsNothing) {
    PlayedGame game(lineWith({when({"Box.is-overlapping object=Arc"}, {"Box.destroy"})}));
    EXPECT_EQ(game.play(1).number("Box.Count"), 1);
}

TEST(Line, FollowsTheJointsWithItsTagAndLetsASlackRopeSag) {
    PlayedGame game(weightsOnRopes("cord", {}));
    const std::vector<Stroke> strokes = strokesOf(game);
    ASSERT_EQ(strokes.size(), 2U);
    EXPECT_THAT(strokes[0].points, ElementsAre(Vec2{100, 200}, Vec2{100, 100}));
    const Polygon& rope = strokes[1].points;
    double total = 0;
    for (size_t index = 1; index < rope.size(); ++index)
        total += length(rope[index] - rope[index - 1]);
    EXPECT_NEAR(total, 150, 0.5);
    EXPECT_GT(rope[rope.size() / 2].y, 240);
    EXPECT_EQ(rope.back(), (Vec2{300, 200}));
}

TEST(Line, CanBeSetToATagOrToTheJointsOfOneInstance) {
    const auto endsAfter = [](const std::vector<std::string>& actions) {
        PlayedGame game(weightsOnRopes("", actions));
        std::vector<double> ends;
        for (const Stroke& stroke : strokesOf(game.play(1)))
            ends.push_back(stroke.points.back().x);
        return ends;
    };
    EXPECT_THAT(endsAfter({}), ElementsAre());
    EXPECT_THAT(endsAfter({"Cord.draw-along-joints tag=\"cord\""}), ElementsAre(100, 300));
    EXPECT_THAT(endsAfter({"Cord.draw-along-joints-of object=Weight tag=\"cord\""}), ElementsAre(300));
    EXPECT_THAT(endsAfter({"Cord.draw-along-joints-of object=Weight"}), ElementsAre(300, 500));
    EXPECT_THAT(endsAfter({"Cord.draw-along-joints tag=\"cord\"", "Weight.destroy"}), ElementsAre(100));
}

TEST(Line, ShowsASampleInItsRectangleOnTheLayoutCanvas) {
    const Project project = projectFrom(lineWith({}));
    const LayoutPicture picture = pictureOfLayout(project, builtInCatalogue(), *project.layouts[0]);
    const Polygon& sample = picture.drawing.paths.at(0).shape->strokes.at(0).points;
    ASSERT_GT(sample.size(), 2U);
    for (const Vec2 point : sample)
        EXPECT_TRUE(picture.instances[0].placement.bounds().touches({point, point}));
}

} // namespace
} // namespace topple
