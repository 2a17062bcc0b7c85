#include "engine/catalogue.h"
#include "tests/support/played_game.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::HasSubstr;

// Three As at X 0, 100 and 200, with n from 1 to 3.
ProjectSketch threeAs(const std::vector<std::string>& events) {
    return {
        .objects = R"({"name": "A", "variables": {"n": 0}}, {"name": "B", "variables": {"n": 0}})",
        .instances =
            R"({"object": "A", "variables": {"n": 1}}, {"object": "A", "x": 100, "variables": {"n": 2}}, {"object": "A", "x": 200, "variables": {"n": 3}})",
        .events = commaSeparated(events),
        .variables = R"("Log": "", "K": 0, "On": false)"};
}

std::string logs(const std::string& expression) {
    return "System.add variable=Log value=\"\" & (" + expression + ") & \" \"";
}

std::string logAfter(int frames, const std::vector<std::string>& events) {
    return PlayedGame(threeAs(events)).play(frames).text("trim(Log)");
}

TEST(Triggers, RunAtOnceWithFreshPicksAndGiveTheOldOnesBack) {
    EXPECT_EQ(logAfter(1, {when({"A.compare-variable variable=n op== value=2"},
                                {"System.create object=B x=7", logs("A.PickedCount & \":\" & B.n")}),
                           when({"B.on-created"}, {logs("A.PickedCount & \"@\" & B.X"), "B.set variable=n value=5"})}),
              "3@7 1:5");
}

TEST(Triggers, InASubEventNeedTheConditionsAboveThem) {
    PlayedGame game(threeAs(
        {when({"System.is-variable-true variable=On"}, {}, {when({"Keyboard.on-key-pressed key=A"}, {logs("1")})}),
         when({"Keyboard.on-key-pressed key=B"}, {"System.toggle variable=On"})}));
    EXPECT_EQ(game.tap("A").tap("B").tap("A").play(3).text("Log"), "1 ");
}

TEST(Triggers, DoNotUseUpTheTimerOfTheEventAboveThem) {
    for (const char* key : {"A", "Space"}) {
        PlayedGame game(threeAs({when({"System.every seconds=0.5"}, {logs("tickcount")},
                                      {when({"Keyboard.on-key-pressed key=Space"}, {})})}));
        EXPECT_EQ(game.play(29).tap(key).text("Log"), "29 ") << key;
    }
}

TEST(Picking, PickAllIsFalseWhileTheOnlyInstanceHasNotJoined) {
    EXPECT_EQ(logAfter(1, {when({}, {"System.create object=B"},
                                {when({"System.pick-all object=B"}, {logs("B.PickedCount")})})}),
              "");
}

TEST(Variables, TheirOrderInTheFileDoesNotChangeTheHash) {
    const auto hashWith = [](const std::string& variables) {
        return PlayedGame({.objects = R"({"name": "A", "variables": {)" + variables + "}}",
                           .instances = R"({"object": "A"})",
                           .variables = variables})
            .hash();
    };
    EXPECT_EQ(hashWith(R"("x1": 1, "x2": 2)"), hashWith(R"("x2": 2, "x1": 1)"));
}

TEST(Limits, ASearchThatCouldTakeMinutesStopsTheGame) {
    PlayedGame game(threeAs({when({"System.repeat count=20"}, {"System.set variable=Log value=Log & Log & \"a\""}),
                             when({}, {"System.set variable=K value=find(Log & Log, Log & \"b\")"})}));
    EXPECT_THAT(game.play(1).haltMessage(), HasSubstr("event 2: One frame took too many steps"));
}

TEST(Triggers, ANestedRunHasItsOwnLocals) {
    const std::string body = when({"System.compare a=B.Count op=< b=3"},
                                  {"System.set variable=Mine value=B.Count", "System.create object=B", logs("Mine")});
    EXPECT_EQ(logAfter(0, {when({"System.on-start-of-layout"}, {"System.create object=B"}),
                           when({"B.on-created"}, {}, {R"({"variable": "Mine", "value": 0})", body})}),
              "2 1");
}

TEST(Triggers, PlacedInstancesGetOnCreatedBeforeTheLayoutStarts) {
    EXPECT_EQ(logAfter(0, {when({"System.on-start-of-layout"}, {logs("\"start\" & A.Count")}),
                           when({"A.on-created"}, {logs("A.n")}, {when({"A.compare-x op== value=0"}, {"A.destroy"})})}),
              "1 2 3 start2");
}

TEST(Else, BelongsToTheEventJustAboveEvenIfThatIsDisabledOrFaulty) {
    const std::string otherwise = when({"System.else"}, {logs("\"else\"")});
    EXPECT_EQ(logAfter(1, {when({}, {}), R"({"when": [], "disabled": true})", otherwise}), "else");
    EXPECT_EQ(logAfter(1, {when({}, {}), R"({"comment": "x"})", otherwise}), "");
    EXPECT_EQ(logAfter(1, {when({"System.compare a=1 b=2"}, {}), when({"System.else", "System.compare a=1 b=2"}, {}),
                           otherwise}),
              "else");
    Game faulty = valueOf(Game::start(
        projectFrom(threeAs({when({"Nobody.is-visible"}, {logs("1")}), otherwise, when({}, {logs("\"rest\"")})})),
        builtInCatalogue()));
    faulty.step();
    EXPECT_EQ(valueOf(faulty.evaluate("Log")).text(), "rest ");
}

