#include "editor/instruction/offer_list.h"
#include "editor/instruction/suggestions.h"
#include "editor/sheet/sentence.h"
#include "editor/variables/variable_dialog.h"
#include "model/part_edits.h"
#include "model/project_symbols.h"
#include "tests/editor/sheet/open_sheet.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class SheetLanguage : public OpenSheet {
protected:
    void select(const Event& event) const { view().select(SheetItem{event.id}); }
    std::vector<int> shownNumbers() const {
        std::vector<int> numbers;
        for (const SheetRow& row : view().sheetLayout().rows())
            if (row.event != nullptr)
                numbers.push_back(row.number);
        return numbers;
    }
    std::vector<std::string> found(const QString& words, bool areConditions) const {
        std::vector<std::string> names;
        for (const Offer& offer : searchOffers(workspace.symbols(), areConditions, words, {}))
            names.push_back(offer.descriptor != nullptr ? offer.object + "." + offer.descriptor->id : offer.object);
        return names;
    }
    static QWidget& parameterLine(QWidget& dialog, const QString& name) {
        for (QLineEdit* field : dialog.findChildren<QLineEdit*>("parameter-name"))
            if (field->text() == name)
                return *field->parentWidget();
        throw std::runtime_error("There is no such parameter");
    }
    void addSheetNamed(const char* name) {
        workspace.apply("Add", [&](Project& draft) {
            addSheet(draft, name);
            return Status();
        });
    }
    void addFamily() {
        workspace.apply("Add", [](Project& draft) {
            draft.families.emplace_back(
                Family{ObjectId::random(), "Things", {"Floor"}, {{"hp", 3}}, {{"Physics", "Physics"}}});
            return Status();
        });
    }
};

TEST_F(SheetLanguage, AnOrBlockTakesASecondTriggerAndShowsWhatItIs) {
    open(R"({"when": [{"is": "Keyboard.on-key-pressed", "key": "Space"}]})");
    select(event(0));
    press(Qt::Key_Y);
    pressAndAnswer(Qt::Key_C, {[](QWidget&) { enter("start of layout"); }});
    EXPECT_TRUE(event(0).isAny);
    ASSERT_EQ(event(0).conditions.size(), 2U);

    SheetLayout layout(workspace.symbols(), workspace.catalogue());
    layout.setSheet(sheet());
    const InstructionColumn& column = layout.geometryOf(0).conditions;
    ASSERT_EQ(column.orLines.size(), 1U);
    EXPECT_GT(column.orLines[0].top(), column.lines[0].box.bottom());
    EXPECT_LT(column.orLines[0].bottom(), column.lines[1].box.top());

    press(Qt::Key_Y);
    EXPECT_THAT(refusal, HasSubstr("both triggers"));
}

TEST_F(SheetLanguage, AGroupIsAddedFilledAndRenamedInOneUndoStep) {
    open("");
    pressAndAnswer(Qt::Key_G, {[](QWidget& dialog) {
                       type("Boss fight");
                       childNamed<QCheckBox>(dialog, "group-active").click();
                       press(Qt::Key_Return);
                   }});
    {
        const DialogAnswers answers{[](QWidget&) { enter("start of layout"); }};
        click({{event(0).id}, SheetLink::AddToGroup});
    }
    takeKeyboard();
    EXPECT_EQ(
        savedEvent(0),
        R"({"group": "Boss fight", "active": false, "events": [{"when": [{"is": "System.on-start-of-layout"}]}]})");
    pressAndAnswer(Qt::Key_A, {[](QWidget&) {
                       enter("set group active");
                       press(Qt::Key_Return);
                   }});
    const Project before = workspace.project();
    select(event(0));
    pressAndAnswer(Qt::Key_F2, {[](QWidget&) { enter("Finale"); }});
    EXPECT_EQ(event(0).children[0]->actions.at(0).arguments["group"].text(), "Finale");
    workspace.document().undo();
    EXPECT_EQ(workspace.project(), before);
}

TEST_F(SheetLanguage, SelectedEventsArePutInAGroup) {
    open(R"({"comment": "a"}, {"when": []}, {"comment": "b"}, {"function": "F"})");
    view().select(SheetSelection{.events = {event(1).id, event(3).id}});
    pressAndAnswer(Qt::Key_G, {[](QWidget&) { enter("Both"); }}, Qt::ShiftModifier);
    EXPECT_EQ(savedEvent(1), R"({"group": "Both", "events": [{"when": []}, {"function": "F"}]})");
    EXPECT_EQ(sheet().events.size(), 3U);
}

