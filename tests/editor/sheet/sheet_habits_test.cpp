#include "editor/instruction/expression_field.h"
#include "editor/instruction/offer_list.h"
#include "editor/sheet/row_names.h"
#include "editor/sheet/value_editor.h"
#include "eventsheets/sheet_marks.h"
#include "model/part_edits.h"
#include "tests/editor/sheet/open_sheet.h"

#include <QAccessible>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollBar>

namespace topple {
namespace {

using testing::HasSubstr;
using testing::Not;

class SheetHabits : public OpenSheet {
protected:
    SheetItem action(size_t index, size_t line = 0) const {
        return {event(index).id, event(index).actions.at(line).id};
    }
    SheetItem current() const { return view().sheetCursor().current(); }
    std::string argument(const char* name) const { return event(0).actions.at(0).arguments[name].text(); }
    QWidget* editor() const { return page->findChild<QWidget*>("value-editor"); }
    void doubleClickAt(QPoint point) const {
        QTest::mouseDClick(view().viewport(), Qt::LeftButton, {}, point);
        QTest::mouseRelease(view().viewport(), Qt::LeftButton, {}, point);
    }
    void doubleClickValue(SheetItem item, const QString& parameter) const {
        doubleClickAt(view().rectOfValue(item, parameter).center());
    }
    static std::string labelText(const QWidget& parent, const QString& name) {
        return childNamed<QLabel>(parent, name).text().toStdString();
    }
    std::string bestFor(const QString& words, bool areConditions) const {
        const std::vector<Offer> offers = searchOffers(workspace.symbols(), areConditions, words, {});
        if (offers.empty())
            return "nothing";
        return offers[0].object + (offers[0].descriptor != nullptr ? "." + offers[0].descriptor->id : "");
    }
};

constexpr const char* kOneMove = R"({"then": [{"do": "Ball.set-position", "x": "10", "y": "20"}]})";

TEST_F(SheetHabits, ADoubleClickEditsThatValueInPlaceInOneUndoStep) {
    open(kOneMove);
    const Project before = workspace.project();
    doubleClickValue(action(0), "y");
    ASSERT_NE(editor(), nullptr);
    enter("Score + 5");
    EXPECT_EQ(editor(), nullptr);
    EXPECT_EQ(savedEvent(0), R"({"when": [], "then": [{"do": "Ball.set-position", "x": "10", "y": "Score + 5"}]})");
    EXPECT_TRUE(view().hasFocus());
    workspace.document().undo();
    EXPECT_EQ(workspace.project(), before);
}

TEST_F(SheetHabits, F2AndTabWalkThroughTheValuesAndEscKeepsTheOldOne) {
    open(kOneMove);
    view().select(action(0));
    press(Qt::Key_F2);
    type("1");
    press(Qt::Key_Tab);
    type("2");
    press(Qt::Key_Escape);
    EXPECT_EQ(argument("x"), "1");
    EXPECT_EQ(argument("y"), "20");
    EXPECT_EQ(current(), action(0));
    press(Qt::Key_D);
    EXPECT_TRUE(event(0).actions[0].isDisabled) << "The sheet has its keys back";
}

TEST_F(SheetHabits, InPlaceNamesAreCompletedCallsExplainedAndFaultsUnderlined) {
    open(kOneMove);
    doubleClickValue(action(0), "x");
    enter("clmp");
    EXPECT_THAT(labelText(*editor(), "value-editor.tip"), HasSubstr("clamp("));
    enter("Scoer, 0, 9)");
    ASSERT_NE(editor(), nullptr) << "A faulty value is not taken";
    EXPECT_EQ(childNamed<ExpressionField>(*editor()).extraSelections().back().cursor.selectedText(), "Scoer");
    EXPECT_THAT(labelText(*editor(), "message"), HasSubstr("Did you mean “Score”?"));
    view().setFocus();
    EXPECT_EQ(editor(), nullptr);
    EXPECT_THAT(refusal, HasSubstr("was not changed"));
    EXPECT_FALSE(workspace.document().canUndo());
}

TEST_F(SheetHabits, ClickingElsewhereKeepsAValueAndAnUndoBeneathItClosesTheEditor) {
    open(kOneMove);
    doubleClickValue(action(0), "x");
    type("7");
    view().setFocus();
    EXPECT_EQ(argument("x"), "7");
    doubleClickValue(action(0), "y");
    type("8");
    workspace.document().undo();
    EXPECT_EQ(editor(), nullptr);
    EXPECT_FALSE(workspace.document().canUndo());
    doubleClickValue(action(0), "y");
    type("9");
    page.reset();
    EXPECT_FALSE(workspace.document().canUndo());
}

TEST_F(SheetHabits, AKeyIsChangedInPlaceWithoutRunningItsCommand) {
    open(R"({"when": [{"is": "Keyboard.on-key-pressed", "key": "Space"}]})");
    view().select(SheetItem{event(0).id});
    press(Qt::Key_F2);
    press(Qt::Key_D);
    press(Qt::Key_Return);
    EXPECT_EQ(savedEvent(0), R"({"when": [{"is": "Keyboard.on-key-pressed", "key": "D"}]})");
}

TEST_F(SheetHabits, ADoubleClickOnANameDropsItsListDown) {
    open(R"({"then": [{"do": "System.create", "object": "Ball"}]})");
    doubleClickValue(action(0), "object");
    QAbstractItemView* choices = childNamed<QComboBox>(*editor()).view();
    ASSERT_TRUE(waitUntil([&] { return choices->isVisible(); }));
    QTest::keyClick(choices, Qt::Key_Down);
    QTest::keyClick(choices, Qt::Key_Return);
    ASSERT_TRUE(waitUntil([&] { return editor() == nullptr; }));
    EXPECT_EQ(argument("object"), "Floor");
}

TEST_F(SheetHabits, BookmarksAreSavedAndVisitedInOrderEvenInFoldedGroups) {
    open(R"({"when": []}, {"group": "G", "events": [{"comment": "Boss", "$bookmark": true}]}, {"when": []})");
    view().foldAll();
    view().select(SheetItem{event(0).id});
    press(Qt::Key_M);
    EXPECT_EQ(savedEvent(0), R"({"when": [], "$bookmark": true})");
    press(Qt::Key_Period);
    EXPECT_EQ(current(), SheetItem{event(1).children[0]->id});
    press(Qt::Key_Period);
    EXPECT_EQ(current(), SheetItem{event(0).id});
    press(Qt::Key_Comma);
    EXPECT_EQ(current(), SheetItem{event(1).children[0]->id});
    doubleClickAt({5, pointOf({{event(0).id}}).y()});
    EXPECT_EQ(savedEvent(0), R"({"when": []})");
    view().unfoldAll();
}

TEST_F(SheetHabits, TheListOfBookmarksLeadsToOtherSheets) {
    open("");
    press(Qt::Key_Period);
    EXPECT_THAT(refusal, HasSubstr("No bookmarks yet"));
    Event marked{.id = EventId::random(), .kind = EventKind::Group, .name = "Bats & rats"};
    setBookmarked(marked, true);
    workspace.apply("Add", [&](Project& draft) {
        addSheet(draft, "Foes");
        draft.sheets.back().edit().events.emplace_back(marked);
        return Status();
    });
    Place revealed;
    QObject::connect(&workspace, &Workspace::revealRequested, page.get(),
                     [&](const Place& place) { revealed = place; });
    press(Qt::Key_M, Qt::ShiftModifier);
    auto& menu = childNamed<QMenu>(*page, "sheet.bookmarks");
    EXPECT_EQ(menu.actions().at(0)->text().toStdString(), "Foes, event 1 — Bats && rats");
    QTest::keyClick(&menu, Qt::Key_Down);
    QTest::keyClick(&menu, Qt::Key_Return);
    EXPECT_EQ(revealed.event, marked.id);
    EXPECT_EQ(revealed.sheet, workspace.project().sheets.back()->id);
}

TEST_F(SheetHabits, ACommentIsPaintedInTheColorThatWasChosen) {
    open("");
    pressAndAnswer(Qt::Key_Q, {[](QWidget& dialog) {
                       type("Mind this");
                       clickButton(dialog, "Green");
                       clickButton(dialog, "OK");
                   }});
    EXPECT_EQ(savedEvent(0), R"({"comment": "Mind this", "$color": "green"})");
    const QPoint point = view().rectOf({{event(0).id}}).center();
    press(Qt::Key_Escape);
    const QColor painted = view().viewport()->grab().toImage().pixelColor(point);
    EXPECT_GT(painted.green(), std::max(painted.red(), painted.blue()));
}

TEST_F(SheetHabits, AScreenReaderHearsEachRowThatTheKeyboardReaches) {
    open(R"({"when": [{"is": "Ball.is-visible", "not": true}], "then": [{"do": "Ball.set-x", "x": "5"}]},
            {"comment": "The end", "$bookmark": true})");
    QStringList spoken;
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_End}) {
        press(key);
        spoken << QAccessible::queryAccessibleInterface(&view())->focusChild()->text(QAccessible::Name);
    }
    EXPECT_EQ(spoken.join(u'|').toStdString(),
              "Event 1: Ball: Is not visible. Actions: 1|Condition. Ball: Is not visible|Action. Ball: Set X to 5|"
              "Comment: The end. Bookmarked");
}