TEST(Actions, AParameterThatMentionsNoInstanceIsWorkedOutOnce) {
    EXPECT_EQ(logAfter(1, {when({}, {"A.set-x x=A(0).X + 10", logs("A(0).X & \",\" & A(1).X")})}), "10,20");
    PlayedGame game(threeAs({when({}, {"A.set variable=n value=random(1)"})}));
    EXPECT_EQ(game.play(1).number("A(0).n <> A(1).n & A(1).n <> A(2).n"), 1);
}

TEST(Variables, KeepTheirType) {
    PlayedGame game(threeAs({when({}, {"System.set variable=K value=\"12.5\"", "System.set variable=Log value=7",
                                       "System.set variable=On value=5", "A.subtract variable=n value=1"})}));
    game.play(1);
    EXPECT_EQ(game.report()["variables"], Data(Fields{{"Log", "7"}, {"K", 12.5}, {"On", true}}));
    EXPECT_EQ(game.number("On + A(2).n"), 3);
}

TEST(Picking, ChoosesByDistancePositionUidAndExpression) {
    EXPECT_EQ(logAfter(1, {when({"A.pick-by-distance x=90"}, {logs("A.n")},
                                {when({"System.pick-all object=A"}, {logs("A.PickedCount")})}),
                           when({"A.pick-by-distance which=furthest x=90"}, {logs("A.n")}),
                           when({"System.pick-nth object=A index=1"}, {logs("A.n")}),
                           when({"System.pick-nth object=A index=3"}, {logs("\"no\"")}),
                           when({"A.pick-by-uid uid=2"}, {logs("A.n")}),
                           when({"System.pick-where object=A test=A.n % 2 not=true"}, {logs("A.n")}),
                           when({"System.pick-random object=A"}, {logs("A.PickedCount")})}),
              "2 3 3 2 3 2 1");
}

TEST(Time, EveryHalfSecondIsEveryThirtiethFrame) {
    EXPECT_EQ(logAfter(95, {when({"System.every seconds=0.5"}, {logs("tickcount")})}), "29 59 89");
}

TEST(Collisions, FireOnceForEachNewPairAlsoUnderALoop) {
    const std::string place =
        when({"System.on-start-of-layout"}, {"System.create object=B x=50", "B.set-width width=100"});
    EXPECT_EQ(logAfter(3, {place, when({"System.for-each object=A", "A.on-collision object=B"}, {logs("A.n")})}),
              "1 2");
    EXPECT_EQ(logAfter(1, {place, when({"A.is-overlapping object=B not=true"}, {logs("A.n & \"/\" & B.PickedCount")})}),
              "3/1");
}

TEST(Limits, AnEndlessLoopStopsTheGameAndNamesTheEvent) {
    PlayedGame game(threeAs({when({}, {}), when({"System.while"}, {})}));
    EXPECT_THAT(game.play(2).haltMessage(), HasSubstr("Main, event 2: One frame took too many steps"));
    EXPECT_EQ(game.number("A.Count"), 3);
}

TEST(Limits, EndlessRecursionCreationOrTextStopsTheGame) {
    const auto haltOf = [](const std::vector<std::string>& events) {
        return PlayedGame(threeAs(events)).play(100).haltMessage();
    };
    EXPECT_THAT(haltOf({when({"A.on-created"}, {"A.spawn object=A"})}),
                HasSubstr("event 1: Triggers set each other off"));
    EXPECT_THAT(haltOf({when({}, {"A.spawn object=A"})}), HasSubstr("event 1: There are more than 1000000 instances"));
    EXPECT_THAT(haltOf({when({}, {"System.set variable=Log value=Log & Log & 1"})}), HasSubstr("event 1: A text grew"));
}

TEST(Limits, ANumberThatIsNoNumberIsIgnoredWithOneWarning) {
    PlayedGame game(threeAs({when({}, {"A.set-position x=0 / 0 y=5"})}));
    EXPECT_EQ(game.play(5).number("A(1).X + A(1).Y"), 100);
    EXPECT_THAT(game.warnings(),
                testing::ElementsAre(HasSubstr("Main, event 1: A was given a number that is infinite")));
}

TEST(LiveCode, NewEventsTakeOverAndAllStateIsKept) {
    const Project project = projectFrom(
        threeAs({when({"System.trigger-once"}, {logs("\"once\"")}), when({}, {"System.add variable=K value=1"})}));
    PlayedGame game(project);
    game.play(3);
    Project edited = project;
    EventList& events = edited.sheets[0].edit().events;
    events[1].edit().actions[0].arguments.set("value", "100");
    std::swap(events[0], events[1]);
    valueOf(game.edit(edited));
    EXPECT_EQ(game.play(1).text("Log & K"), "once 103");
}

} // namespace
} // namespace topple
