#include "engine/catalogue.h"
#include "engine/problems.h"
#include "tests/support/played_game.h"

#include <gmock/gmock.h>

// Each warning is checked against what the game really does.
namespace topple {
namespace {

std::vector<std::string> causesIn(const Project& project) {
    std::vector<std::string> causes;
    for (const Problem& problem : findProblems(project, builtInCatalogue()))
        causes.push_back(problem.cause.english());
    return causes;
}

Project remedied(Project project) {
    valueOf(findProblems(project, builtInCatalogue()).at(0).remedy.value().edit(project));
    EXPECT_THAT(causesIn(project), testing::IsEmpty());
    return project;
}

Project twoCoins(const std::string& events) {
    return projectFrom({.objects = R"({"name": "Coin"})",
                        .instances = R"({"object": "Coin"}, {"object": "Coin"})",
                        .events = events,
                        .variables = R"("N": 0)"});
}

auto warnsOnlyOf(const std::string& words) {
    return testing::ElementsAre(testing::HasSubstr(words));
}

TEST(PickingSurprises, AnOrBlockThatLeavesNonePicked) {
    const auto orBlock = [](const std::string& second) {
        return twoCoins(R"({"any": true, )" +
                        when({"Coin.compare-x op=> value=99", second}, {"Coin.set-y y=7"}).substr(1));
    };
    EXPECT_THAT(causesIn(orBlock("System.compare a=1 op== b=1")), warnsOnlyOf("no Coin is picked"));
    EXPECT_EQ(PlayedGame(orBlock("System.compare a=1 op== b=1")).play(1).number("Coin.Y"), 0);
    EXPECT_THAT(causesIn(orBlock("Coin.compare-x op=< value=99")), testing::IsEmpty());
}

TEST(PickingSurprises, AnOrBlockOfTriggersWarnsJustWhenItSurprises) {
    const Project project =
        twoCoins(R"({"any": true, )" +
                 when({"Coin.on-destroyed", "Keyboard.on-key-pressed key=A"}, {"Coin.set-y y=7"}).substr(1));
    const bool hasMoved = PlayedGame(project).tap("A").number("Coin.Y") == 7;
    EXPECT_EQ(causesIn(project).empty(), hasMoved);
}

TEST(PickingSurprises, ALoopOverWhatWasJustCreated) {
    const std::string create = when({}, {"System.create object=Coin layer=Main"});
    const std::string count = when({"System.for-each object=Coin"}, {"System.add variable=N"});
    const Project nested = twoCoins(when({}, {}, {create, count}));
    EXPECT_THAT(causesIn(nested), warnsOnlyOf("leaves out the Coin created just above"));
    EXPECT_EQ(PlayedGame(nested).play(1).number("N"), 2);
    const Project grouped = twoCoins(R"({"group": "G", "events": [)" + commaSeparated({create, count}) + "]}");
    EXPECT_THAT(causesIn(grouped), testing::IsEmpty());
    EXPECT_EQ(PlayedGame(grouped).play(1).number("N"), 3);
}

TEST(PickingSurprises, TriggerOnceUnderForEachCanBecomeOneForEachInstance) {
    const Project project =
        twoCoins(when({"System.for-each object=Coin"}, {}, {when({"System.trigger-once"}, {"System.add variable=N"})}));
    EXPECT_THAT(causesIn(project), warnsOnlyOf("not for each Coin"));
    EXPECT_GT(PlayedGame(project).play(5).number("N"), 2);
    EXPECT_EQ(PlayedGame(remedied(project)).play(5).number("N"), 2);
}

TEST(FirstMistakes, ASolidFloorUnderCratesIsMadeAFixedBodyInOneClick) {
    const Project project = projectFrom(
        {.objects =
             R"({"name": "Crate", "behaviors": [{"kind": "Physics"}]}, {"name": "Peg", "behaviors": [{"kind": "Physics", "type": "fixed"}]},
                       {"name": "Floor", "size": [400, 20], "behaviors": [{"kind": "Solid"}]})",
         .instances =
             R"({"object": "Crate", "x": 200}, {"object": "Peg", "x": 900}, {"object": "Floor", "x": 200, "y": 100})"});
    EXPECT_THAT(causesIn(project), warnsOnlyOf("Solid stops Platform"));
    EXPECT_GT(PlayedGame(project).play(90).number("Crate.Y"), 200);
    EXPECT_NEAR(PlayedGame(remedied(project)).play(90).number("Crate.Y"), 74, 1);
}

TEST(FirstMistakes, OnlyTheCrateThatServesAsAFloorIsFixed) {
    const Project project = projectFrom(
        {.objects = R"({"name": "Crate", "behaviors": [{"kind": "Physics"}]})",
         .instances = R"({"object": "Crate", "x": 200}, {"object": "Crate", "x": 200, "y": 100, "size": [400, 20]})"});
    EXPECT_NEAR(PlayedGame(remedied(project)).play(90).number("Crate(0).Y"), 74, 1);
}

TEST(FirstMistakes, AMovementOnADynamicBodyIsLeftToMoveAKinematicOne) {
    const Project project =
        projectFrom({.objects = R"({"name": "Shot", "behaviors": [{"kind": "Physics"}, {"kind": "Bullet"}]})",
                     .instances = R"({"object": "Shot"})"});
    EXPECT_THAT(causesIn(project), warnsOnlyOf("Bullet and Physics both move Shot"));
    PlayedGame game(remedied(project));
    EXPECT_EQ(game.play(30).number("Shot.Y"), 0);
    EXPECT_GT(game.number("Shot.X"), 100);
}

} // namespace
} // namespace topple