TEST_F(SheetHabits, AScreenReaderWalksTheRowsAndOutlivesADeletedOne) {
    open(R"({"then": [{"do": "Ball.destroy"}, {"do": "Ball.set-x", "x": "Scoer"}]}, {"when": []})");
    ASSERT_TRUE(waitUntil([&] { return !workspace.problems().empty(); }));
    QAccessibleInterface* tree = QAccessible::queryAccessibleInterface(&view());
    ASSERT_EQ(tree->childCount(), 2);
    QAccessibleInterface* line = tree->child(0)->child(1);
    EXPECT_THAT(line->text(QAccessible::Description).toStdString(), HasSubstr("Did you mean"));
    EXPECT_EQ(line->parent()->indexOfChild(line), 1);
    EXPECT_EQ(tree->indexOfChild(tree->child(1)), 1);
    const QPoint middle = line->rect().center();
    EXPECT_EQ(tree->childAt(middle.x(), middle.y())->childAt(middle.x(), middle.y()), line);
    line->actionInterface()->doAction(QAccessibleActionInterface::setFocusAction());
    EXPECT_TRUE(line->state().focused && line->state().selected);
    press(Qt::Key_Delete);
    EXPECT_FALSE(line->isValid());
    EXPECT_EQ(line->text(QAccessible::Name), "");
}

