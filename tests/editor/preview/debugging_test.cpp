#include "editor/core/debugging.h"
#include "editor/game_tests/tests_panel.h"
#include "editor/instruction/expression_field.h"
#include "editor/layout/layout_canvas.h"
#include "editor/motion/motion_feature.h"
#include "editor/preview/preview_page.h"
#include "editor/sheet/sheet_view.h"
#include "editor/timeline/timeline_slider.h"
#include "editor/timeline/trail_planner.h"
#include "editor/window/debug_control.h"
#include "editor/window/page_tabs.h"
#include "editor/window/project_session.h"
#include "player/desktop/game_viewport.h"
#include "player/desktop/storage_place.h"
#include "tests/editor/window/window_fixture.h"
#include "tests/support/sheet_text.h"

#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QTreeWidget>
#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::HasSubstr;

// Three balls without gravity. Space pushes the two on the right.
class DebuggingWindow : public WindowTest {
protected:
    DebuggingWindow() {
        const std::string events =
            commaSeparated({when({}, {"System.add variable=Ticks value=1", "System.set variable=Twice value=Ticks*2"}),
                            when({"Keyboard.on-key-pressed key=Space", "Ball.compare-x op=> value=150"},
                                 {"Ball.Physics.apply-impulse x=0 y=0.5", "Storage.set-value key=\"at\" value=Ticks",
                                  "System.log text=\"Go\""}),
                            when({"Ball.compare-x op=> value=250", "System.compare a=Ticks op=< b=0"}, {})});
        folder.write("Game/project.json", R"({"topple": 1, "name": "Debugged", "physics": {"gravity": [0, 0]},
          "variables": {"Ticks": 0, "Twice": 0},
          "objects": [{"name": "Ball", "behaviors": [{"kind": "Physics"}]}, {"name": "Storage", "kind": "Storage"}],
          "layouts": [{"name": "One", "eventSheet": "Main", "layers": [{"name": "Main", "instances": [
             {"object": "Ball", "x": 100, "y": 50}, {"object": "Ball", "x": 200, "y": 50}, {"object": "Ball", "x": 300, "y": 50}]}]}],
          "eventSheets": [{"name": "Main", "events": [)" +
                                              events + "]}]}");
        window->session().open(pathOf("Game"));
    }

    PreviewPage& preview() const { return window->tabs().preview(); }
    Debugging& debugging() const { return workspace().debugging(); }
    SheetView& sheet() const { return childNamed<SheetView>(*window); }
    const Event& event(size_t index) const { return *project().sheets[0]->events[index]; }
    QTreeWidget& list(const char* name) const { return childNamed<QTreeWidget>(*window, name); }
    double ballY(size_t index) const { return preview().drawList().layers.at(0).items.at(index).placement.position.y; }

    void selectEvent(size_t index) const {
        window->tabs().openSheet(project().sheets[0]->id);
        sheet().select(SheetItem{event(index).id});
    }
    bool standsAt(std::uint64_t frame) const {
        return waitUntil([&] { return preview().progress().recording && preview().frameCount() == frame; });
    }
    // Starts the game, and pauses it with exactly so many frames recorded and no input.
    void recordFrames(std::uint64_t count) const {
        press(Qt::Key_F5);
        ASSERT_TRUE(waitUntil([&] { return preview().frameCount() > count; }));
        preview().seek(count);
        ASSERT_TRUE(standsAt(count));
        preview().forgetFuture();
        ASSERT_TRUE(waitUntil([&] { return preview().progress().recordedFrames == count; }));
    }
    // Space is pressed after 20 frames, of 50.
    void recordAPush() const {
        recordFrames(20);
        QTest::keyClick(&childNamed<GameViewport>(preview()), Qt::Key_Space);
        for (int frame = 0; frame < 30; ++frame)
            preview().step();
        ASSERT_TRUE(standsAt(50));
    }
    void scrubTo(std::uint64_t frame) const {
        auto& slider = childNamed<TimelineSlider>(preview());
        QTest::mouseClick(&slider, Qt::LeftButton, {}, {slider.xOf(frame), slider.height() / 2});
    }
    void setImpulse(const char* strength) const {
        workspace().editSheet("Edit", project().sheets[0]->id, [&](Sheet& edited) {
            edited.events[1].edit().actions[0].arguments.set("y", strength);
            return Status();
        });
    }
    bool shows(const char* listName, const QString& label, const QString& value) const {
        return waitUntil([&] { return rowWithText(list(listName), label).siblingAtColumn(1).data() == value; });
    }
    void watch(const QString& expression) const {
        auto& field = childNamed<ExpressionField>(*window, "debugger.new-watch");
        field.setFocus();
        field.setPlainText(expression);
        QTest::keyClick(&field, Qt::Key_Return);
    }
    std::string verdictOn(size_t index, size_t condition) const {
        const auto verdict = sheet().verdictOf({event(index).id, event(index).conditions[condition].id});
        return verdict ? verdict->text.toStdString() + (verdict->hasStopped ? "!" : "") : "";
    }
};

TEST_F(DebuggingWindow, ABreakpointWithAConditionStopsBesideTheGameAndStepsGoOnFromIt) {
    selectEvent(0);
    {
        const DialogAnswers answers{[](QWidget& dialog) {
            childNamed<ExpressionField>(dialog).setPlainText("Ticks = 5");
            clickButton(dialog, "OK");
        }};
        press(Qt::Key_F3, Qt::ShiftModifier);
    }
    press(Qt::Key_F5);
    ASSERT_TRUE(waitUntil([&] { return sheet().isVisible() && list("debugger.values").isVisible(); }));
    EXPECT_TRUE(preview().isVisible());
    EXPECT_EQ(preview().state(), PreviewPage::State::Paused);
    EXPECT_TRUE(shows("debugger.values", "Ticks", "5"));

    press(Qt::Key_F8, Qt::ShiftModifier);
    EXPECT_TRUE(shows("debugger.values", "Ticks", "6"));
    EXPECT_TRUE(waitUntil([&] { return sheet().sheetCursor().current().instruction == event(0).actions[1].id; }));
    QTreeWidget& values = list("debugger.values");
    doubleClickRow(values, "Ticks");
    auto& field = childNamed<QLineEdit>(values, "debugger.value");
    typeInto(field, "Ticks + 94");
    QTest::keyClick(&field, Qt::Key_Return);
    EXPECT_TRUE(shows("debugger.values", "Ticks", "100"));

    press(Qt::Key_F7);
    ASSERT_TRUE(standsAt(6));
    EXPECT_TRUE(shows("debugger.values", "Twice", "200"));
    press(Qt::Key_F8);
    EXPECT_TRUE(waitUntil([&] { return debugging().stop() && debugging().stop()->event == event(0).id; }));
    selectEvent(0);
    press(Qt::Key_F3);
    EXPECT_TRUE(debugging().breakpoints().empty());
    press(Qt::Key_F6);
    EXPECT_TRUE(waitUntil([&] { return preview().frameCount() > 10; }));
}

TEST_F(DebuggingWindow, ABreakpointThatIsMetBeforeTheGameIsLetGoHolds) {
    workspace().editSheet("Edit", project().sheets[0]->id, [](Sheet& edited) {
        Instruction& trigger = edited.events[2].edit().conditions[1];
        trigger = {.id = trigger.id, .object = "System", .name = "on-start-of-layout"};
        return Status();
    });
    selectEvent(2);
    press(Qt::Key_F3);
    PlaySession session(workspace());
    session.start({}, kFixedFrameSeconds);
    ASSERT_TRUE(waitUntil([&] { return session.progress().stop.has_value(); }));
    session.release();
    ASSERT_TRUE(waitUntil([&] { return session.progress().isPaused; }));
    EXPECT_TRUE(session.progress().stop.has_value());
    EXPECT_EQ(session.progress().frameCount, 0U);
}

TEST_F(DebuggingWindow, PlayingFromASheetChoosesALayoutThatIncludesIt) {
    folder.write("Two/project.json", R"({"topple": 1,
      "layouts": [{"name": "Title"}, {"name": "Level", "eventSheet": "Outer"}],
      "eventSheets": [{"name": "Outer", "events": [{"include": "Inner"}]}, {"name": "Inner"}]})");
    ASSERT_TRUE(window->session().open(pathOf("Two")));
    window->tabs().openSheet(project().sheets[1]->id);
    press(Qt::Key_F5);
    EXPECT_EQ(childNamed<QLabel>(preview(), "preview.start-layout").text(), "From Level");
}

TEST_F(DebuggingWindow, ASheetThatIsOpenedWhilePausedShowsThePickingAndHoveringOutlinesIt) {
    recordAPush();
    scrubTo(21);
    ASSERT_TRUE(standsAt(21));
    window->tabs().keepPreviewBeside();
    selectEvent(1);
    ASSERT_TRUE(waitUntil([&] { return !verdictOn(1, 1).empty(); }));
    EXPECT_EQ(verdictOn(1, 0) + ", " + verdictOn(1, 1), "yes, 3 → 2");
    EXPECT_EQ(verdictOn(2, 0) + ", " + verdictOn(2, 1), "3 → 1, no!");

    const QPoint over = sheet().rectOf({{event(1).id, event(1).conditions[1].id}}).center();
    QMouseEvent move(QEvent::MouseMove, over, sheet().viewport()->mapToGlobal(over), Qt::NoButton, {}, {});
    QApplication::sendEvent(sheet().viewport(), &move);
    ASSERT_TRUE(waitUntil([&] { return !preview().shownPicture().paths.empty(); }));
    EXPECT_EQ(preview().shownPicture().paths[0].shape->strokes.size(), 2U);
    press(Qt::Key_F7);
    ASSERT_TRUE(standsAt(22));
    EXPECT_EQ(verdictOn(1, 0) + ", " + verdictOn(1, 1), "no!, ");
}

TEST_F(DebuggingWindow, ScrubbingShowsTheFrameAtOnceAndPlayingOnEndsWhereItDid) {
    recordAPush();
    const double atTheEnd = ballY(1);
    EXPECT_GT(atTheEnd, 70);
    scrubTo(10);
    EXPECT_EQ(preview().frameCount(), 10U);
    EXPECT_EQ(ballY(1), 50);
    press(Qt::Key_F6);
    ASSERT_TRUE(standsAt(50));
    EXPECT_EQ(ballY(1), atTheEnd);

    scrubTo(10);
    clickButton(preview(), "timeline.take-over");
    ASSERT_TRUE(waitUntil([&] { return preview().frameCount() > 30 && !preview().progress().isInPast(); }));
    EXPECT_EQ(ballY(1), 50);
}

TEST_F(DebuggingWindow, AnEditInThePastRedrawsTheTrailsAndPlayingOnFollowsThem) {
    recordAPush();
    scrubTo(10);
    ASSERT_TRUE(standsAt(10));
    clickButton(preview(), "timeline.trails");
    const TrailPlanner& trails = preview().trails();
    ASSERT_TRUE(waitUntil([&] { return trails.plan() != nullptr; }));
    EXPECT_EQ(trails.plan()->recorded.trails.size(), 2U);
    auto& viewport = childNamed<GameViewport>(preview());
    for (const size_t followed : {1U, 2U, 1U}) {
        QTest::mouseClick(&viewport, Qt::LeftButton, {}, viewport.toWidget({200, 50}).toPoint());
        ASSERT_TRUE(waitUntil([&] { return trails.plan()->recorded.trails.size() == followed; }));
    }

    setImpulse("-0.25");
    ASSERT_TRUE(waitUntil([&] { return trails.plan()->edited.has_value(); }));
    const Trail trail = trails.plan()->edited->trails.at(0);
    EXPECT_LT(trail.points.back().y, 0);
    EXPECT_GT(trails.plan()->recorded.trails.at(0).points.back().y, 100);
    EXPECT_GE(preview().shownPicture().paths.size(), 4U);
    press(Qt::Key_F6);
    ASSERT_TRUE(standsAt(50));
    EXPECT_EQ(ballY(1), trail.points.at(50 - trail.firstFrame).y);
}

TEST_F(DebuggingWindow, ARecordingBecomesATestWhoseFailureOpensAtItsFrameAndStoresNothing) {
    recordAPush();
    press(Qt::Key_F5, Qt::ControlModifier);
    watch("Ball(1).Y");
    ASSERT_TRUE(waitUntil([&] { return !debugging().historyOf("Ball(1).Y").empty(); }));
    {
        const DialogAnswers answers{[](QWidget& dialog) {
            typeInto(childNamed<QLineEdit>(dialog, "test.name"), "Space pushes!");
            clickButton(dialog, "test.save");
        }};
        runCommand(*window, "timeline.save-test");
        ASSERT_TRUE(waitUntil([&] { return answers.areAllGiven(); }));
    }
    const auto& summary = childNamed<QLabel>(*window, "tests.summary");
    ASSERT_TRUE(waitUntil([&] { return summary.text() == "1 passed, 0 failed."; }));
    EXPECT_THAT(*project().files->at("tests/space-pushes.test.json"),
                HasSubstr(R"({"expect": "Ball(1).Y", "equals": )"));

    press(Qt::Key_F5, Qt::ShiftModifier);
    ASSERT_TRUE(std::filesystem::remove(storageFileOf(project())));
    setImpulse("1");
    press(Qt::Key_F6, Qt::ControlModifier);
    ASSERT_TRUE(waitUntil([&] { return summary.text() == "0 passed, 1 failed."; }));
    doubleClickRow(list("tests"), "Space pushes!");
    ASSERT_TRUE(standsAt(50));
    QTest::keyClick(&childNamed<GameViewport>(preview()), Qt::Key_Space);
    preview().step();
    ASSERT_TRUE(standsAt(51));
    press(Qt::Key_F5, Qt::ShiftModifier);
    EXPECT_FALSE(std::filesystem::exists(storageFileOf(project())));
}

TEST_F(DebuggingWindow, AReplayIsSavedAndOpenedAndSaysWhereAChangedProjectDeparts) {
    recordAPush();
    {
        const DialogAnswers answers{[&](QWidget& dialog) {
            childNamed<QLineEdit>(dialog, "fileNameEdit").setText(pathOf("push"));
            static_cast<QDialog&>(dialog).accept();
        }};
        runCommand(*window, "timeline.save-replay");
        ASSERT_TRUE(waitUntil([&] { return QFile::exists(pathOf("push.replay.json")); }));
    }
    setImpulse("1");
    childNamed<DebugControl>(*window).openReplay(pathOf("push.replay.json"));
    ASSERT_TRUE(standsAt(0));
    scrubTo(40);
    const auto& banner = childNamed<QWidget>(preview(), "preview.departure");
    ASSERT_TRUE(waitUntil([&] { return banner.isVisible(); }));
    EXPECT_THAT(childNamed<QLabel>(banner).text().toStdString(), HasSubstr("from frame 21 on"));

    folder.write("cut.replay.json", folder.read("push.replay.json").substr(0, 200));
    childNamed<DebugControl>(*window).openReplay(pathOf("cut.replay.json"));
    EXPECT_THAT(notice().toStdString(), HasSubstr("cut.replay.json"));
}

TEST_F(DebuggingWindow, TheLogOpensByItselfAndTheProfilerTimesTheEvents) {
    recordAPush();
    EXPECT_TRUE(list("log").isVisible());
    EXPECT_TRUE(waitUntil([&] { return rowWithText(list("log"), "Main, event 2: Go").isValid(); }));
    runCommand(*window, "view.panel.profiler");
    selectEvent(0);
    preview().setPaused(false);
    EXPECT_TRUE(waitUntil([&] { return rowWithText(list("profiler.events"), "Main, event 1").isValid(); }));
    EXPECT_GT(sheet().sheetLayout().metrics().room.forTimes, 0);
    runCommand(*window, "view.panel.profiler");
    EXPECT_TRUE(waitUntil([&] { return sheet().sheetLayout().metrics().room.forTimes == 0; }));
}

TEST_F(DebuggingWindow, ShowMotionFollowsABodyAsItIsDragged) {
    changeGravity();
    press(Qt::Key_M, Qt::ControlModifier);
    auto& canvas = childNamed<LayoutCanvas>(*window);
    const auto& motion = dynamic_cast<MotionFeature&>(*canvas.features().all().back());
    ASSERT_TRUE(waitUntil([&] { return motion.trails().size() == 3; }));
    EXPECT_NEAR(motion.trails()[0].points.back().y, 50 + 100 * 3 * 3 / 2.0, 5);
    QTest::mousePress(&canvas, Qt::LeftButton, {}, canvas.view().toScreen(Vec2{100, 50}).toPoint());
    const QPointF to = canvas.view().toScreen(Vec2{500, 200});
    QMouseEvent move(QEvent::MouseMove, to, canvas.mapToGlobal(to), Qt::NoButton, Qt::LeftButton, {});
    QApplication::sendEvent(&canvas, &move);
    EXPECT_TRUE(waitUntil([&] { return motion.trails()[0].points.back().x > 490; }));
}

} // namespace
} // namespace topple
