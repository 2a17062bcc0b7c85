#include "model/event_names.h"

#include "base/json.h"
#include "engine/catalogue.h"
#include "eventsheets/sheet_clip.h"
#include "eventsheets/sheet_json.h"
#include "model/project_symbols.h"
#include "tests/support/projects.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::HasSubstr;

class EventNames : public testing::Test {
protected:
    EventNames() {
        const InstructionDescriptor use{.id = "use",
                                        .parameters = {{.id = "sound", .kind = ParameterKind::Sound},
                                                       {.id = "file", .kind = ParameterKind::File},
                                                       {.id = "group", .kind = ParameterKind::Group}}};
        catalogue.kinds.push_back({.id = "Names", .role = KindRole::AlwaysThere, .instructions = {use}});
    }

    void load(const std::string& events) {
        project = projectFrom(
            {.objects = R"({"name": "Bat"}, {"name": "Rock", "variables": {"hp": 1}})",
             .events = events,
             .variables = R"("Score": 0)",
             .settings = R"("families": [{"name": "Fliers", "members": ["Bat"]}, {"name": "Foes", "members": ["Fliers"],
                                          "variables": {"hp": 3}, "behaviors": [{"kind": "Physics"}]}])"});
    }

    const Event& event(size_t index) const { return *project.sheets[0]->events.at(index); }
    std::string action(size_t index, size_t line = 0) const {
        return jsonLine(instructionData(event(index).actions.at(line), false));
    }
    std::string value(size_t index, size_t line = 0) const {
        return expressionSource(event(index).actions.at(line).arguments["value"]);
    }
    static std::string setScore(const std::string& source) {
        return jsonLine(Fields{{"do", "System.set"}, {"variable", "Score"}, {"value", source}});
    }

    // Of the first event.
    std::string redefine(const std::string& name, std::vector<Variable> parameters, const ParameterOrigins& origins) {
        Event edited = event(0);
        edited.name = name;
        edited.parameters = std::move(parameters);
        return errorOf(redefineFunction(project, catalogue, edited, origins));
    }
    void rewrite(const Referent& referent, const std::string& name) {
        const Symbols symbols = symbolsOf(project, catalogue);
        Sheet& sheet = project.sheets[0].edit();
        rewriteReferences(sheet, findReferences(sheet, symbols, referent), name);
    }

    Catalogue catalogue = builtInCatalogue();
    Project project;
};

TEST_F(EventNames, ARenamedFunctionIsStillCalled) {
    load(R"({"function": "Pay", "parameters": [{"name": "n", "value": 1}], "then": [{"call": "pay"}]},
            {"then": [{"call": "Pay", "args": {"n": "2"}}, {"call": "Other"}]})");
    EXPECT_EQ(redefine("Reward", event(0).parameters, {0}), "");
    EXPECT_EQ(action(0), R"({"call": "Reward"})");
    EXPECT_EQ(action(1), R"({"call": "Reward", "args": {"n": "2"}})");
    EXPECT_EQ(action(1, 1), R"({"call": "Other"})");
}

TEST_F(EventNames, ARenameReachesExpressionsEvenFaultyOnesAndSparesText) {
    load(R"({"function": "Sum", "returns": "number"}, {"then": [)" +
         setScore(R"(functions.sum + len("Functions.Sum") + Functions.Sum(1))") +
         R"(, {"call": "Gone", "args": {"value": "Functions.Sum"}}]})");
    EXPECT_EQ(redefine("Total", {}, {}), "");
    EXPECT_EQ(value(1), R"(functions.Total + len("Functions.Sum") + Functions.Total(1))");
    EXPECT_EQ(value(1, 1), "Functions.Total");
}

TEST_F(EventNames, ParametersCanTradeNamesAndKeepTheirValues) {
    load(R"({"function": "F", "parameters": [{"name": "a"}, {"name": "b"}], "then": [)" + setScore("a - b") +
         R"(, {"call": "F", "args": {"a": "b", "b": "a * 2", "$mine": 1}}]})");
    EXPECT_EQ(redefine("F", {{"b"}, {"a"}}, {0, 1}), "");
    EXPECT_EQ(value(0), "b - a");
    EXPECT_EQ(action(0, 1), R"({"call": "F", "args": {"b": "a", "a": "b * 2", "$mine": 1}})");
}

TEST_F(EventNames, ARemovedParameterTakesItsArgumentsAlong) {
    load(R"({"function": "F", "parameters": [{"name": "a"}, {"name": "b"}]},
            {"then": [{"call": "F", "args": {"a": "1", "b": "2"}}]})");
    EXPECT_EQ(redefine("F", {{"b"}, {"a"}}, {1, std::nullopt}), "");
    EXPECT_EQ(action(1), R"({"call": "F", "args": {"b": "2"}})") << "The new one starts from its default";
}

TEST_F(EventNames, ValuesInExpressionsFollowTheirParameters) {
    load(R"({"function": "F", "returns": "number", "parameters": [{"name": "a"}, {"name": "b"}]}, {"then": [)" +
         setScore(R"~(Functions.F((1 + 2), Functions.F(max(3, 4), len(",)"))) + 5)~") + "]}");
    EXPECT_EQ(redefine("F", {{"b"}, {"c", "x"}, {"a"}}, {1, std::nullopt, 0}), "");
    EXPECT_EQ(value(1), R"~(Functions.F(Functions.F(len(",)"), "x", max(3, 4)), "x", (1 + 2)) + 5)~");
    EXPECT_EQ(redefine("F", {}, {}), "");
    EXPECT_EQ(value(1), "Functions.F + 5");
    EXPECT_EQ(redefine("F", {{"n", 7}}, {std::nullopt}), "");
    EXPECT_EQ(value(1), "Functions.F(7) + 5");
}