TEST_F(SheetHabits, PageKeysMoveTheSelectionAndAShortSheetHasNoScrollBar) {
    std::string events = kOneMove;
    open(events);
    EXPECT_FALSE(view().verticalScrollBar()->isVisible());
    for (int count = 0; count < 40; ++count)
        events += std::string(", ") + kOneMove;
    page.reset();
    open(events);
    press(Qt::Key_Home);
    press(Qt::Key_PageDown);
    EXPECT_GT(view().sheetLayout().rowOf(current().event).value(), 4U);
    EXPECT_TRUE(view().viewport()->rect().contains(view().rectOf({current()})));
}

TEST_F(SheetHabits, SearchKnowsOtherNamesAndForgivesSlips) {
    open("");
    workspace.replaceProject(projectFrom({.objects = R"({"name": "Ball"}, {"name": "Storage", "kind": "Storage"})"}));
    EXPECT_EQ(bestFor("every tick", true), "System.every-frame");
    EXPECT_EQ(bestFor("set value", false), "System.set");
    EXPECT_EQ(bestFor("system set value", false), "System.set");
    EXPECT_EQ(bestFor("storage set", false), "Storage.set-value");
    EXPECT_EQ(bestFor("ball hide", false), "Ball.set-visible");
    EXPECT_EQ(bestFor("ball destory", false), "Ball.destroy");
    EXPECT_EQ(bestFor("blal set positon", false), "Ball.set-position");
    EXPECT_EQ(bestFor("when the ball hits", true), "Ball.on-collision");
    EXPECT_EQ(bestFor("colision", true), "Ball.on-collision");
    EXPECT_EQ(bestFor("xylophone", true), "nothing");
}

TEST_F(SheetHabits, WhatCannotBeUsedHereIsListedLastAndSaysSo) {
    open(R"({"when": []})");
    view().select(SheetItem{event(0).id});
    pressAndAnswer(Qt::Key_A, {[](QWidget& dialog) {
                       type("system set val");
                       const auto& list = childNamed<OfferList>(dialog);
                       EXPECT_EQ(list.item(0)->text().toStdString(), "System · Set variable");
                       EXPECT_EQ(list.item(list.count() - 1)->toolTip(), "This cannot be used here.");
                       press(Qt::Key_Escape);
                   }});
}

