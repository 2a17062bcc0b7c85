#include "base/random.h"
#include "engine/world/overlap.h"
#include "tests/support/played_game.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::ElementsAre;

Project twoLayouts(const std::vector<std::string>& events) {
    return projectFromJson(R"({"topple": 1, "viewport": [400, 200], "variables": {"Hits": 0, "Name": "two"},
      "objects": [{"name": "Ball", "shape": "circle", "color": "#ff0000"}, {"name": "Label", "kind": "Text", "align": "right"},
                  {"name": "Wall", "kind": "TiledBackground", "image": "w.png", "tileSize": [8, 8]}],
      "layouts": [{"name": "One", "size": [1000, 200], "eventSheet": "S", "layers": [
                    {"name": "Main", "instances": [{"object": "Ball", "x": 700, "y": 100}, {"object": "Wall", "visible": false}, {"object": "Ball", "color": "#00ff00", "opacity": 50}]},
                    {"name": "HUD", "parallax": [0, 0], "instances": [{"object": "Label", "x": 50, "y": 20, "text": "Hi"}]}]},
                  {"name": "Two"}],
      "eventSheets": [{"name": "S", "events": [)" +
                           commaSeparated(events) + "]}]}");
}

std::vector<std::uint64_t> uidsOn(const DrawLayer& layer) {
    std::vector<std::uint64_t> uids;
    uids.reserve(layer.items.size());
    for (const DrawItem& item : layer.items)
        uids.push_back(item.uid);
    return uids;
}

TEST(Drawing, ShowsWhatIsVisibleFromBackToFront) {
    PlayedGame game(
        twoLayouts({when({}, {"Wall.set-visible", "Wall.move-to-back", "Label.set-text text=\"Score \" & 1 / 4",
                              "Label.append-text text=\"!\"", "System.create object=Ball"})}));
    DrawList list = game.draw();
    EXPECT_THAT(uidsOn(list.layers[0]), ElementsAre(0, 2));
    EXPECT_EQ(list.layers[0].items[0].figure, Figure::Ellipse);
    EXPECT_EQ(list.layers[0].items[1].color, (Color{0, 255, 0}));
    EXPECT_EQ(list.layers[0].items[1].opacity, 0.5F);
    list = game.play(1).draw();
    EXPECT_THAT(uidsOn(list.layers[0]), ElementsAre(1, 0, 2, 4));
    EXPECT_EQ(list.layers[0].items[0].figure, Figure::TiledImage);
    EXPECT_EQ(list.images.at(list.layers[0].items[0].resource), "w.png");
    EXPECT_THAT(list.texts, ElementsAre(TextBlock{.text = "Score 0.25!", .horizontal = Alignment::End}));
}

TEST(View, FollowsWithinTheLayoutAndLeavesTheHudInPlace) {
    PlayedGame game(twoLayouts({when({}, {"System.scroll-to-object object=Ball"}),
                                when({"Keyboard.is-key-down key=Right"}, {"System.scroll-to-position x=5000 y=-9"})}));
    EXPECT_EQ(game.play(1).draw().layers[0].scroll, (Vec2{500, 0}));
    EXPECT_EQ(game.draw().layers[1].scroll, (Vec2{0, 0}));
    EXPECT_EQ(game.tap("Right").number("ScrollX"), 800);
}

TEST(Mouse, PointsThroughTheScrollingOfEachLayer) {
    PlayedGame game(
        twoLayouts({when({}, {"System.scroll-to-object object=Ball"}),
                    when({"Mouse.on-object-clicked object=Ball"}, {"System.add variable=Hits value=Ball.X"}),
                    when({"Mouse.is-over-object object=Label"}, {"System.add variable=Hits value=0.5"}),
                    when({"Mouse.on-wheel direction=down"}, {"System.set variable=Hits value=-1"})}));
    game.play(1).input(PointerMove{{214, 114}});
    EXPECT_EQ(game.tap("Mouse.Left").number("Hits"), 0) << "the corner of a circle's box is not the circle";
    game.input(PointerMove{{210, 100}});
    EXPECT_EQ(game.tap("Mouse.Right").tap("Mouse.Left").text("Hits & \" \" & Mouse.X & \" \" & Mouse.X(\"hud\")"),
              "700 710 210");
    game.input(PointerMove{{50, 20}});
    EXPECT_EQ(game.play(1).number("Hits"), 700.5);
    game.input(WheelTurn{-1});
    EXPECT_EQ(game.play(1).number("Hits"), -0.5);
}

TEST(Keyboard, ATapShorterThanAFrameStillTriggersAndAHeldKeyTriggersOnce) {
    PlayedGame game(twoLayouts({when({"Keyboard.on-key-pressed key=A"}, {"System.add variable=Hits value=1"}),
                                when({"Keyboard.on-key-released key=A"}, {"System.add variable=Hits value=10"})}));
    for (const bool isDown : {true, true, false})
        game.input(ButtonChange{*keyNamed("A"), isDown});
    EXPECT_EQ(game.play(2).number("Hits"), 11);
}

TEST(Layouts, TheFirstRequestWinsAndGlobalsSurvive) {
    const std::string computed =
        R"({"when": [], "then": [{"do": "System.add", "variable": "Hits"}, {"do": "System.go-to-layout", "layout": {"expression": "Name"}}, {"do": "System.restart-layout"}]})";
    EXPECT_EQ(PlayedGame(twoLayouts({computed})).play(3).text("LayoutName & Hits & Ball.Count"), "Two10");
}

TEST(Overlap, UsesTheOutlineAndTheAngle) {
    const auto overlaps = [](const std::string& look, const std::string& place) {
        return PlayedGame(
                   {.objects = R"({"name": "Dot", "size": [2, 2]}, {"name": "Big", "size": [100, 100])" + look + "}",
                    .instances = R"({"object": "Dot", "x": 45, "y": -45}, {"object": "Big")" + place + "}",
                    .events = when({"Dot.is-overlapping object=Big"}, {"Dot.destroy"})})
                   .play(1)
                   .number("Dot.Count") == 0;
    };
    EXPECT_TRUE(overlaps("", ""));
    EXPECT_FALSE(overlaps("", R"(, "angle": 45)"));
    EXPECT_FALSE(overlaps(R"(, "shape": "circle")", ""));
    EXPECT_FALSE(overlaps(R"(, "shape": "triangle")", ""));
    EXPECT_TRUE(overlaps(R"(, "shape": "triangle")", R"(, "angle": 180)"));
    EXPECT_FALSE(
        overlaps(R"(, "collisionPolygon": [[0, 0], [0.2, 0], [0.2, 0.8], [1, 0.8], [1, 1], [0, 1]])", R"(, "y": -40)"));
    EXPECT_FALSE(overlaps(R"(, "origin": [0, 0])", ""));
}

TEST(Overlap, TheBroadPhaseFindsExactlyWhatLookingAtEverythingFinds) {
    Random random(5);
    const auto anyBox = [&] {
        const double reach = random.index(20) == 0 ? 1e12 : 1000;
        const Vec2 corner{(random.fraction() - 0.5) * reach, (random.fraction() - 0.5) * 1000};
        return Bounds{corner, corner + Vec2{random.fraction(), random.fraction()} * (random.index(10) == 0 ? 900 : 30)};
    };
    BroadPhase broadPhase;
    for (int trial = 0; trial < 60; ++trial) {
        broadPhase.boxes.resize(random.index(trial % 2 == 0 ? 20 : 300));
        std::generate(broadPhase.boxes.begin(), broadPhase.boxes.end(), anyBox);
        broadPhase.index(100);
        for (int query = 0; query < 50; ++query) {
            const Bounds box = anyBox();
            std::vector<std::uint32_t> expected;
            for (std::uint32_t index = 0; index < broadPhase.boxes.size(); ++index)
                if (broadPhase.boxes[index].touches(box))
                    expected.push_back(index);
            ASSERT_EQ(broadPhase.touching(box), expected);
        }
    }
}

} // namespace
} // namespace topple
