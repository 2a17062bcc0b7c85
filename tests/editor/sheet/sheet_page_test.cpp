#include "editor/sheet/sentence.h"
#include "eventsheets/check_sheet.h"
#include "tests/editor/sheet/open_sheet.h"

#include <QClipboard>
#include <QMenu>
#include <QScrollBar>

namespace topple {
namespace {

using testing::HasSubstr;

constexpr const char* kThreeEvents = R"(
    {"when": [{"is": "System.on-start-of-layout"}],
     "then": [{"do": "Ball.destroy"}, {"do": "System.set", "variable": "Score", "value": "1"}]},
    {"when": [{"is": "Ball.is-overlapping", "object": "Floor"}]},
    {"when": [{"is": "Keyboard.on-key-pressed", "key": "Space"}]})";

class SheetOnScreen : public OpenSheet {
protected:
    SheetItem action(size_t index, size_t line) const { return {event(index).id, event(index).actions.at(line).id}; }
    SheetItem current() const { return view().sheetCursor().current(); }
    bool isInSight(SheetItem item) const { return view().viewport()->rect().contains(view().rectOf({item})); }

    void dragWithoutDrop(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) const {
        QWidget* viewport = view().viewport();
        QTest::mousePress(viewport, Qt::LeftButton, modifiers, from);
        QMouseEvent move(QEvent::MouseMove, to, viewport->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, modifiers);
        QApplication::sendEvent(viewport, &move);
    }
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) const {
        dragWithoutDrop(from, to, modifiers);
        QTest::mouseRelease(view().viewport(), Qt::LeftButton, modifiers, to);
    }
    QPoint insideOf(size_t index) const { return view().rectOf({{event(index).id}}).bottomLeft() + QPoint(200, -4); }
};

TEST_F(SheetOnScreen, EventsHaveTheNumbersThatProblemsUse) {
    open(
        R"({"comment": "a"}, {"when": [], "events": [{"variable": "N"}, {"when": []}]}, {"group": "G"}, {"when": []})");
    std::vector<int> shown;
    for (const SheetRow& row : view().sheetLayout().rows())
        shown.push_back(row.number);
    const std::vector<CheckedEvent> checked = checkSheet(sheet(), workspace.symbols());
    EXPECT_THAT(shown, testing::ElementsAre(0, checked[1].number, 0, checked[1].children[1].number, checked[2].number,
                                            checked[3].number, 0));
}

TEST_F(SheetOnScreen, ASentenceShowsItsValuesInBoldAndAnUnknownOneAsSaved) {
    open(R"({"then": [{"do": "Ball.set-position", "x": "{y} + 1", "y": 7}, {"do": "Ghost.haunt", "when": "now"}]})");
    const Instruction& known = event(0).actions[0];
    QStringList bold;
    for (const Sentence::Run& run : sentenceOf(known, descriptorOf(known, false, workspace.symbols())).runs)
        if (run.style == Sentence::Style::Value)
            bold.append(run.text);
    EXPECT_EQ(bold, (QStringList{"{y} + 1", "7"}));
    EXPECT_EQ(sentenceOf(event(0).actions[1], nullptr).text().toStdString(), "haunt · when: now");
}

TEST_F(SheetOnScreen, RowsOfADeletedObjectKeepTheirSentencesAndAreMarked) {
    open(R"({"then": [{"do": "Gone.Physics.apply-impulse", "x": "0", "y": "-5"},
                      {"do": "Gone.set-position", "x": 1, "y": 2}, {"do": "Gone.haunt", "x": "0", "y": -5}]})");
    SheetLayout layout(workspace.symbols(), workspace.catalogue());
    layout.setSheet(sheet());
    std::vector<std::string> shown;
    for (const InstructionLine& line : layout.geometryOf(0).actions.lines)
        shown.push_back(line.sentence.layout->text().toStdString());
    EXPECT_THAT(shown, testing::ElementsAre("Physics · Apply impulse (0, -5)", "Set position to (1, 2)",
                                            "haunt · x: 0 · y: -5"));
    ASSERT_TRUE(waitUntil([&] { return !workspace.problems().empty(); }));
    EXPECT_THAT(view().toolTipAt(pointOf({action(0, 0)})).toStdString(), HasSubstr("no object “Gone”"));
}

TEST_F(SheetOnScreen, AValueThatIsSetIsNeverHidden) {
    open(R"({"then": [{"do": "System.create", "object": "Ball", "layer": "Score board"}]})");
    const Instruction& create = event(0).actions[0];
    EXPECT_THAT(sentenceOf(create, descriptorOf(create, false, workspace.symbols())).text().toStdString(),
                HasSubstr("Score board"));
}