TEST_F(SheetHabits, ASecondTriggerOffersAnOrBlockInOneUndoStep) {
    open(R"({"when": [{"is": "System.on-start-of-layout"}]})");
    view().select(SheetItem{event(0).id});
    pressAndAnswer(Qt::Key_C, {[](QWidget& dialog) {
                       enter("key pressed");
                       EXPECT_THAT(labelText(dialog, "instruction.refusal"), HasSubstr("OR block"));
                       clickButton(dialog, "Make it an OR block");
                       press(Qt::Key_W);
                       press(Qt::Key_Return);
                   }});
    EXPECT_TRUE(event(0).isAny);
    EXPECT_EQ(event(0).conditions.size(), 2U);
    workspace.document().undo();
    EXPECT_FALSE(workspace.document().canUndo());
}

TEST_F(SheetHabits, TheHintAboutQuotesComesOnlyWithAnExpression) {
    open(R"({"then": [{"do": "System.go-to-layout", "layout": "Level"}]})");
    view().select(action(0));
    pressAndAnswer(Qt::Key_Return, {[](QWidget& dialog) {
                       const auto& hint = childNamed<QLabel>(dialog, "expression-hint");
                       EXPECT_FALSE(hint.isVisible());
                       press(Qt::Key_E, Qt::ControlModifier);
                       EXPECT_TRUE(hint.isVisible());
                       clickButton(dialog, "Cancel");
                   }});
}

TEST_F(SheetHabits, InvertedAndUnfinishedConditionsReadAsSentences) {
    open(R"({"when": [{"is": "Ball.is-on-screen", "not": true}, {"is": "Ball.has-parent", "not": true},
                      {"is": "Keyboard.is-key-down", "key": "A", "not": true},
                      {"is": "Audio.is-any-playing", "not": true}, {"is": "Ball.is-overlapping"}]})");
    std::vector<std::string> shown;
    for (const Instruction& condition : event(0).conditions)
        shown.push_back(plainTextOf(condition, true, workspace.symbols()).toStdString());
    EXPECT_THAT(shown, testing::ElementsAre("Ball: Is not on screen", "Ball: Does not have a parent",
                                            "Keyboard: A is not down", "Audio: Not true: Any sound is playing",
                                            "Ball: Is overlapping (Object?)"));
}

TEST_F(SheetHabits, EveryInstructionHasHelp) {
    for (const KindDescriptor& kind : builtInCatalogue().kinds)
        for (const InstructionDescriptor& instruction : kind.instructions)
            EXPECT_NE(translated(instruction.help), "") << kind.id << "." << instruction.id;
}

TEST_F(SheetHabits, DeletingWhatOtherEventsUseListsThemFirst) {
    open(R"({"variable": "Lives"},
            {"group": "Foes", "events": [{"function": "Hit", "then": [{"call": "Hit"}]}]},
            {"then": [{"call": "Hit"}, {"do": "System.set-group-active", "group": "Foes"}]},
            {"then": [{"do": "Ball.set-x", "x": "Lives * 2"}]})");
    const auto expecting = [](const std::string& text, const QString& button) {
        return [text, button](QWidget& dialog) {
            const std::string shown = static_cast<QMessageBox&>(dialog).text().toStdString();
            EXPECT_THAT(shown, HasSubstr(text));
            EXPECT_THAT(shown, Not(HasSubstr("event 2"))) << "A use that goes with it is no use";
            clickButton(dialog, button);
        };
    };
    QApplication::clipboard()->setText("kept");
    view().select(SheetItem{event(1).id});
    pressAndAnswer(Qt::Key_Delete, {expecting("The function “Hit” is used by:\n• Main, event 3", "Cancel")});
    pressAndAnswer(Qt::Key_X, {expecting("The group “Foes” is used by:\n• Main, event 3", "Cancel")},
                   Qt::ControlModifier);
    EXPECT_FALSE(workspace.document().canUndo());
    EXPECT_EQ(QApplication::clipboard()->text(), "kept");
    view().select(SheetItem{event(0).id});
    pressAndAnswer(Qt::Key_Delete, {expecting("The variable “Lives” is used by:\n• Main, event 4", "Delete")});
    view().select(SheetSelection{.events = {event(0).id, event(1).id}});
    pressAndAnswer(Qt::Key_Delete, {});
    EXPECT_EQ(sheet().events.size(), 1U);
}

TEST_F(SheetHabits, ThePageSaysWhichRowIsSelected) {
    open(kOneMove);
    EXPECT_FALSE(page->selectedPlace().has_value());
    view().select(action(0));
    EXPECT_EQ(page->selectedPlace().value().sheet, sheet().id);
    EXPECT_EQ(page->selectedPlace().value().instruction, action(0).instruction);
}

} // namespace
} // namespace topple
