#include "editor/core/workspace.h"
#include "editor/preview/preview_page.h"
#include "engine/catalogue.h"
#include "player/desktop/game_viewport.h"
#include "tests/gui_support/widgets.h"
#include "tests/support/projects.h"
#include "tests/support/sheet_text.h"

#include <QAction>
#include <QLabel>
#include <QTest>
#include <gmock/gmock.h>

namespace topple {
namespace {

// The box's X shows what the game knows.
class HostedPreview : public testing::Test {
protected:
    void play(const std::vector<std::string>& events) {
        workspace.replaceProject(projectFrom({.objects = R"({"name": "Box"}, {"name": "Store", "kind": "Storage"})",
                                              .instances = R"({"object": "Box", "x": 0, "y": 0})",
                                              .events = commaSeparated(events)}));
        page.resize(700, 500);
        showAndActivate(page);
        page.play();
        ASSERT_TRUE(waitUntil([&] { return page.frameCount() > 0; }));
    }
    bool comesToShow(double x) {
        return waitUntil([&] {
            return page.frameCount() > 0 && page.drawList().layers.at(0).items.at(0).placement.position.x == x;
        });
    }

    Workspace workspace{builtInCatalogue()};
    PreviewPage page{workspace};
    GameViewport& viewport = childNamed<GameViewport>(page);
};

TEST_F(HostedPreview, StoredValuesLastFromOnePlayToTheNextUntilTheyAreCleared) {
    play({when({"System.on-start-of-layout"},
               {R"(Store.set-value key="plays" value=Store.Get("plays") + 1)", R"(Box.set-x x=Store.Get("plays"))"})});
    ASSERT_TRUE(comesToShow(1));
    runCommand(page, "preview.restart");
    ASSERT_TRUE(comesToShow(2));
    const DialogAnswers answers{byClicking("Clear")};
    runCommand(page, "preview.clear-storage");
    EXPECT_TRUE(comesToShow(1));
}

TEST_F(HostedPreview, EscapeLeavesFullscreenAndIsNotPassedOn) {
    play({when({"Keyboard.on-key-pressed key=F"}, {"System.toggle-fullscreen"}),
          when({"System.on-fullscreen-changed"}, {"Box.set-x x=Box.X + 1"}),
          when({"Keyboard.on-key-pressed key=Escape"}, {"Box.set-x x=100"})});
    QTest::keyClick(&viewport, Qt::Key_F);
    ASSERT_TRUE(comesToShow(1));
    EXPECT_NE(viewport.window(), &page);
    QTest::keyClick(&viewport, Qt::Key_Escape);
    EXPECT_TRUE(comesToShow(2));
    EXPECT_EQ(viewport.window(), &page);
    EXPECT_TRUE(viewport.isVisible());
}

TEST_F(HostedPreview, QuittingStopsItAndGivesBackTheScreenAndTheCursor) {
    play({when({"System.on-start-of-layout", "System.is-in-preview"},
               {"System.set-fullscreen", "Mouse.set-cursor cursor=hidden"}),
          when({"Keyboard.on-key-pressed key=Q"}, {"System.quit"})});
    EXPECT_EQ(viewport.cursor().shape(), Qt::BlankCursor);
    EXPECT_NE(viewport.window(), &page);
    QTest::keyClick(&viewport, Qt::Key_Q);
    ASSERT_TRUE(waitUntil([&] { return page.state() == PreviewPage::State::Stopped; }));
    EXPECT_EQ(viewport.window(), &page);
    EXPECT_EQ(viewport.cursor().shape(), Qt::ArrowCursor);
    EXPECT_EQ(childNamed<QLabel>(childNamed<QWidget>(page, "preview.news")).text(), "The game has quit.");
}

} // namespace
} // namespace topple