TEST_F(SheetOnScreen, AFaultGivesItsReasonOnItsOwnRow) {
    open(R"({"then": [{"do": "Ball.destroy"}, {"do": "Ball.set-position", "x": "Scoer"}]})");
    ASSERT_TRUE(waitUntil([&] { return !workspace.problems().empty(); }));
    EXPECT_THAT(view().toolTipAt(pointOf({action(0, 1)})).toStdString(), HasSubstr("Did you mean “Score”?"));
    EXPECT_EQ(view().toolTipAt(pointOf({action(0, 0)})), "");
}

TEST_F(SheetOnScreen, AHugeSheetMeasuresOnlyWhatIsInSightAndRevealsAnyRow) {
    open(R"({"then": [{"do": "Ball.set-position", "x": ")" + std::string(200, '1') + R"("}]})");
    workspace.editSheet("Grow", sheet().id, [](Sheet& draft) {
        while (draft.events.size() < 50000) {
            Event copy = *draft.events[0];
            renewIds(copy);
            draft.events.emplace_back(std::move(copy));
        }
        return Status();
    });
    for (const size_t index : {40000U, 49999U, 17U}) {
        const SheetItem target = action(index, 0);
        page->reveal({.sheet = sheet().id, .event = target.event, .instruction = target.instruction});
        view().viewport()->repaint();
        EXPECT_EQ(current(), target);
        EXPECT_TRUE(isInSight(target)) << index;
    }
    EXPECT_LT(view().sheetLayout().measuredRowCount(), 100U);

    const QRect before = view().rectOf({action(17, 0)});
    press(Qt::Key_D);
    EXPECT_EQ(view().rectOf({action(17, 0)}), before) << "An edit must not make the view jump";
}

TEST_F(SheetOnScreen, ArrowsWalkThroughEventsConditionsAndActions) {
    open(kThreeEvents);
    press(Qt::Key_Down);
    EXPECT_EQ(current(), SheetItem{event(0).id});
    press(Qt::Key_Right);
    EXPECT_EQ(current().instruction, event(0).conditions[0].id);
    press(Qt::Key_Right);
    press(Qt::Key_Down);
    EXPECT_EQ(current(), action(0, 1));
    press(Qt::Key_End);
    press(Qt::Key_Up, Qt::ShiftModifier);
    EXPECT_EQ(view().sheetCursor().selection().events, (std::set{event(1).id, event(2).id}));
}

TEST_F(SheetOnScreen, KeysChangeTheSelectedEventAndEachIsOneUndoStep) {
    open(kThreeEvents);
    const Project before = workspace.project();
    const EventId moved = event(1).id;
    click({{moved}});
    press(Qt::Key_I);
    EXPECT_TRUE(event(1).conditions[0].isInverted);
    press(Qt::Key_D);
    EXPECT_TRUE(event(1).isDisabled);
    press(Qt::Key_Down, Qt::AltModifier);
    EXPECT_EQ(event(2).id, moved);
    press(Qt::Key_Right, Qt::ControlModifier);
    EXPECT_EQ(event(1).children.at(0)->id, moved);
    press(Qt::Key_Left, Qt::ControlModifier);
    press(Qt::Key_X);
    press(Qt::Key_B);
    EXPECT_EQ(savedEvent(3), R"({"when": [{"is": "System.else"}], "events": [{"when": []}]})");
    for (int step = 0; step < 7; ++step)
        workspace.document().undo();
    EXPECT_EQ(workspace.project(), before);
    EXPECT_EQ(current(), SheetItem()) << "What was selected is gone";
}

TEST_F(SheetOnScreen, DeleteRemovesSeveralAndSelectsWhatIsLeft) {
    open(kThreeEvents);
    const EventId kept = event(1).id;
    click({{event(0).id}});
    click({{event(2).id}}, Qt::ControlModifier);
    press(Qt::Key_Delete);
    ASSERT_EQ(sheet().events.size(), 1U);
    EXPECT_EQ(current(), SheetItem{kept});
}

TEST_F(SheetOnScreen, WhatUndoBringsBackIsSelected) {
    open(std::string(kThreeEvents) + R"(, {"when": [], "events": [{"when": [], "events": [{"when": []}]}]})");
    EXPECT_TRUE(view().sheetCursor().selection().empty());
    for (const SheetSelection& deleted :
         {SheetSelection{.events = {event(3).id}}, SheetSelection{.events = {event(0).id, event(2).id}},
          SheetSelection{.events = {event(3).children[0]->id}},
          SheetSelection{.instructions = {action(0, 1).instruction}}}) {
        view().select(deleted);
        press(Qt::Key_Delete);
        EXPECT_NE(view().sheetCursor().selection(), deleted);
        workspace.document().undo();
        EXPECT_EQ(view().sheetCursor().selection(), deleted);
    }
}

