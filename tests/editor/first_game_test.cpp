#include "editor/instruction/expression_field.h"
#include "editor/layout/layout_canvas.h"
#include "editor/preview/preview_page.h"
#include "editor/sheet/sheet_view.h"
#include "tests/editor/window/window_fixture.h"
#include "tests/support/played_game.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QTabBar>
#include <QTest>

namespace topple {
namespace {

// Follows docs/first-game.md with clicks and keys, as a user would; the project is only ever read.
// With TOPPLE_PICTURES set to a folder, it also takes that page's screenshots.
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

    static void takePicture(QWidget& widget, const QString& name) {
        const QString folder = qEnvironmentVariable("TOPPLE_PICTURES");
        if (folder.isEmpty())
            return;
        QTest::qWait(500);
        EXPECT_TRUE(widget.grab().save(QStringLiteral("%1/first-game-%2.png").arg(folder, name)));
    }

    QPoint onCanvas(Vec2 point) const { return shown<LayoutCanvas>().view().toScreen(point).toPoint(); }

    void addObject(Vec2 where, const QString& name, const DialogAnswers::Answer& choose) const {
        const auto describe = [&](QWidget& dialog) {
            choose(dialog);
            typeInto(childNamed<QWidget>(dialog, "new-object.name"), name);
            if (name == "Ball")
                takePicture(dialog, "object");
            clickButton(dialog, "Add");
        };
        withDialog(describe, [&] { QTest::mouseDClick(&shown<LayoutCanvas>(), Qt::LeftButton, {}, onCanvas(where)); });
    }

    void addPhysics() const {
        withDialog(byClicking("Add"),
                   [&] { QTest::mouseClick(&shown<QAbstractButton>("add-behavior"), Qt::LeftButton); });
    }

    void dragCopy(Vec2 from, Vec2 to) const {
        auto& canvas = shown<LayoutCanvas>();
        QTest::mousePress(&canvas, Qt::LeftButton, Qt::ControlModifier, onCanvas(from));
        QMouseEvent move(QEvent::MouseMove, onCanvas(to), canvas.mapToGlobal(onCanvas(to)), Qt::NoButton,
                         Qt::LeftButton, Qt::ControlModifier);
        QApplication::sendEvent(&canvas, &move);
        QTest::mouseRelease(&canvas, Qt::LeftButton, Qt::ControlModifier, onCanvas(to));
    }

    void setProperty(const QString& name, const QString& text) const {
        auto& field = shown<QWidget>(name);
        typeInto(field, text);
        QTest::keyClick(&field, Qt::Key_Return);
    }

    // The search words, and then each value. An empty value is left as it is.
    static DialogAnswers::Answer choosing(const QString& words, const QStringList& values = {},
                                          const QString& picture = {}) {
        return [=](QWidget& dialog) {
            typeAndEnter(words);
            for (qsizetype index = 0; index < values.size(); ++index) {
                if (index > 0)
                    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
                QTest::keyClicks(QApplication::focusWidget(), values[index]);
            }
            if (!picture.isEmpty())
                takePicture(dialog, picture);
            if (!values.isEmpty())
                clickButton(dialog, "Done");
        };
    }

    void addEvent(const DialogAnswers::Answer& condition) const {
        auto& view = shown<SheetView>();
        withDialog(condition, [&] {
            QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.rectOf({.link = SheetLink::AddEvent}).center());
        });
    }

    void addAction(const DialogAnswers::Answer& action) const {
        withDialog(action, [&] { press(Qt::Key_A); });
    }

    void step1Start() const {
        withDialog([](QWidget& /*dialog*/) { typeAndEnter({}); }, [&] { press(Qt::Key_N, Qt::ControlModifier); });
        ASSERT_EQ(frontTab(), "Layout 1");
        ASSERT_TRUE(project().objects.empty());
    }

    void step2Ball() const {
        addObject({420, 100}, "Ball", byClicking("new-object.shape.circle"));
        addPhysics();
    }

    void step3Floor() const {
        addObject({420, 400}, "Floor", [](QWidget& /*dialog*/) {});
        setProperty("instance.size.x", "600");
        setProperty("instance.size.y", "20");
        addPhysics();
        QTest::keyClick(&shown<QComboBox>("behavior.Physics.type"), Qt::Key_Down);
    }

    void step4Coins() const {
        addObject({420, 260}, "Coin", byClicking("new-object.shape.circle"));
        dragCopy({420, 260}, {240, 240});
        dragCopy({240, 240}, {600, 240});
    }