TEST_F(EventNames, AParameterCapturesNoOtherName) {
    load(R"({"function": "F", "then": [)" + setScore("time") + R"(], "events": [{"variable": "Inner"}]},
            {"function": "G", "then": [)" +
         setScore("time") + "]}");
    EXPECT_THAT(redefine("F", {{"score"}}, {std::nullopt}), HasSubstr("variable called “score”"));
    EXPECT_THAT(redefine("F", {{"Inner"}}, {std::nullopt}), HasSubstr("variable called “Inner”"));
    EXPECT_THAT(redefine("F", {{"a"}, {"A"}}, {std::nullopt, std::nullopt}), HasSubstr("used twice"));
    EXPECT_THAT(redefine("g", {}, {}), HasSubstr("already in use"));
    EXPECT_EQ(redefine("F", {{"time"}}, {std::nullopt}), "");
    EXPECT_EQ(value(0), "System.time");
    EXPECT_EQ(value(1), "time");
}

TEST_F(EventNames, RenamingTheSecondOfTwoNamesakesLeavesTheCallsWithTheFirst) {
    load(R"({"function": "F"}, {"function": "F"}, {"then": [{"call": "F"}]})");
    Event second = event(1);
    second.name = "G";
    EXPECT_EQ(errorOf(redefineFunction(project, catalogue, second, {})), "");
    EXPECT_EQ(event(1).name, "G");
    EXPECT_EQ(action(2), R"({"call": "F"})");
}

TEST_F(EventNames, ARenamedGroupIsStillSwitched) {
    load(R"({"group": "Old"}, {"group": "Other"}, {"then": [{"do": "Names.use", "group": "old", "sound": "Old"},
            {"do": "Names.use", "group": {"expression": "Score ? \"Old\" : \"Other\""}}]})");
    Event edited = event(0);
    edited.name = "other";
    EXPECT_THAT(errorOf(redefineGroup(project, catalogue, edited)), HasSubstr("already in use"));
    edited.name = "Boss fight";
    EXPECT_EQ(errorOf(redefineGroup(project, catalogue, edited)), "");
    EXPECT_EQ(action(2), R"({"do": "Names.use", "group": "Boss fight", "sound": "Old"})");
    EXPECT_EQ(expressionSource(event(2).actions[1].arguments["group"]), R"(Score ? "Boss fight" : "Other")");
}

TEST_F(EventNames, ARenamedSheetIsStillIncluded) {
    load(R"({"group": "G", "events": [{"include": "common"}]}, {"include": "Else"}, {"group": "Common"})");
    renameSheetInIncludes(project, "Common", "Shared");
    EXPECT_EQ(event(0).children[0]->name, "Shared");
    EXPECT_EQ(event(1).name, "Else");
    EXPECT_EQ(event(2).name, "Common");
}

TEST_F(EventNames, SoundsAndFilesAreFoundWholeAndComputed) {
    load(R"({"then": [{"do": "Names.use", "sound": "jump", "file": {"expression": "\"assets/a.txt\""}}]})");
    rewrite({Referent::Kind::Sound, "Jump"}, "hop");
    rewrite({Referent::Kind::File, "assets/a.txt"}, "assets/b.txt");
    EXPECT_EQ(action(0), R"({"do": "Names.use", "sound": "hop", "file": {"expression": "\"assets/b.txt\""}})");
}

TEST_F(EventNames, WhatAFamilyGivesIsFoundThroughItsMembers) {
    load(R"({"then": [)" + setScore("Foes.hp + Fliers.hp + Bat.hp + Rock.hp + Bat.Physics.VelocityX") +
         R"(, {"do": "Bat.Physics.apply-impulse"}]})");
    rewrite({Referent::Kind::Behavior, "Physics", "Foes"}, "Body");
    rewrite({Referent::Kind::InstanceVariable, "hp", "Foes"}, "life");
    rewrite({Referent::Kind::Object, "Foes"}, "Enemies");
    EXPECT_EQ(value(0), "Enemies.life + Fliers.life + Bat.life + Rock.hp + Bat.Body.VelocityX");
    EXPECT_EQ(event(0).actions[1].behavior, "Body");
}

TEST_F(EventNames, CopiesGetNamesOfTheirOwnAndUseEachOther) {
    load(R"({"group": "Maths", "events": [{"function": "F", "then": [{"call": "F"}, {"call": "G"},
                                                                     {"do": "Names.use", "group": "Maths"}]}]},
            {"function": "G"}, {"function": "F2"})");
    SheetClip clip = clipOf(*project.sheets[0], {.events = {event(0).id}});
    renewIds(clip);
    giveUnusedNames(clip.events, symbolsOf(project, catalogue));
    EXPECT_EQ(clip.events[0]->name, "Maths 2");
    const Event& copy = *clip.events[0]->children[0];
    EXPECT_EQ(copy.name, "F3");
    EXPECT_THAT(namesOf(copy.actions), testing::ElementsAre("F3", "G", "use"));
    EXPECT_EQ(copy.actions[2].arguments["group"].text(), "Maths 2");
}

} // namespace
} // namespace topple
