#include "editor/sheet/sheet_layout.h"
#include "engine/problems.h"
#include "model/event_names.h"
#include "model/rename.h"
#include "tests/editor/sheet/open_sheet.h"

#include <QClipboard>
#include <QComboBox>

// Faults that the users of other such editors keep reporting.
namespace topple {
namespace {

class ReportedSheetFaults : public OpenSheet {
protected:
    void select(const Event& event) const { view().select(SheetItem{event.id}); }
    void dragTo(EventId dragged, QPoint to) const {
        QWidget* viewport = view().viewport();
        QTest::mousePress(viewport, Qt::LeftButton, {}, pointOf({{dragged}}));
        QMouseEvent move(QEvent::MouseMove, to, viewport->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(viewport, &move);
        QTest::mouseRelease(viewport, Qt::LeftButton, {}, to);
    }
    void undoAndPaint() {
        workspace.document().undo();
        view().viewport()->repaint();
    }
    std::vector<std::string> errors() const {
        std::vector<std::string> found;
        for (const Problem& problem :
             findProblems(workspace.project(), workspace.catalogue(), [](const std::string&) { return true; }))
            if (problem.severity == Severity::Error)
                found.push_back(problem.cause.english());
        return found;
    }
    std::string savedEvents() const {
        std::string json;
        for (size_t index = 0; index < sheet().events.size(); ++index)
            json += (index > 0 ? ", " : "") + savedEvent(index);
        return json;
    }
};

TEST_F(ReportedSheetFaults, UndoAfterADeleteBringsAllBackWhateverIsSelected) {
    open(R"({"group": "G", "events": [{"function": "F", "parameters": [{"name": "n"}],
                                       "then": [{"call": "F", "args": {"n": "n - 1"}}]}]}, {"when": []})");
    const Project before = workspace.project();
    select(event(0));
    press(Qt::Key_Delete);
    press(Qt::Key_Delete);
    ASSERT_TRUE(sheet().events.empty());
    undoAndPaint();
    undoAndPaint();
    EXPECT_EQ(workspace.project(), before);
    const Event& function = *event(0).children[0];
    view().select(SheetItem{function.id, function.actions[0].id});
    press(Qt::Key_F2);
    workspace.document().redo();
    undoAndPaint();
    EXPECT_EQ(workspace.project(), before);
}

TEST_F(ReportedSheetFaults, UndoAfterAVariableChangedItsTypeBringsBackTheOldOne) {
    open(R"({"variable": "Lives", "value": 3},
            {"then": [{"do": "System.subtract", "variable": "Lives", "value": "1"}, {"do": "Ball.set-x", "x": "Lives"}]})");
    const Project before = workspace.project();
    select(event(0));
    pressAndAnswer(Qt::Key_Return, {[](QWidget& dialog) {
                       childNamed<QComboBox>(dialog).setCurrentIndex(1);
                       clickButton(dialog, "OK");
                   }});
    ASSERT_TRUE(event(0).variable.value.isText());
    ASSERT_TRUE(waitUntil([&] { return !workspace.problems().empty(); }));
    undoAndPaint();
    EXPECT_EQ(workspace.project(), before);
    EXPECT_TRUE(waitUntil([&] { return workspace.problems().empty(); }));
}

TEST_F(ReportedSheetFaults, DraggingAnEventAnywhereAroundASubGroupLosesNoRow) {
    open(R"({"group": "Outer", "events": [{"when": []}, {"group": "Inner", "events": [{"when": []}]},
                                          {"group": "Empty"}]}, {"when": []})");
    const Project before = workspace.project();
    const size_t rows = view().sheetLayout().rows().size();
    int moves = 0;
    for (const EventId dragged : {event(1).id, event(0).children[0]->id, event(0).id}) {
        for (int y = 0; y < view().sheetLayout().height(); y += 14) {
            for (const int x : {40, 300}) {
                dragTo(dragged, {x, y});
                ASSERT_EQ(view().sheetLayout().rows().size(), rows) << x << ", " << y;
                moves += workspace.document().canUndo() ? 1 : 0;
                workspace.document().undo();
                ASSERT_EQ(workspace.project(), before);
            }
        }
    }
    EXPECT_GT(moves, 20);
}

