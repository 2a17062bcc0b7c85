#include "tests/support/played_game.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string haltOf(const std::vector<std::string>& events) {
    return PlayedGame({.objects = R"({"name": "A", "variables": {"s": ""}}, {"name": "List", "kind": "Array"})",
                       .events = commaSeparated(events),
                       .variables = R"("S": "")"})
        .play(20)
        .haltMessage();
}

TEST(Limits, AnEndlessRecursionNamesItsEvent) {
    EXPECT_THAT(haltOf({R"({"then": [{"call": "Again"}]})", R"({"function": "Again", "then": [{"call": "Again"}]})"}),
                AllOf(HasSubstr("Main, event 2"), HasSubstr("more than 3000 deep")));
}

TEST(Limits, ARecursionThroughDeepExpressionsStopsBeforeTheStackEnds) {
    std::string value = "Functions.Again";
    for (int level = 0; level < 90; ++level)
        value = std::string("abs(").append(value).append(")");
    EXPECT_THAT(haltOf({when({}, {"System.set variable=S value=Functions.Again"}),
                        R"({"function": "Again", "returns": "number", "then": [{"do": "System.return", "value": ")" +
                            value + R"("}]})"}),
                AllOf(HasSubstr("Main, event 2"), HasSubstr("too deep")));
}

TEST(Limits, ASignalThatSendsItselfStops) {
    EXPECT_THAT(haltOf({when({}, {"System.signal"}), when({"System.on-signal"}, {"System.signal"})}),
                HasSubstr("more than 100 deep"));
}

TEST(Limits, WaitsWithoutEndStop) {
    EXPECT_THAT(haltOf({when({"System.repeat count=1e6"}, {"System.wait seconds=9"})}),
                HasSubstr("More than 200000 waits"));
}

TEST(Limits, AHugeArrayIsRefusedBeforeItIsMade) {
    EXPECT_THAT(haltOf({when({}, {"List.set-size width=1e6 height=1e6"})}),
                AllOf(HasSubstr("Main, event 1"), HasSubstr("more than 5000000 values")));
    EXPECT_THAT(haltOf({when({}, {"List.set-size width=1000", "List.fill value=repeat(\"x\", 2e6)"})}),
                HasSubstr("more than 1000000000 bytes"));
}

TEST(Limits, ManyLongTextsMeetALimitTogether) {
    EXPECT_THAT(
        haltOf({when({"System.on-start-of-layout"}, {"System.set variable=S value=repeat(\"0123456789\", 9e5)"}),
                when({"System.repeat count=20"}, {"System.create object=A", "A.set variable=s value=S"})}),
        HasSubstr("more than 1000000000 bytes"));
}

TEST(Limits, AnEndlessLoopOverALongTextInAnArrayStops) {
    EXPECT_THAT(haltOf({when({}, {"List.push value=repeat(\"x\", 1e5)"}),
                        when({"System.while", "List.compare-at op=<> value=1"}, {})}),
                AllOf(HasSubstr("Main, event 2"), HasSubstr("too many steps")));
}

TEST(Limits, WhatInstancesAreBornWithCountsAsHeld) {
    PlayedGame game({.objects = R"({"name": "A", "variables": {"s": ")" + std::string(200'000, 'x') + R"("}})",
                     .events = when({"System.repeat count=9000"}, {"System.create object=A"})});
    EXPECT_THAT(game.play(1).haltMessage(), HasSubstr("more than 1000000000 bytes"));
}

TEST(Limits, AnArrayThatIsTooLongAsJsonOrInASaveIsRefused) {
    const std::string fill = when({"System.on-start-of-layout"},
                                  {"List.set-size width=70", "List.fill value=repeat(repeat(newline, 1000), 1000)"});
    EXPECT_THAT(haltOf({fill, when({}, {"System.set variable=S value=List.AsJSON"})}),
                HasSubstr("more than 10000000 bytes"));
    PlayedGame game({.objects = R"({"name": "List", "kind": "Array"})",
                     .events = commaSeparated({fill, when({}, {"System.save"})})});
    EXPECT_THAT(game.play(9).warnings(), testing::ElementsAre(HasSubstr("The game was not saved")));
}

TEST(Limits, ABehaviorThatUsesUpTheFrameIsNamed) {
    PlayedGame game(
        {.objects = R"({"name": "A", "behaviors": [{"kind": "Solid"}, {"kind": "EightDirection"}]})",
         .events = when({"System.on-start-of-layout", "System.repeat count=20000"}, {"System.create object=A"})});
    EXPECT_THAT(game.play(2).haltMessage(), AllOf(HasSubstr("A.EightDirection: "), HasSubstr("too many instances")));
}

TEST(Limits, ALogKeepsItsFirstLinesOfAFlood) {
    PlayedGame game({.events = when({"System.repeat count=500"}, {"System.log text=\"pass \" & loopindex"})});
    const std::vector<std::string> lines = game.play(1).warnings();
    ASSERT_EQ(lines.size(), 100U);
    EXPECT_EQ(lines[1], "Main, event 1: pass 1");
}

} // namespace
} // namespace topple
