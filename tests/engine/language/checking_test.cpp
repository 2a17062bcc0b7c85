#include "base/json.h"
#include "engine/catalogue.h"
#include "engine/problems.h"
#include "eventsheets/sheet_json.h"
#include "tests/support/played_game.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

std::string problemsWith(const std::string& events) {
    std::string all;
    for (const Problem& problem :
         findProblems(projectFrom({.objects = R"({"name": "A"})", .events = events, .variables = R"("K": 0)"}),
                      builtInCatalogue()))
        all.append(all.empty() ? "" : " | ").append(problem.cause.english());
    return all;
}

TEST(CheckingTheLanguage, NamesWhatIsWrongWithAFunctionOrItsCall) {
    EXPECT_EQ(problemsWith(R"({"function": "Jump"}, {"then": [{"call": "Jumb"}]})"),
              "There is no function “Jumb”. Did you mean “Jump”?");
    EXPECT_EQ(problemsWith(R"({"function": "F"}, {"function": "f"})"), "The name “f” is used twice.");
    EXPECT_EQ(problemsWith(R"({"function": "F", "returns": "text"}, {"then": [{"call": "F"}]})"),
              "“F” returns a value. Use it in an expression, as Functions.F");
    EXPECT_EQ(problemsWith(R"({"function": "F"}, )" + when({}, {"System.set variable=K value=Functions.F"})),
              "“F” returns nothing, so it can only be called as an action.");
    EXPECT_EQ(problemsWith(when({}, {"System.return"})), "“Return” can only be used in a function.");
    EXPECT_EQ(problemsWith(when({}, {}, {R"({"function": "F"})"})),
              "A function can only stand at the top of a sheet, or in a group.");
    EXPECT_EQ(problemsWith(R"({"function": "F", "events": [)" + when({"A.on-created"}, {}) + "]}"),
              "A trigger cannot stand in a function.");
}

TEST(CheckingTheLanguage, NamesWhatIsWrongWithAGroupAnIncludeOrAnOrBlock) {
    EXPECT_EQ(problemsWith(R"({"include": "Mian"})"), "There is no event sheet “Mian”. Did you mean “Main”?");
    EXPECT_EQ(problemsWith(when({}, {"System.set-group-active group=G"})), "There is no group “G”.");
    EXPECT_EQ(problemsWith(R"({"group": "G"}, )" + when({"System.else"}, {})),
              "Else needs an event just above it, at the same level.");
    EXPECT_EQ(problemsWith(R"({"any": true, "when": [{"is": "System.repeat"}]})"),
              "A loop cannot stand in an OR block. Put it in a sub-event.");
    EXPECT_EQ(problemsWith(R"({"any": true, "when": [{"is": "A.on-created"}, {"is": "A.on-destroyed"}]})"), "");
}

TEST(SheetFiles, KeepEveryKindOfEventAndWhatTheyDoNotKnow) {
    const std::string json =
        R"({"name": "Main", "events": [{"group": "G", "active": false, "comment": "Why", "events": [{"include": "Other", "$x": 1}]}, )"
        R"({"function": "F", "parameters": [{"name": "p", "value": "", "$y": 2}], "returns": "text", "copyPicked": true, "then": [{"call": "H", "args": {"comment": "1"}, "$z": 3, "comment": "Mine"}]}, )"
        R"({"any": true, "when": [], "then": [{"do": "System.wait", "id": "00c0ffee00c0ffee"}]}]})";
    const Data data = valueOf(parseJson(json));
    IdSource ids;
    const Sheet sheet = readSheet({data, {}}, ids);
    EXPECT_EQ(jsonLine(sheetData(sheet)), json);
    EXPECT_EQ(sheet.events[2]->actions[0].id.bits, 0x00c0ffee00c0ffeeU);
}

TEST(Waits, GoOnInEventsThatWereReplacedMeanwhile) {
    Project project = projectFrom(
        {.events = when({"System.on-start-of-layout"}, {"System.wait seconds=0.1", "System.set variable=K value=1"}),
         .variables = R"("K": 0)"});
    PlayedGame game(project);
    game.play(2);
    project.sheets[0].edit().events[0].edit().actions[1].arguments.set("value", "2");
    valueOf(game.edit(project));
    EXPECT_EQ(game.play(5).number("K"), 2);
}

TEST(CheckingTheLanguage, ALongSheetRunsWholeAndKeepsEachElseWithItsEvent) {
    std::vector<std::string> events;
    for (int chain = 0; chain < 500; ++chain) {
        events.push_back(when({"System.compare a=0 op== b=1"}, {"System.add variable=K value=1000"}));
        events.push_back(when({"System.else"}, {"System.add variable=K value=1"}));
        events.push_back(when({"System.else"}, {"System.add variable=K value=1000"}));
    }
    PlayedGame game(ProjectSketch{.events = commaSeparated(events), .variables = R"("K": 0)"});
    EXPECT_EQ(game.play(1).number("K"), 500);
}

} // namespace
} // namespace topple