TEST_F(ReportedSheetFaults, NeitherDragNorPastePutsATriggerUnderATriggerOrAnEventInItself) {
    open(R"({"group": "G", "events": [{"when": [{"is": "System.on-start-of-layout"}], "events": [{"when": []}]},
                                      {"when": [{"is": "Keyboard.on-key-pressed", "key": "A"}]}]})");
    const Event& outer = *event(0).children[0];
    const QPoint within = view().rectOf({{outer.children[0]->id}}).bottomLeft() + QPoint(200, -4);
    dragTo(event(0).children[1]->id, within);
    EXPECT_THAT(std::exchange(refusal, ""), testing::HasSubstr("both triggers"));
    dragTo(outer.id, within);
    EXPECT_THAT(std::exchange(refusal, ""), testing::HasSubstr("inside itself"));
    select(*event(0).children[1]);
    press(Qt::Key_C, Qt::ControlModifier);
    select(*outer.children[0]);
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_THAT(refusal, testing::HasSubstr("both triggers"));
    EXPECT_FALSE(workspace.document().canUndo());
}

TEST_F(ReportedSheetFaults, ARenameReachesIntoAPastedFunctionAndItsCalls) {
    open("");
    QApplication::clipboard()->setText(R"~({"events": [
        {"function": "Far", "returns": "number", "then": [{"do": "System.set-return-value", "value": "Ball.X"}]},
        {"then": [{"do": "Floor.set-x", "x": "Functions.Far + 1"}]}]})~");
    press(Qt::Key_V, Qt::ControlModifier);
    Event function = event(0);
    function.name = "Reach";
    ASSERT_TRUE(workspace.apply("Rename", [&](Project& draft) {
        return rename(draft, workspace.catalogue(), {Referent::Kind::Object, "Ball"}, "Rock").and_then([&] {
            return redefineFunction(draft, workspace.catalogue(), function, {});
        });
    }));
    EXPECT_EQ(event(0).actions[0].arguments["value"].text(), "Rock.X");
    EXPECT_EQ(event(1).actions[0].arguments["x"].text(), "Functions.Reach + 1");
    EXPECT_THAT(errors(), testing::IsEmpty());
}

TEST_F(ReportedSheetFaults, AFunctionMovedBesideLocalsNamedLikeItAndItsParameterStillOpensAndRuns) {
    open(R"({"group": "G", "events": [{"variable": "Jump", "value": "a"}, {"variable": "Height", "value": "b"}]},
            {"function": "Jump", "parameters": [{"name": "Height"}], "then": [{"do": "Ball.set-y", "y": "Height * 2"}]},
            {"then": [{"call": "Jump", "args": {"Height": "3"}}]})");
    select(event(1));
    press(Qt::Key_Right, Qt::ControlModifier);
    ASSERT_EQ(event(0).children.size(), 3U);
    const std::string saved = savedEvents();
    page.reset();
    open(saved);
    EXPECT_EQ(savedEvents(), saved);
    EXPECT_THAT(errors(), testing::IsEmpty()) << "Height must still be the parameter, which is a number";
}

TEST_F(ReportedSheetFaults, AnEditLaysOutOnlyItsOwnRowAgainAndARowFollowsItsFunction) {
    open(
        R"({"group": "G", "events": [{"then": [{"do": "Ball.destroy"}]}, {"then": [{"call": "F"}]}]}, {"function": "F"})");
    SheetLayout layout(workspace.symbols(), workspace.catalogue());
    const auto textOfRow = [&](size_t row) { return layout.geometryOf(row).actions.lines.at(0).sentence.layout.get(); };
    layout.setSheet(workspace.project().sheets[0]);
    const QTextLayout* untouched = textOfRow(1);
    EXPECT_EQ(textOfRow(2)->text(), "Call F");
    Event function = event(1);
    function.parameters.push_back({.name = "n", .value = 42});
    workspace.editSheet("Edit", sheet().id, [&](Sheet& draft) {
        draft.events[1] = function;
        return Status();
    });
    layout.setSheet(workspace.project().sheets[0]);
    EXPECT_THAT(textOfRow(2)->text().toStdString(), testing::HasSubstr("42"));
    EXPECT_EQ(textOfRow(1), untouched);
}

} // namespace
} // namespace topple
