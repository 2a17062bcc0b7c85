#include "engine/catalogue.h"
#include "engine/layout_picture.h"
#include "tests/support/played_game.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

ProjectSketch withEffects(const std::vector<std::string>& events) {
    return {
        .objects =
            R"({"name": "A", "color": "#000000", "behaviors": [{"kind": "Tween"}, {"kind": "Timer"}, {"kind": "Pin"}]}, {"name": "B"})",
        .instances = R"({"object": "A", "x": 100, "y": 100}, {"object": "B", "x": 150, "y": 100})",
        .events = commaSeparated(events),
        .variables = R"("Last": 1)"};
}

TEST(Tween, BlendsTheColorThatIsDrawn) {
    PlayedGame game(withEffects({when({"System.on-start-of-layout"}, {"A.Tween.tween-color color=#c86400"})}));
    EXPECT_EQ(game.play(30).draw().layers[0].items[0].color, (Color{100, 50, 0}));
    EXPECT_EQ(game.play(60).draw().layers[0].items[0].color, (Color{200, 100, 0}));
}

TEST(Timer, StopsTheGameBeforeOneInstanceHasTooMany) {
    PlayedGame game(withEffects({when({"System.repeat count=500"}, {"A.Timer.start seconds=99 tag=\"t\" & Last",
                                                                    "System.add variable=Last value=1"})}));
    EXPECT_THAT(game.play(30).haltMessage(), HasSubstr("more than 2000 timers or tweens"));
}

TEST(Hierarchy, WarnsOnceOfARing) {
    PlayedGame game(withEffects({when({}, {"A.add-child object=B", "B.add-child object=A"})}));
    EXPECT_THAT(game.play(3).warnings(), ElementsAre(HasSubstr("A was not added as a child")));
}

TEST(Hierarchy, MovesAndDestroysAVeryLongChainInOneFrame) {
    const std::string link =
        when({"B.pick-by-uid uid=Last"}, {"System.create object=A", "B.add-child object=A", "System.create object=B",
                                          "A.add-child object=B", "System.set variable=Last value=B.UID"});
    PlayedGame game(
        withEffects({when({"System.on-start-of-layout", "System.repeat count=20000"}, {}, {link}),
                     when({"System.compare a=tickcount op== b=0", "B.pick-by-uid uid=1"}, {"B.set-x x=157"}),
                     when({"System.compare a=tickcount op== b=1", "B.pick-by-uid uid=1"}, {"B.destroy"})}));
    EXPECT_EQ(game.play(1).number("B.Count"), 20'001);
    EXPECT_EQ(game.number("B(-1).X"), 7);
    EXPECT_EQ(game.play(1).number("A.Count + B.Count"), 1);
}

TEST(Fade, LeavesAnInstanceVisibleInTheEditor) {
    const Project project =
        projectFrom({.objects = R"({"name": "A", "behaviors": [{"kind": "Fade", "fadeInTime": 1}]})",
                     .instances = R"({"object": "A"})"});
    EXPECT_EQ(pictureOfObject(*project.objects[0], builtInCatalogue()).layers[0].items[0].opacity, 1);
    EXPECT_EQ(PlayedGame(project).number("A.Opacity"), 0);
}

} // namespace
} // namespace topple