TEST_F(SheetLanguage, FoldingHidesRowsKeepsNumbersAndIsRemembered) {
    const std::string events = R"({"group": "Folded away", "events": [{"when": [], "events": [
        {"then": [{"do": "Ghost.haunt"}]}]}]}, {"when": []})";
    open(events);
    click({{event(0).id}, SheetLink::Fold});
    EXPECT_THAT(shownNumbers(), ElementsAre(1, 4));
    EXPECT_FALSE(workspace.document().canUndo());
    ASSERT_TRUE(waitUntil([&] { return !workspace.problems().empty(); }));
    EXPECT_THAT(view().toolTipAt(view().rectOf({{event(0).id}}).center()).toStdString(), HasSubstr("Ghost"));

    open(events);
    EXPECT_THAT(shownNumbers(), ElementsAre(1, 4));
    const EventId innermost = event(0).children[0]->children[0]->id;
    page->reveal({.sheet = sheet().id, .event = innermost});
    EXPECT_THAT(shownNumbers(), ElementsAre(1, 2, 3, 4));
    EXPECT_EQ(view().sheetCursor().current().event, innermost);
    press(Qt::Key_Up);
    press(Qt::Key_Space);
    EXPECT_THAT(shownNumbers(), ElementsAre(1, 2, 4));
}

TEST_F(SheetLanguage, WhatIsDroppedIntoAFoldedGroupComesIntoSight) {
    open(R"({"group": "Target", "events": [{"when": []}]}, {"when": []})");
    const EventId dragged = event(1).id;
    press(Qt::Key_Up, Qt::ControlModifier);
    ASSERT_THAT(shownNumbers(), ElementsAre(1, 3));
    QWidget* viewport = view().viewport();
    const QPoint to = view().rectOf({{event(0).id}}).bottomLeft() + QPoint(200, -3);
    QTest::mousePress(viewport, Qt::LeftButton, {}, pointOf({{dragged}}));
    QMouseEvent move(QEvent::MouseMove, to, viewport->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, {});
    QApplication::sendEvent(viewport, &move);
    QTest::mouseRelease(viewport, Qt::LeftButton, {}, to);
    EXPECT_EQ(event(0).children.back()->id, dragged);
    EXPECT_THAT(shownNumbers(), ElementsAre(1, 2, 3));
    EXPECT_EQ(view().sheetCursor().current().event, dragged);
}

TEST_F(SheetLanguage, ASheetIsIncludedAndOpened) {
    open(R"({"when": []})");
    press(Qt::Key_N);
    EXPECT_THAT(refusal, HasSubstr("no other event sheet"));
    addSheetNamed("Common");
    addSheetNamed("Menus");
    pressAndAnswer(Qt::Key_N, {[](QWidget&) {
                       press(Qt::Key_Down);
                       press(Qt::Key_Return);
                   }});
    EXPECT_EQ(savedEvent(0), R"({"include": "Menus"})");
    SheetId opened;
    QObject::connect(&workspace, &Workspace::revealRequested, page.get(),
                     [&](const Place& place) { opened = place.sheet; });
    click({{event(0).id}, SheetLink::OpenSheet});
    EXPECT_EQ(opened, workspace.project().sheets[2]->id);
}

