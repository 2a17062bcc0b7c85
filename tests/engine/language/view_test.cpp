#include "tests/support/played_game.h"

#include <gtest/gtest.h>

namespace topple {
namespace {

TEST(Viewport, KeepsItsNewSizeAcrossLayoutsAndSavesAndAnchorsFollowItsEdges) {
    Project project = projectFrom(
        {.objects = R"({"name": "Badge", "kind": "Sprite", "behaviors": [{"kind": "Anchor", "horizontal": "right"}]})",
         .instances = R"({"object": "Badge", "x": 190, "y": 10})",
         .events =
             commaSeparated({when({"Keyboard.on-key-pressed key=A"}, {"System.set-viewport-size width=300 height=80"}),
                             when({"Keyboard.on-key-pressed key=B"}, {"System.set-viewport-size width=-5 height=1e9"}),
                             when({"Keyboard.on-key-pressed key=R"}, {"System.restart-layout"}),
                             when({"Keyboard.on-key-pressed key=S"}, {"System.save"}),
                             when({"Keyboard.on-key-pressed key=L"}, {"System.load"})})});
    project.viewport = {200, 100};
    PlayedGame game(project);
    EXPECT_EQ(game.tap("A").number("Badge.X"), 290);
    EXPECT_EQ(game.tap("R").number("Badge.X"), 290);
    EXPECT_EQ(game.tap("S").tap("B").draw().viewport, (Vec2{1, kMaxViewportSize}));
    EXPECT_EQ(game.tap("L").draw().viewport, (Vec2{300, 80}));
}

TEST(Snapshots, OneThatIsNoLongerKeptShowsNothingAndNoneHoldsAnother) {
    PlayedGame game(ProjectSketch{
        .objects = R"({"name": "Old", "kind": "Sprite"}, {"name": "New", "kind": "Sprite"})",
        .instances = R"({"object": "Old", "x": 0, "y": 0}, {"object": "New", "x": 0, "y": 0})",
        .events = commaSeparated({when({}, {"System.take-snapshot"}),
                                  when({"System.on-snapshot-taken"}, {"New.load-image image=Snapshot"},
                                       {when({"System.trigger-once"}, {"Old.load-image image=Snapshot"})})})});
    EXPECT_EQ(game.play(16).draw().snapshots.at("snapshot:1")->layers.at(0).items.size(), 2U);
    const DrawList later = game.play(1).draw();
    EXPECT_TRUE(later.snapshots.at("snapshot:1")->layers.empty());
    EXPECT_TRUE(later.snapshots.at("snapshot:17")->layers.at(0).items.empty());
}

} // namespace
} // namespace topple
