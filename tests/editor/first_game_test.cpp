#include "editor/layout/layout_canvas.h"
#include "editor/preview/preview_page.h"
#include "editor/sheet/sheet_view.h"
#include "tests/editor/window/window_fixture.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenuBar>

#include <QTest>

namespace topple {
namespace {

// Everything is done with clicks and keys, as a user would; the project is only ever read.
class FirstGame : public WindowTest {
protected:
    static constexpr double kFloorTop = 400 - 10;
    static constexpr double kRestingY = kFloorTop - 24;

    template <class T>
    T& shown(const QString& name = {}) const {
        for (T* widget : window->findChildren<T*>(name))
            if (widget->isVisible())
                return *widget;
        throw std::runtime_error("The window does not show " + name.toStdString());
    }

    static void typeAndEnter(const QString& text) {
        QTest::keyClicks(QApplication::focusWidget(), text);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    }

    void withDialog(const DialogAnswers::Answer& answer, const std::function<void()>& open) const {
        const DialogAnswers answers{answer};
        open();
        ASSERT_TRUE(waitUntil([&] { return answers.areAllGiven(); }));
        showAndActivate(*window);
    }

    void chooseFileNew() const {
        QMenuBar& bar = *window->menuBar();
        QMenu& file = *bar.actions().front()->menu();
        QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.actionGeometry(bar.actions().front()).center());
        ASSERT_TRUE(waitUntil([&] { return file.isVisible(); }));
        ASSERT_TRUE(file.actions().front()->text().remove('&').startsWith("New"));
        QTest::mouseClick(&file, Qt::LeftButton, {}, file.actionGeometry(file.actions().front()).center());
        showAndActivate(*window);
    }

    void addSpriteWithPhysics(const QString& name, const QString& shape, Vec2 where) const {
        auto& canvas = shown<LayoutCanvas>();
        const auto describe = [&](QWidget& dialog) {
            typeInto(childNamed<QWidget>(dialog, "new-object.name"), name);
            clickButton(dialog, "new-object.shape." + shape);
            clickButton(dialog, "new-object.add");
        };
        withDialog(describe,
                   [&] { QTest::mouseDClick(&canvas, Qt::LeftButton, {}, canvas.view().toScreen(where).toPoint()); });
        withDialog(byClicking("Add"),
                   [&] { QTest::mouseClick(&shown<QAbstractButton>("add-behavior"), Qt::LeftButton); });
    }

    void setProperty(const QString& name, const QString& text) const {
        auto& field = shown<QWidget>(name);
        typeInto(field, text);
        QTest::keyClick(&field, Qt::Key_Return);
    }

    void buildLayout() const {
        addSpriteWithPhysics("Ball", "circle", {420, 100});
        addSpriteWithPhysics("Floor", "box", {420, 400});
        QTest::keyClick(&shown<QComboBox>("behavior.Physics.type"), Qt::Key_Down);
        setProperty("instance.position.y", "400");
        setProperty("instance.size.x", "600");
        setProperty("instance.size.y", "20");
    }

    void writeJumpEvent() const {
        doubleClickRow(tree(), "Event sheet 1");
        auto& view = shown<SheetView>();
        const auto whenSpaceIsPressed = [](QWidget& /*dialog*/) {
            typeAndEnter("key pressed");
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
            typeAndEnter({});
        };
        const auto pushTheBallUp = [](QWidget& /*dialog*/) {
            typeAndEnter("ball impulse");
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            typeAndEnter("-6");
        };
        withDialog(whenSpaceIsPressed, [&] {
            QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.rectOf({.link = SheetLink::AddEvent}).center());
        });
        withDialog(pushTheBallUp, [&] { press(Qt::Key_A); });
    }

    double ballY() const {
        const DrawList& list = shown<PreviewPage>().drawList();
        return list.layers.empty() ? std::nan("") : list.layers[0].items.at(0).placement.position.y;
    }

    // Counted in the game's own frames, so a slow machine only makes it take longer.
    bool ballComesToRest() const {
        std::uint64_t lastAway = shown<PreviewPage>().frameCount();
        return waitUntil([&] {
            if (!(std::abs(ballY() - kRestingY) < 1.5))
                lastAway = shown<PreviewPage>().frameCount();
            return shown<PreviewPage>().frameCount() > lastAway + 30;
        });
    }

    void playAndJump() const {
        const Project before = project();
        press(Qt::Key_F5);
        ASSERT_TRUE(waitUntil([&] { return ballY() < 250; })) << "it starts in the air";
        ASSERT_TRUE(ballComesToRest()) << ballY();
        press(Qt::Key_Space);
        ASSERT_TRUE(waitUntil([&] { return ballY() < kRestingY - 100; })) << "it jumps";
        ASSERT_TRUE(ballComesToRest()) << ballY();
        press(Qt::Key_F5, Qt::ShiftModifier);
        EXPECT_EQ(project(), before);
    }
};

TEST_F(FirstGame, FromFileNewToABallThatJumpsAndAgainAfterSavingAndReopening) {
    ASSERT_NO_FATAL_FAILURE(chooseFileNew());
    ASSERT_NO_FATAL_FAILURE(buildLayout());
    ASSERT_NO_FATAL_FAILURE(writeJumpEvent());
    ASSERT_NO_FATAL_FAILURE(playAndJump());

    EXPECT_TRUE(window->isWindowModified());
    withDialog(savingAs("Jump", pathOf("")), [&] { press(Qt::Key_S, Qt::ControlModifier); });
    EXPECT_FALSE(window->isWindowModified());

    restart();
    ASSERT_TRUE(project().objects.empty());
    const auto chooseTheProject = [&](QWidget& dialog) {
        auto& name = childNamed<QLineEdit>(dialog, "fileNameEdit");
        typeInto(name, pathOf("Jump/project.json"));
        QTest::keyClick(&name, Qt::Key_Return);
    };
    withDialog(chooseTheProject, [&] { press(Qt::Key_O, Qt::ControlModifier); });
    ASSERT_NO_FATAL_FAILURE(playAndJump());
    EXPECT_FALSE(window->isWindowModified());
}

} // namespace
} // namespace topple
