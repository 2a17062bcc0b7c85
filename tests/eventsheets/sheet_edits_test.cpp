#include "eventsheets/sheet_edits.h"

#include "base/json.h"
#include "engine/catalogue.h"
#include "eventsheets/sheet_json.h"
#include "model/project_symbols.h"
#include "tests/support/projects.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::HasSubstr;
using Side = SheetSpot::Side;

// Events are told apart by their comments: "a(b c) d" is a, with the sub-events b and c, and then d.
std::string outlineOf(const EventList& events) {
    std::string text;
    for (const Shared<Event>& event : events)
        text += (text.empty() ? "" : " ") + event->comment +
                (event->children.empty() ? "" : "(" + outlineOf(event->children) + ")");
    return text;
}

const Event* eventCommented(const EventList& events, const std::string& comment) {
    for (const Shared<Event>& event : events)
        if (const Event* found = event->comment == comment ? &*event : eventCommented(event->children, comment))
            return found;
    return nullptr;
}

class SheetEdits : public testing::Test {
protected:
    void load(const std::string& events) {
        const Project project = projectFrom({.objects = R"({"name": "Ball"})", .events = events});
        symbols = symbolsOf(project, builtInCatalogue());
        sheet = *project.sheets[0];
    }

    // a(b c) d, where a and d are triggers.
    void SetUp() override {
        load(R"({"comment": "a", "when": [{"is": "System.on-start-of-layout"}, {"is": "System.compare"}],
                 "then": [{"do": "Ball.destroy"}, {"do": "Ball.set-position"}],
                 "events": [{"comment": "b", "when": [{"is": "Ball.compare-x"}]}, {"comment": "c", "when": []}]},
                {"comment": "d", "when": [{"is": "Keyboard.on-key-pressed", "key": "Space"}]})");
    }

    const Event& event(const std::string& comment) const { return *eventCommented(sheet.events, comment); }
    SheetSelection only(const std::string& comment) const { return {.events = {event(comment).id}}; }
    static SheetSelection only(const Instruction& instruction) { return {.instructions = {instruction.id}}; }
    std::string outline() const { return outlineOf(sheet.events); }

    std::string move(const SheetSelection& what, const SheetSpot& spot) {
        return errorOf(moveSelection(sheet, symbols, what, spot));
    }
    std::string step(const SheetSelection& what, SheetStep step) {
        return errorOf(stepSelection(sheet, symbols, what, step));
    }
    std::string paste(const std::string& json, const SheetSpot& spot) {
        return errorOf(insertClip(sheet, symbols, valueOf(readClip(json)), spot));
    }

    Sheet sheet;
    Symbols symbols;
};

TEST_F(SheetEdits, AnEventMovesWithItsSubEventsAndKeepsItsId) {
    const EventId id = event("a").id;
    EXPECT_EQ(move(only("a"), {event("d").id, Side::After}), "");
    EXPECT_EQ(outline(), "d a(b c)");
    EXPECT_EQ(event("a").id, id);
    EXPECT_EQ(move(only("c"), {event("d").id, Side::Inside}), "");
    EXPECT_EQ(move(only("b"), {}), "");
    EXPECT_EQ(outline(), "d(c) a b");
}

TEST_F(SheetEdits, AnEventCannotGoInsideItself) {
    const Sheet before = sheet;
    EXPECT_THAT(move(only("a"), {event("a").id, Side::Inside}), HasSubstr("inside itself"));
    EXPECT_THAT(move(only("a"), {event("c").id, Side::Before}), HasSubstr("inside itself"));
    EXPECT_EQ(move(only("a"), {event("a").id, Side::After}), "");
    EXPECT_EQ(sheet, before);
}

TEST_F(SheetEdits, EveryRouteRefusesASecondTriggerInABranch) {
    const Sheet before = sheet;
    const auto isRefusal = HasSubstr("are both triggers");
    EXPECT_THAT(move(only("d"), {event("b").id, Side::Inside}), isRefusal);
    EXPECT_THAT(move(only(event("d").conditions[0]), {event("c").id}), isRefusal);
    EXPECT_THAT(step(only("d"), SheetStep::Indent), isRefusal);
    EXPECT_THAT(paste(clipJson(clipOf(sheet, only("d"))), {event("c").id, Side::After}), isRefusal);
    Instruction edited = event("b").conditions[0];
    edited.name = "on-collision";
    EXPECT_THAT(errorOf(replaceInstruction(sheet, symbols, edited)), isRefusal);
    EXPECT_EQ(sheet, before);
}

TEST_F(SheetEdits, EnablingASecondTriggerIsRefusedToo) {
    load(R"({"comment": "a", "when": [{"is": "System.on-start-of-layout"},
                                      {"is": "Keyboard.on-key-pressed", "disabled": true}]})");
    EXPECT_THAT(errorOf(toggleDisabled(sheet, symbols, only(event("a").conditions[1]))), HasSubstr("both triggers"));
}