TEST_F(SheetOnScreen, DraggingMovesEventsAndMakesSubEvents) {
    open(kThreeEvents);
    const EventId dragged = event(1).id;
    drag(pointOf({{dragged}}), view().rectOf({{event(0).id}}).topLeft() + QPoint(5, 2));
    EXPECT_EQ(event(0).id, dragged);
    drag(pointOf({{dragged}}), insideOf(2));
    EXPECT_EQ(event(1).children.at(0)->id, dragged);
}

TEST_F(SheetOnScreen, DraggingMovesAnActionToAnotherEventAndCtrlCopiesIt) {
    open(kThreeEvents);
    drag(pointOf({action(0, 0)}), insideOf(1));
    EXPECT_EQ(event(0).actions.size(), 1U);
    drag(pointOf({action(1, 0)}), insideOf(2), Qt::ControlModifier);
    EXPECT_EQ(event(1).actions.at(0).name, "destroy");
    EXPECT_EQ(event(2).actions.at(0).name, "destroy");
    EXPECT_NE(event(1).actions[0].id, event(2).actions[0].id);
}

TEST_F(SheetOnScreen, EscCancelsADragAndARefusedDropSaysWhy) {
    open(kThreeEvents);
    dragWithoutDrop(pointOf({{event(1).id}}), insideOf(2));
    press(Qt::Key_Escape);
    QTest::mouseRelease(view().viewport(), Qt::LeftButton, {}, insideOf(2));
    drag(pointOf({{event(2).id}}), insideOf(0));
    EXPECT_THAT(refusal, HasSubstr("both triggers"));
    EXPECT_FALSE(workspace.document().canUndo());
}

TEST_F(SheetOnScreen, CutAndPasteGoThroughTheClipboardAsJson) {
    open(kThreeEvents);
    const std::string saved = savedEvent(0);
    click({{event(0).id}});
    press(Qt::Key_X, Qt::ControlModifier);
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr(R"("do": "Ball.destroy")"));
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(savedEvent(1), saved);
    EXPECT_EQ(current(), SheetItem{event(1).id});

    QApplication::clipboard()->setText("a shopping list");
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_THAT(refusal, HasSubstr("holds no events"));
}

TEST_F(SheetOnScreen, CommentsAreAddedAndEdited) {
    open("");
    pressAndAnswer(Qt::Key_Q, {[](QWidget&) { enter("Jump"); }});
    pressAndAnswer(Qt::Key_Return, {[](QWidget&) { enter("ing"); }});
    EXPECT_EQ(savedEvent(0), R"({"comment": "Jumping"})");
}

TEST_F(SheetOnScreen, AVariableIsLocalAmongSubEventsAndItsRenameFollowsIntoThem) {
    open(R"({"when": [], "events": [{"then": [{"do": "Ball.set-position", "x": "Hops + 1"}]}]})");
    const auto naming = [](const QString& name) {
        return [name](QWidget&) {
            press(Qt::Key_A, Qt::ControlModifier);
            enter(name);
        };
    };
    click({{event(0).children[0]->id}});
    pressAndAnswer(Qt::Key_V, {naming("Hops")});
    EXPECT_EQ(workspace.symbols().locals.size(), 1U);
    pressAndAnswer(Qt::Key_Return, {naming("Jumps")});
    EXPECT_EQ(event(0).children.at(1)->actions[0].arguments["x"].text(), "Jumps + 1");
}

TEST_F(SheetOnScreen, TheContextMenuIsForTheRowUnderThePointer) {
    open(kThreeEvents);
    const QPoint point = pointOf({action(0, 1)});
    QContextMenuEvent request(QContextMenuEvent::Mouse, point, view().viewport()->mapToGlobal(point));
    QApplication::sendEvent(view().viewport(), &request);
    auto& menu = childNamed<QMenu>(*page, "sheet.menu");
    QTest::mouseClick(&menu, Qt::LeftButton, {},
                      menu.actionGeometry(&childNamed<QAction>(*page, "sheet.delete")).center());
    ASSERT_EQ(event(0).actions.size(), 1U);
    EXPECT_EQ(event(0).actions[0].name, "destroy");
}

TEST_F(SheetOnScreen, ThePageOutlivesItsSheet) {
    open(kThreeEvents);
    click({action(0, 0)});
    workspace.replaceProject({});
    press(Qt::Key_B, Qt::ShiftModifier);
    press(Qt::Key_E);
    view().viewport()->repaint();
    EXPECT_EQ(current(), SheetItem());
}

} // namespace
} // namespace topple
