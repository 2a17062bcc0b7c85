#include "editor/preview/preview_page.h"

#include "editor/core/workspace.h"
#include "editor/preview/preview_status.h"
#include "engine/catalogue.h"
#include "player/desktop/game_viewport.h"
#include "tests/gui_support/widgets.h"
#include "tests/support/projects.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>
#include <QVBoxLayout>
#include <gmock/gmock.h>

namespace topple {
namespace {

using State = PreviewPage::State;
using testing::HasSubstr;

constexpr const char* kMoveOnSpace = R"({"when": [{"is": "Keyboard.on-key-pressed", "key": "Space"}],
                                         "then": [{"do": "Ball.set-x", "x": "Ball.X + 50"}]})";

class Preview : public testing::Test {
protected:
    void open(const std::string& events = kMoveOnSpace) {
        workspace.replaceProject(
            projectFrom({.objects = R"({"name": "Ball", "kind": "Sprite", "behaviors": [{"kind": "Physics"}]})",
                         .instances = R"({"object": "Ball", "x": 100, "y": 80})",
                         .events = events}));
        auto* column = new QVBoxLayout(&window);
        column->addWidget(&page);
        column->addWidget(&field);
        window.resize(900, 600);
        showAndActivate(window);
        QObject::connect(&workspace, &Workspace::revealRequested, &page,
                         [this](const Place& place) { revealed = place; });
    }

    bool reachesFrame(std::uint64_t frame) {
        return waitUntil([&] { return page.frameCount() >= frame; });
    }
    // Gives the banner's words once it shows.
    std::string bannerText(const char* name) {
        const auto& banner = childNamed<QWidget>(page, name);
        if (!waitUntil([&] { return banner.isVisible(); }))
            return "no banner";
        return childNamed<QLabel>(banner).text().toStdString();
    }
    void followLinkOf(const char* banner) { clickButton(childNamed<QWidget>(page, banner), "link"); }
    bool isShown(const char* name) { return childNamed<QWidget>(page, name).isVisible(); }
    Vec2 ball() const { return page.drawList().layers.at(0).items.at(0).placement.position; }
    EventId firstEvent() const { return workspace.project().sheets.at(0)->events.at(0)->id; }

    Workspace workspace{builtInCatalogue()};
    Place revealed;
    QWidget window;
    PreviewPage page{workspace};
    QLineEdit field;
    GameViewport& viewport = childNamed<GameViewport>(page);
    PreviewStatus& status = childNamed<PreviewStatus>(page);
};

TEST_F(Preview, SaysHowToPlayUntilAGameRunsAndAgainAfterIt) {
    open();
    const QSignalSpy changes(&page, &PreviewPage::stateChanged);
    EXPECT_TRUE(isShown("preview.idle"));
    clickButton(page, "preview.start");
    EXPECT_EQ(page.state(), State::Playing);
    EXPECT_FALSE(isShown("preview.idle"));
    ASSERT_TRUE(reachesFrame(1));

    page.stop();
    EXPECT_EQ(page.state(), State::Stopped);
    EXPECT_TRUE(isShown("preview.idle"));
    EXPECT_FALSE(field.hasFocus());
    EXPECT_EQ(changes.size(), 2);
}

TEST_F(Preview, PlaysWithTheKeyboardAndLeavesTheProjectAlone) {
    open();
    const Project before = workspace.project();
    page.play();
    ASSERT_TRUE(reachesFrame(5));
    EXPECT_GT(ball().y, 80);
    QTest::keyClick(window.windowHandle(), Qt::Key_Space);
    EXPECT_TRUE(waitUntil([&] { return ball().x > 149; }));
    EXPECT_EQ(workspace.project(), before);
    EXPECT_FALSE(workspace.document().canUndo());
}

TEST_F(Preview, AClickReachesTheGameAtItsOwnCoordinates) {
    open(R"({"when": [{"is": "Mouse.is-button-down"}], "then": [{"do": "Ball.set-x", "x": "Mouse.X"}]})");
    page.play();
    ASSERT_TRUE(reachesFrame(1));
    QTest::mousePress(&viewport, Qt::LeftButton, {}, viewport.toWidget({600, 200}).toPoint());
    EXPECT_TRUE(waitUntil([&] { return std::abs(ball().x - 600) < 1; }));
}

TEST_F(Preview, ShowsWhetherTheGameHasTheKeyboard) {
    open();
    EXPECT_TRUE(status.keyboardText().isEmpty());
    page.play();
    EXPECT_EQ(status.keyboardText(), "The game has the keyboard");
    field.setFocus();
    EXPECT_EQ(status.keyboardText(), "Click the game to play");
    QTest::mouseClick(&viewport, Qt::LeftButton);
    EXPECT_EQ(status.keyboardText(), "The game has the keyboard");
}

TEST_F(Preview, PausesStepsAndResumes) {
    open();
    page.play();
    ASSERT_TRUE(reachesFrame(2));
    page.setPaused(true);
    EXPECT_EQ(page.state(), State::Paused);
    // The overlay is drawn after any frame that was under way.
    runCommand(page, "preview.physics-overlay");
    ASSERT_TRUE(waitUntil([&] { return page.drawList().layers.at(0).bodies.size() == 1; }));
    const std::uint64_t pausedAt = page.frameCount();

    page.step();
    ASSERT_TRUE(reachesFrame(pausedAt + 1));
    EXPECT_EQ(status.frameText(), QString("Paused at frame %1").arg(pausedAt + 1));
    page.setPaused(false);
    EXPECT_TRUE(reachesFrame(pausedAt + 5));
}