TEST_F(SheetEdits, ATriggerOrElseGoesFirstAndStaysThere) {
    EXPECT_EQ(paste(R"({"conditions": [{"is": "System.else"}]})", {event("b").id}), "");
    EXPECT_EQ(event("b").conditions[0].name, "else");
    EXPECT_THAT(paste(R"({"conditions": [{"is": "System.else"}]})", {event("b").id}), HasSubstr("only one Else"));
    EXPECT_THAT(step(only(event("a").conditions[1]), SheetStep::Up), HasSubstr("comes first"));
    EXPECT_THAT(paste(R"({"conditions": [{"is": "System.else"}]})", {event("a").id}), HasSubstr("under Else"));
}

TEST_F(SheetEdits, ASheetThatAlreadyBreaksTheRulesCanBeEditedAndIsNotReordered) {
    load(R"({"comment": "a", "when": [{"is": "System.compare"}, {"is": "System.on-start-of-layout"}],
             "events": [{"comment": "b", "when": [{"is": "System.on-start-of-layout"}]}]})");
    EXPECT_EQ(paste(R"({"actions": [{"do": "Ball.destroy"}]})", {event("b").id}), "");
    EXPECT_EQ(event("a").conditions[0].name, "compare");
    EXPECT_EQ(step(only("b"), SheetStep::Outdent), "");
    EXPECT_EQ(outline(), "a b");
}

TEST_F(SheetEdits, OnlyConditionsWithAnOppositeAreInverted) {
    EXPECT_EQ(errorOf(toggleInverted(sheet, symbols, only("b"))), "");
    EXPECT_TRUE(event("b").conditions[0].isInverted);
    EXPECT_THAT(errorOf(toggleInverted(sheet, symbols, only("d"))), HasSubstr("cannot be inverted"));
    EXPECT_THAT(errorOf(toggleInverted(sheet, symbols, only(event("a").actions[0]))),
                HasSubstr("Select the condition"));
    EXPECT_THAT(paste(R"({"conditions": [{"is": "System.repeat", "not": true}]})", {event("c").id}),
                HasSubstr("cannot be inverted"));
}

TEST_F(SheetEdits, NestingStopsWhereAFileCouldNoLongerBeRead) {
    SheetSpot deepest{event("d").id, Side::Inside};
    for (size_t depth = 2; depth <= kMaxEventDepth; ++depth) {
        const SheetClip clip = valueOf(readClip(R"({"events": [{"when": [{"is": "System.compare"}]}]})"));
        ASSERT_EQ(errorOf(insertClip(sheet, symbols, clip, deepest)), "");
        deepest.event = clip.events[0]->id;
    }
    EXPECT_THAT(move(only("c"), deepest), HasSubstr("100 levels"));
    EXPECT_EQ(errorOf(readClip(clipJson(clipOf(sheet, only("d"))))), "");
}

TEST_F(SheetEdits, StepsMoveAmongSiblingsAndBetweenLevels) {
    EXPECT_EQ(step({.events = {event("c").id, event("d").id}}, SheetStep::Up), "");
    EXPECT_EQ(outline(), "d a(c b)");
    EXPECT_EQ(step(only("b"), SheetStep::Down), "");
    EXPECT_EQ(outline(), "d a(c b)");
    EXPECT_EQ(step(only("b"), SheetStep::Indent), "");
    EXPECT_EQ(outline(), "d a(c(b))");
    EXPECT_EQ(step(only("c"), SheetStep::Outdent), "");
    EXPECT_EQ(outline(), "d a c(b)");
    EXPECT_THAT(step(only("c"), SheetStep::Outdent), HasSubstr("not a sub-event"));
    EXPECT_THAT(step(only("d"), SheetStep::Indent), HasSubstr("no event above"));
}

TEST_F(SheetEdits, ActionsMoveWithinAndBetweenEvents) {
    EXPECT_EQ(move(only(event("a").actions[1]), {event("a").id, Side::Before, event("a").actions[0].id}), "");
    EXPECT_EQ(event("a").actions[0].name, "set-position");
    EXPECT_EQ(move(only(event("a").actions[1]), {event("d").id}), "");
    EXPECT_EQ(event("a").actions.size(), 1U);
    EXPECT_EQ(event("d").actions.at(0).name, "destroy");
}

TEST_F(SheetEdits, ACommentHoldsNeitherSubEventsNorActions) {
    EXPECT_EQ(paste(R"({"events": [{"comment": "note"}]})", {}), "");
    EXPECT_THAT(move(only("c"), {event("note").id, Side::Inside}), HasSubstr("Only an event"));
    EXPECT_THAT(move(only(event("a").actions[0]), {event("note").id}), HasSubstr("only go into an event"));
    EXPECT_EQ(outline(), "a(b c) d note");
}

TEST_F(SheetEdits, RemovingAParentAndItsChildTogetherTakesNothingElse) {
    removeSelection(sheet, {.events = {event("a").id, event("c").id}});
    EXPECT_EQ(outline(), "d");
}

TEST_F(SheetEdits, APastedCopyIsTheSameButForItsIds) {
    load(R"({"id": 7, "comment": "a", "$mine": 1, "when": [{"is": "Gone.odd", "x": [1], "id": 8}]})");
    EXPECT_EQ(paste(clipJson(clipOf(sheet, only("a"))), {}), "");
    Event original = *sheet.events[0];
    EXPECT_NE(sheet.events[1]->id, original.id);
    EXPECT_NE(sheet.events[1]->conditions[0].id, original.conditions[0].id);
    renewIds(original);
    EXPECT_EQ(eventData(*sheet.events[1]), eventData(original));
}