TEST_F(SheetLanguage, AFunctionIsWrittenAndCalled) {
    open(R"({"when": [], "events": [{"when": []}]})");
    EXPECT_THAT(found("functions", false), testing::Not(testing::Contains("Functions")));
    select(*event(0).children[0]);
    pressAndAnswer(Qt::Key_F, {[](QWidget& dialog) {
                       type("AddPoints");
                       clickButton(dialog, "add-parameter");
                       type("points");
                       press(Qt::Key_Tab);
                       press(Qt::Key_Tab);
                       type("10");
                       clickButton(dialog, "add-parameter");
                       type("score");
                       EXPECT_THAT(childNamed<QLabel>(dialog, "function-fault").text().toStdString(),
                                   HasSubstr("variable called"));
                       type("r");
                       childNamed<QComboBox>(parameterLine(dialog, "scorer"), "parameter-type").setCurrentText("Text");
                       childNamed<QCheckBox>(dialog, "function-copy-picked").click();
                       clickButton(dialog, "OK");
                   }});
    EXPECT_EQ(savedEvent(1), R"({"function": "AddPoints", "parameters": [{"name": "points", "value": 10}, )"
                             R"({"name": "scorer", "value": ""}], "copyPicked": true})");
    pressAndAnswer(Qt::Key_A, {[](QWidget&) {
                       enter("ball set x");
                       enter("poi");
                       press(Qt::Key_Return);
                   }});
    EXPECT_EQ(event(1).actions.at(0).arguments["x"].text(), "points");

    select(event(0));
    pressAndAnswer(Qt::Key_A, {[](QWidget&) {
                       enter("call addp");
                       enter("5");
                   }});
    const Instruction& call = event(0).actions.at(0);
    EXPECT_EQ(sentenceOf(call, descriptorOf(call, false, workspace.symbols())).text().toStdString(),
              R"~(Call AddPoints (points: 5, scorer: ""))~");
    EventId shown;
    QObject::connect(&workspace, &Workspace::revealRequested, page.get(),
                     [&](const Place& place) { shown = place.event; });
    press(Qt::Key_F12);
    EXPECT_EQ(shown, event(1).id);
}

TEST_F(SheetLanguage, ParametersAreReorderedRenamedAndRemovedInOneUndoStep) {
    open(
        R"~({"function": "F", "returns": "number", "parameters": [{"name": "a"}, {"name": "b", "$mine": 1}, {"name": "c"}],
              "then": [{"do": "Ball.set-x", "x": "Functions.F(1, b, 3)"}]})~");
    const Project before = workspace.project();
    select(event(0));
    pressAndAnswer(Qt::Key_Return, {[](QWidget& dialog) {
                       type("G");
                       clickButton(parameterLine(dialog, "a"), "parameter-remove");
                       clickButton(parameterLine(dialog, "c"), "parameter-up");
                       typeInto(childNamed<QLineEdit>(parameterLine(dialog, "b"), "parameter-name"), "last");
                       clickButton(dialog, "OK");
                   }});
    EXPECT_EQ(event(0).actions[0].arguments["x"].text(), "Functions.G(3, last)");
    EXPECT_EQ(event(0).parameters.at(1).unknown["$mine"], Data(1));
    workspace.document().undo();
    EXPECT_EQ(workspace.project(), before);
}

TEST_F(SheetLanguage, AnEventBelowAFunctionDoesNotSeeItsParameters) {
    open(R"({"function": "F", "parameters": [{"name": "points"}]})");
    select(event(0));
    pressAndAnswer(Qt::Key_E, {[](QWidget& dialog) {
                       enter("ball compare x");
                       childNamed<QWidget>(dialog, "parameter.value").setFocus();
                       type("+points ");
                       EXPECT_FALSE(childNamed<QWidget>(dialog, "instruction.done").isEnabled());
                       clickButton(dialog, "Cancel");
                   }});
}

TEST_F(SheetLanguage, APastedFunctionGetsANameOfItsOwn) {
    open(R"({"function": "Count", "then": [{"call": "Count"}]})");
    select(event(0));
    press(Qt::Key_C, Qt::ControlModifier);
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(savedEvent(1), R"({"function": "Count2", "then": [{"call": "Count2"}]})");
    press(Qt::Key_X, Qt::ControlModifier);
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(event(1).name, "Count2");
}

TEST_F(SheetLanguage, AStaticVariableGoesIntoAnEmptyFunctionWithALastingId) {
    open(R"({"function": "F"})");
    select(event(0));
    pressAndAnswer(Qt::Key_V, {[](QWidget&) { enter("Calls"); }}, Qt::ShiftModifier);
    EXPECT_TRUE(event(0).children.at(0)->savedId.isNull());
    pressAndAnswer(Qt::Key_Return, {[](QWidget& dialog) {
                       childNamed<QCheckBox>(dialog, "variable-static").click();
                       clickButton(dialog, "OK");
                   }});
    EXPECT_TRUE(event(0).children[0]->isStatic);
    EXPECT_TRUE(event(0).children[0]->savedId.isText());
}