TEST_F(Preview, ExplainsTheOverlayWhileItIsOnInAsManyRowsAsItNeeds) {
    open();
    EXPECT_FALSE(isShown("preview.legend"));
    runCommand(page, "preview.physics-overlay");
    ASSERT_TRUE(isShown("preview.legend"));
    const auto& legend = childNamed<QWidget>(page, "preview.legend");
    const int row = legend.fontMetrics().height();
    window.resize(1200, 600);
    EXPECT_TRUE(waitUntil([&] { return legend.width() > 1100 && legend.height() < 2 * row; }));
    window.resize(500, 600);
    EXPECT_TRUE(waitUntil([&] { return legend.height() > 2 * row; }));
    runCommand(page, "preview.physics-overlay");
    EXPECT_FALSE(isShown("preview.legend"));
}

TEST_F(Preview, AnEditReachesTheGameAndOneWithAnErrorIsKeptAway) {
    open();
    page.play();
    ASSERT_TRUE(reachesFrame(10));
    const auto edit = [this](double x, const char* expression) {
        workspace.apply("Edit", [&](Project& draft) {
            draft.layouts[0].edit().layers[0].edit().instances.edit(0).position.x = x;
            draft.sheets[0].edit().events[0].edit().actions[0].arguments.set("x", expression);
            return Status();
        });
    };
    edit(300, "Ball.X + 50");
    ASSERT_TRUE(waitUntil([&] { return std::abs(ball().x - 300) < 0.01; }));
    EXPECT_GT(ball().y, 85);

    edit(500, "Ball.X +");
    EXPECT_THAT(bannerText("preview.edit"), HasSubstr("as it was before your last change. Main, event 1"));
    QTest::keyClick(window.windowHandle(), Qt::Key_Space);
    EXPECT_TRUE(waitUntil([&] { return std::abs(ball().x - 350) < 0.01; }));
    followLinkOf("preview.edit");
    EXPECT_EQ(revealed.event, firstEvent());

    edit(500, "Ball.X + 1");
    EXPECT_TRUE(waitUntil([&] { return std::abs(ball().x - 550) < 0.01; }));
    EXPECT_FALSE(isShown("preview.edit"));
}

TEST_F(Preview, PlaysAndRestartsTheLayoutThatWasAskedFor) {
    open();
    const Layout second{.id = LayoutId::random(), .name = "Second", .background = {1, 2, 3}, .layers = {Layer()}};
    workspace.apply("Add", [&](Project& draft) {
        draft.layouts.emplace_back(second);
        return Status();
    });
    page.play(second.id);
    runCommand(page, "preview.restart");
    ASSERT_TRUE(reachesFrame(1));
    EXPECT_EQ(page.drawList().background, second.background);
}

TEST_F(Preview, AnEndlessLoopStopsTheGameAndLeadsToItsEvent) {
    open(R"({"when": [{"is": "System.repeat", "count": "1e15"}], "then": [{"do": "Ball.set-x", "x": "1"}]})");
    page.play();
    EXPECT_THAT(bannerText("preview.halt"), HasSubstr("loop that never ends"));
    EXPECT_EQ(page.state(), State::Stopped);
    followLinkOf("preview.halt");
    EXPECT_EQ(revealed.event, firstEvent());
}

TEST_F(Preview, PlaysOnWithoutEventsThatHaveErrorsAndSaysSo) {
    open(R"({"then": [{"do": "Ball.set-x", "x": "1 +"}]})");
    page.play();
    EXPECT_THAT(bannerText("preview.errors"), HasSubstr("left out"));
    EXPECT_TRUE(reachesFrame(3));
    followLinkOf("preview.errors");
    EXPECT_EQ(revealed.event, firstEvent());
}

TEST_F(Preview, AWarningLeadsToItsEventAndCanBeHiddenWhileTheGameGoesOn) {
    open(R"({"then": [{"do": "Ball.set-x", "x": "Ball.X / 0"}]})");
    page.play();
    EXPECT_THAT(bannerText("preview.warnings"), HasSubstr("number"));
    followLinkOf("preview.warnings");
    EXPECT_EQ(revealed.event, firstEvent());
    clickButton(childNamed<QWidget>(page, "preview.warnings"), "dismiss");
    EXPECT_TRUE(reachesFrame(page.frameCount() + 3));
    EXPECT_FALSE(isShown("preview.warnings"));
    EXPECT_TRUE(viewport.hasFocus());
}

TEST_F(Preview, AProjectWithNoLayoutSaysWhyItCannotBePlayed) {
    open();
    workspace.replaceProject({});
    page.play();
    EXPECT_THAT(bannerText("preview.halt"), HasSubstr("layout"));
    EXPECT_EQ(page.state(), State::Stopped);
}

TEST_F(Preview, OpeningAnotherProjectStopsTheGame) {
    open();
    page.play();
    ASSERT_TRUE(reachesFrame(1));
    workspace.replaceProject({});
    EXPECT_EQ(page.state(), State::Stopped);
    EXPECT_FALSE(viewport.isVisible());
}

} // namespace
} // namespace topple