TEST_F(SheetEdits, AnOrBlockHoldsSeveralTriggersInAnyOrderButNoLoop) {
    EXPECT_EQ(errorOf(toggleOrBlock(sheet, symbols, only(event("a").conditions[1]))), "");
    EXPECT_EQ(step(only(event("a").conditions[1]), SheetStep::Up), "");
    EXPECT_EQ(move(only(event("d").conditions[0]), {event("a").id}), "");
    EXPECT_THAT(namesOf(event("a").conditions),
                testing::ElementsAre("compare", "on-start-of-layout", "on-key-pressed"));
    EXPECT_THAT(paste(R"({"conditions": [{"is": "System.repeat"}]})", {event("a").id}), HasSubstr("OR block"));
    EXPECT_THAT(move(only(event("a").conditions[2]), {event("c").id}), HasSubstr("both triggers"));
    EXPECT_THAT(errorOf(toggleOrBlock(sheet, symbols, only("a"))), HasSubstr("both triggers"));

    removeSelection(sheet, only(event("a").conditions[2]));
    EXPECT_EQ(errorOf(toggleOrBlock(sheet, symbols, only("a"))), "");
    EXPECT_EQ(event("a").conditions[0].name, "on-start-of-layout");
}

TEST_F(SheetEdits, AFunctionStandsOnlyUnderGroupsAndHoldsNoTrueTrigger) {
    EXPECT_EQ(paste(R"({"events": [{"group": "G", "comment": "g"}, {"function": "F", "comment": "f"}]})", {}), "");
    EXPECT_EQ(step(only("f"), SheetStep::Indent), "");
    EXPECT_EQ(outline(), "a(b c) d g(f)");
    EXPECT_THAT(move(only("g"), {event("c").id, Side::Inside}), HasSubstr("top of a sheet"));
    EXPECT_THAT(move(only("d"), {event("f").id, Side::Inside}), HasSubstr("cannot stand in a function"));
    EXPECT_THAT(move(only(event("d").conditions[0]), {event("f").id}), HasSubstr("cannot stand in a function"));
    EXPECT_EQ(paste(R"({"conditions": [{"is": "Ball.on-collision"}]})", {event("f").id}), "");
    EXPECT_EQ(paste(R"({"actions": [{"do": "System.return"}]})", {event("f").id}), "");
    EXPECT_THAT(move(only(event("f").actions[0]), {event("c").id}), HasSubstr("only be used in a function"));
}

TEST_F(SheetEdits, AGroupOrAnIncludeMayStandUnderATrigger) {
    EXPECT_EQ(paste(R"({"events": [{"group": "G", "comment": "g"}, {"include": "Main", "comment": "i"}]})",
                    {event("d").id, Side::Inside}),
              "");
    EXPECT_EQ(outline(), "a(b c) d(g i)");
    EXPECT_THAT(move(only("a"), {event("g").id, Side::Inside}), HasSubstr("both triggers"));
    EXPECT_THAT(move(only("b"), {event("i").id, Side::Inside}), HasSubstr("Only an event"));
}

TEST_F(SheetEdits, WhatIsSavedInGamesGetsALastingIdWithinTheEventsThatChanged) {
    load(R"({"comment": "a", "when": [{"is": "System.compare"}, {"is": "System.every", "id": 5}], "events": [
                {"comment": "b", "when": [{"is": "System.trigger-once"}]},
                {"comment": "v", "variable": "V", "static": true}, {"comment": "w", "variable": "W"}]},
            {"comment": "d", "when": [{"is": "System.trigger-once"}]})");
    const Sheet before = sheet;
    EXPECT_EQ(step(only("a"), SheetStep::Up), "");
    EXPECT_EQ(sheet, before) << "An edit that changes nothing gives none";
    EXPECT_EQ(paste(R"({"conditions": [{"is": "System.compare"}]})", {event("a").id}), "");
    for (const Data& none : {event("a").conditions[0].savedId, event("w").savedId, event("d").conditions[0].savedId})
        EXPECT_TRUE(none.isNull());
    EXPECT_EQ(event("a").conditions[1].savedId, Data(5));

    const InstructionId once = event("b").conditions[0].id;
    const EventId variable = event("v").id;
    load(R"({"comment": "new"}, )" + jsonLine(eventData(event("a"))));
    EXPECT_EQ(event("b").conditions[0].id, once);
    EXPECT_EQ(event("v").id, variable);
}

TEST(SheetClipboard, OtherTextIsRefusedWithAReason) {
    for (const char* text : {"", "hello", "[1]", "{}"})
        EXPECT_THAT(errorOf(readClip(text)), HasSubstr("holds no events")) << text;
    EXPECT_THAT(errorOf(readClip(R"({"actions": [{"do": "nodot"}]})")), HasSubstr("cannot be pasted"));
}

} // namespace
} // namespace topple