TEST_F(SheetLanguage, AFamilyIsPickedLikeAnObjectAndGivesItsMembersItsBehaviors) {
    open(R"({"when": []})");
    addFamily();
    select(event(0));
    pressAndAnswer(Qt::Key_A, {[](QWidget& dialog) {
                       doubleClickRow(childNamed<OfferList>(dialog), "Things");
                       enter("apply impulse");
                       enter("Things.hp");
                   }});
    EXPECT_EQ(event(0).actions.at(0).fullName(), "Things.Physics.apply-impulse");
    pressAndAnswer(Qt::Key_A, {[](QWidget& dialog) {
                       enter("floor apply impulse");
                       type("1");
                       EXPECT_THAT(childNamed<QLabel>(dialog, "push-preview").text().toStdString(),
                                   HasSubstr("122 px/s"));
                       press(Qt::Key_Return);
                   }});
    view().viewport()->repaint();
}

TEST_F(SheetLanguage, AFamilyGetsAMissingVariableOnTheSpot) {
    open(R"({"when": []})");
    addFamily();
    const DialogAnswers answers{[](QWidget&) { enter("armor"); }};
    EXPECT_EQ(addVariable(workspace, page.get(), "Things"), "armor");
    EXPECT_THAT(namesOf(findNamed(workspace.symbols().objects, "Floor")->variables), ElementsAre("hp", "armor"));
}

TEST_F(SheetLanguage, SearchPutsExactNamesFirstAndThenThoseDeclaredEarlier) {
    open("");
    EXPECT_EQ(found("ball on overlap", true).at(0), "Ball.on-overlap-start");
    EXPECT_EQ(found("overlap", true).at(0), "Ball.on-overlap-start");
    EXPECT_EQ(found("label", false).at(0), "Label");
    EXPECT_EQ(found("wait", false).at(0), "System.wait");
    for (const std::string id : {"else", "repeat", "while", "for", "for-each"})
        EXPECT_EQ(found(toQt(id).replace(u'-', u' '), true).at(0), "System." + id);
}

TEST(AnimationSuggestions, OfAFamilyAreThoseOfAllItsMembers) {
    const Project project = projectFrom(
        {.objects =
             R"({"name": "Bat", "animations": [{"name": "Fly", "frames": [{}]}, {"name": "Die", "frames": [{}]}]},
                       {"name": "Rat", "animations": [{"name": "Run", "frames": [{}]}, {"name": "Die", "frames": [{}]}]})",
         .settings = R"("families": [{"name": "Foes", "members": ["Bat", "Rat"]}])"});
    const Symbols symbols = symbolsOf(project, builtInCatalogue());
    const auto offeredFor = [&](const char* object) {
        std::string offered;
        for (const SuggestedValue& value : suggestedValues(Suggestions::Animations, project, builtInCatalogue(),
                                                           {&symbols, findNamed(symbols.objects, object)}))
            offered += value.expression;
        return offered;
    };
    EXPECT_EQ(offeredFor("Bat"), R"("Die""Fly")");
    EXPECT_EQ(offeredFor("Foes"), R"("Die""Fly""Run")");
}

TEST(TagSuggestions, AreThePlainTextsGivenToTheSameKindAndParameter) {
    const ParameterDescriptor tag{.id = "tag", .kind = ParameterKind::Text, .suggestions = Suggestions::Tags};
    Catalogue catalogue = builtInCatalogue();
    for (const char* id : {"Theirs", "Ours"})
        catalogue.kinds.push_back(
            {.id = id,
             .role = KindRole::AlwaysThere,
             .instructions = {{.id = "start", .parameters = {tag, {.id = "note", .kind = ParameterKind::Text}}},
                              {.id = "stop", .parameters = {tag}}}});
    const Project project = projectFrom({.events = R"({"then": [
        {"do": "Ours.start", "tag": "\"shot\"", "note": "\"no tag\""}, {"do": "Ours.start", "tag": "\"a\" & 1"},
        {"do": "Theirs.start", "tag": "\"theirs\""}], "events": [{"then": [
        {"do": "Ours.stop", "tag": "\"SHOT\""}, {"do": "Ours.stop", "tag": "\"music\""}]}]})"});
    const Symbols symbols = symbolsOf(project, catalogue);
    std::vector<std::string> offered;
    for (const SuggestedValue& value :
         suggestedValues(catalogue.kinds.back().instructions[1].parameters[0], project, catalogue, {&symbols}))
        offered.push_back(value.expression);
    EXPECT_THAT(offered, ElementsAre("\"music\"", "\"shot\""));
}

} // namespace
} // namespace topple