    void step5Label() const {
        addObject({130, 50}, "Label",
                  [](QWidget& dialog) { clickRow(childNamed<QAbstractItemView>(dialog, "new-object.kinds"), "Text"); });
        takePicture(*window, "layout");
    }

    void step6Score() const {
        auto& tabs = shown<QTabBar>("tabs");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
        withDialog([](QWidget& /*dialog*/) { typeAndEnter("Score"); }, [&] { press(Qt::Key_V); });
    }

    void step7Hop() const {
        const auto whenPressed = [](Qt::Key key) {
            return [key](QWidget& /*dialog*/) {
                typeAndEnter("key pressed");
                QTest::keyClick(QApplication::focusWidget(), key);
                typeAndEnter({});
            };
        };
        addEvent(whenPressed(Qt::Key_Left));
        addAction(choosing("ball impulse", {"-1", "-4"}, "action"));
        withDialog(whenPressed(Qt::Key_Right), [&] { press(Qt::Key_E); });
        addAction(choosing("ball impulse", {"1", "-4"}));
    }

    void step8Collect() const {
        addEvent(choosing("ball on collision", {"Coin"}));
        addAction(choosing("coin destroy"));
        addAction(choosing("system add to", {""}));
        addAction(choosing("label set text", {R"("Coins: " & Score)"}));
    }

    void step9Win() const {
        addEvent([](QWidget& dialog) {
            typeAndEnter("system compare variable");
            typeInto(childNamed<ExpressionField>(childNamed<QWidget>(dialog, "parameter.value")), "3");
            clickButton(dialog, "Done");
        });
        addAction(choosing("label set text", {R"("You win!")"}));
    }

    void step10TryAgain() const {
        addEvent(choosing("ball outside layout"));
        addAction(choosing("system reset global"));
        addAction(choosing("system restart layout"));
        takePicture(shown<SheetView>(), "events");
    }

    double ballY() const {
        const DrawList& list = shown<PreviewPage>().drawList();
        return list.layers.empty() ? std::nan("") : list.layers[0].items.at(0).placement.position.y;
    }

    // Counted in the game's own frames, so a slow machine only makes it take longer.
    bool ballComesToRest() const {
        std::uint64_t lastAway = shown<PreviewPage>().frameCount();
        return waitUntil([&] {
            if (!(std::abs(ballY() - kRestingY) < 3))
                lastAway = shown<PreviewPage>().frameCount();
            return shown<PreviewPage>().frameCount() > lastAway + 30;
        });
    }

    void step11Play() const {
        const Project before = project();
        press(Qt::Key_F5);
        ASSERT_TRUE(ballComesToRest()) << ballY();
        EXPECT_EQ(shown<PreviewPage>().drawList().texts.at(0).text, "Coins: 1") << "it fell through the middle coin";
        press(Qt::Key_Right);
        ASSERT_TRUE(waitUntil([&] { return ballY() < kRestingY - 10; })) << "it hops";
        takePicture(*window, "playing");
        press(Qt::Key_F5, Qt::ShiftModifier);
        EXPECT_EQ(project(), before);
    }

    // Frame by frame, which the preview cannot be.
    void winAndThenFallOff() const {
        PlayedGame game(project());
        for (int frame = 0; frame < 3600 && game.text("Label.Text") != "You win!"; ++frame) {
            if (game.number("Ball.Y > 265 & Ball.Physics.VelocityY >= 0") != 0)
                game.tap(game.number("Ball.X + Ball.Physics.VelocityX < Coin.X") != 0 ? "Right" : "Left");
            game.play(1);
        }
        EXPECT_EQ(game.text("Label.Text"), "You win!");
        for (int hop = 0; hop < 100 && game.number("Score") > 0; ++hop)
            game.tap("Left").play(5);
        EXPECT_EQ(game.number("Coin.Count"), 3);
    }
};

TEST_F(FirstGame, FromNothingToAGameThatCanBeWonAndPlaysAgainAfterSavingAndReopening) {
    window->setWindowState(Qt::WindowNoState);
    window->resize(1280, 720);
    ASSERT_NO_FATAL_FAILURE(step1Start());
    step2Ball();
    step3Floor();
    step4Coins();
    step5Label();
    ASSERT_FALSE(HasFailure());
    step6Score();
    step7Hop();
    step8Collect();
    step9Win();
    step10TryAgain();
    ASSERT_FALSE(HasFailure());
    ASSERT_NO_FATAL_FAILURE(step11Play());
    EXPECT_TRUE(workspace().problems().empty());
    winAndThenFallOff();

    // Step 12.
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
    ASSERT_NO_FATAL_FAILURE(step11Play());
    EXPECT_FALSE(window->isWindowModified());
}

} // namespace
} // namespace topple
