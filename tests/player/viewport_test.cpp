#include "player/desktop/game_viewport.h"
#include "player/desktop/key_mapping.h"
#include "tests/gui_support/widgets.h"
#include "tests/player/pictures.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QScreen>
#include <QTest>
#include <QVBoxLayout>
#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::ElementsAre;

std::string keyNameOf(int key, quint32 scanCode = 0, Qt::KeyboardModifiers modifiers = {}) {
    const auto found = physicalKeyOf(QKeyEvent(QEvent::KeyPress, key, modifiers, scanCode, 0, 0));
    return found ? nameOf(*found) : "none";
}

TEST(KeyMapping, GoesByAKeysPlaceAndNotByWhatTheLayoutPrintsOnIt) {
    EXPECT_EQ(keyNameOf(Qt::Key_Z, 25), "W");         // French
    EXPECT_EQ(keyNameOf(Qt::Key_Ampersand, 10), "1"); // French
    EXPECT_EQ(keyNameOf(0x424, 38), "A");             // Russian
    EXPECT_EQ(keyNameOf(Qt::Key_Up, 80, Qt::KeypadModifier), "Numpad8");
    EXPECT_EQ(keyNameOf(Qt::Key_Up, 111), "Up");
    EXPECT_EQ(keyNameOf(Qt::Key_VolumeUp, 123), "none");
}

TEST(KeyMapping, ReachesEveryKeyThatEventsCanNameEvenWithNoScanCode) {
    std::set<std::string> reached;
    for (int offset = 0; offset < 0x100; ++offset)
        for (const int key : {offset, Qt::Key_Escape + offset})
            reached.insert({keyNameOf(key), keyNameOf(key, 0, Qt::KeypadModifier)});
    reached.erase("none");
    EXPECT_THAT(reached, testing::UnorderedElementsAreArray(keyNames()));
}

// A 200 by 100 game in 400 by 400 pixels, above a text field.
class Viewport : public testing::Test {
protected:
    void open(const char* renderer = "painter") {
        qputenv("TOPPLE_RENDERER", renderer);
        auto* column = new QVBoxLayout(&window);
        column->addWidget(&viewport);
        column->addWidget(&field);
        viewport.setFixedSize(400, 400);
        viewport.hide();
        showAndActivate(window);
        windowId = window.winId();
        viewport.setBarColor(Qt::black);
        viewport.reset({200, 100}, twoColorFiles());
        viewport.show();
        viewport.setFocus();
        viewport.setTakesInput(true);
        QObject::connect(&viewport, &GameViewport::input, &viewport, [this](const InputEvent& event) { hear(event); });
    }

    void TearDown() override { qunsetenv("TOPPLE_RENDERER"); }

    void hear(const InputEvent& event) {
        if (const auto* change = std::get_if<ButtonChange>(&event)) {
            const Key* key = std::get_if<Key>(&change->button);
            const std::string name =
                key != nullptr ? nameOf(*key)
                               : "Mouse" + std::to_string(static_cast<int>(std::get<MouseButton>(change->button)));
            heard.push_back((change->isDown ? "+" : "-") + name);
        } else if (const auto* move = std::get_if<PointerMove>(&event)) {
            pointer = move->position;
        } else if (const auto* text = std::get_if<TypedText>(&event)) {
            typed += text->text;
        } else if (const auto* touch = std::get_if<TouchChange>(&event)) {
            heard.push_back("+~-"[static_cast<size_t>(touch->stage)] + std::to_string(std::lround(touch->position.x)));
        } else {
            notches += std::get<WheelTurn>(event).notches;
        }
    }

    void addShortcut(const QKeySequence& keys) {
        auto* action = new QAction(&window);
        action->setShortcut(keys);
        window.addAction(action);
        QObject::connect(action, &QAction::triggered, action,
                         [this, keys] { shortcuts.push_back(keys.toString().toStdString()); });
    }

    void sendKey(QEvent::Type type, int key, quint32 scanCode, bool isRepeat = false) {
        QKeyEvent event(type, key, {}, scanCode, 0, 0, {}, isRepeat);
        QApplication::sendEvent(&viewport, &event);
    }

    // What is really on the screen, which QWidget::grab would not tell for OpenGL.
    bool screenShows(QPoint point, QColor color) {
        return waitUntil([&] {
            const QPoint inWindow = viewport.mapTo(&window, point);
            return window.screen()
                       ->grabWindow(window.winId(), inWindow.x(), inWindow.y(), 1, 1)
                       .toImage()
                       .pixelColor(0, 0) == color;
        });
    }

    void expectALetterboxedPicture() {
        DrawList list = listOf({itemAt(Figure::Image, {50, 0}, {40, 60})});
        list.images = {"a.png"};
        viewport.present({.latest = std::make_shared<DrawList>(list)});
        ASSERT_TRUE(screenShows({70, 110}, Qt::red));
        EXPECT_TRUE(screenShows({130, 110}, Qt::blue));
        EXPECT_TRUE(screenShows({70, 99}, Qt::black));
        EXPECT_TRUE(screenShows({399, 299}, Qt::white));
    }

    std::vector<std::string> heard;
    std::string typed;
    std::vector<std::string> shortcuts;
    Vec2 pointer;
    double notches = 0;
    WId windowId = 0;
    QWidget window;
    GameViewport viewport;
    QLineEdit field;
};

TEST_F(Viewport, LetterboxesTheGameWithQPainter) {
    open();
    EXPECT_FALSE(viewport.usesOpenGl());
    expectALetterboxedPicture();
}

TEST_F(Viewport, LetterboxesTheGameWithOpenGlAndKeepsTheWindowAndTheKeyboard) {
    open("");
    ASSERT_TRUE(viewport.usesOpenGl());
    expectALetterboxedPicture();
    EXPECT_EQ(window.winId(), windowId);
    EXPECT_TRUE(viewport.hasFocus());
    QTest::keyClick(window.windowHandle(), Qt::Key_Space);
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, viewport.geometry().center());
    EXPECT_THAT(heard, ElementsAre("+Space", "-Space", "+Mouse0", "-Mouse0"));
}

TEST_F(Viewport, AStillPictureIsFittedAgainWhenItsRoomShrinks) {
    open("");
    expectALetterboxedPicture();
    viewport.setFixedSize(400, 100);
    EXPECT_TRUE(screenShows({135, 5}, Qt::red));
    EXPECT_TRUE(screenShows({99, 50}, Qt::black));
}

TEST_F(Viewport, ShowsThePictureBetweenTwoFrames) {
    open();
    const auto frameAt = [](double x) {
        return std::make_shared<DrawList>(listOf({itemAt(Figure::Box, {x, 50}, {4, 4})}));
    };
    viewport.present({.latest = frameAt(100), .previous = frameAt(60), .fraction = 0.5});
    EXPECT_TRUE(screenShows({160, 200}, Qt::red));
}

TEST_F(Viewport, GivesTheMouseInViewportPixels) {
    open();
    QTest::mouseClick(&viewport, Qt::RightButton, {}, {100, 120});
    EXPECT_EQ(pointer, (Vec2{50, 10}));
    EXPECT_EQ(viewport.toWidget(pointer), QPointF(100, 120));
    EXPECT_THAT(heard, ElementsAre("+Mouse2", "-Mouse2"));

    QWheelEvent wheel({}, {}, {}, {0, -240}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&viewport, &wheel);
    EXPECT_EQ(notches, -2);
}

TEST_F(Viewport, ADoubleClickIsTwoClicks) {
    open();
    QApplication::processEvents();
    QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {}, viewport.geometry().center());
    EXPECT_THAT(heard, ElementsAre("+Mouse0", "-Mouse0", "+Mouse0", "-Mouse0"));
}

TEST_F(Viewport, AHeldKeyIsPressedOnce) {
    open();
    sendKey(QEvent::KeyPress, Qt::Key_D, 40);
    sendKey(QEvent::KeyRelease, Qt::Key_D, 40, true);
    sendKey(QEvent::KeyPress, Qt::Key_D, 40, true);
    EXPECT_THAT(heard, ElementsAre("+D"));
}

TEST_F(Viewport, ShiftIsDownWhileEitherShiftKeyIs) {
    open();
    sendKey(QEvent::KeyPress, Qt::Key_Shift, 50);
    sendKey(QEvent::KeyPress, Qt::Key_Shift, 62);
    sendKey(QEvent::KeyRelease, Qt::Key_Shift, 50);
    EXPECT_THAT(heard, ElementsAre("+Shift"));
    sendKey(QEvent::KeyRelease, Qt::Key_Shift, 62);
    EXPECT_THAT(heard, ElementsAre("+Shift", "-Shift"));
}

TEST_F(Viewport, NothingStaysDownWhenTheKeyboardGoesElsewhere) {
    open();
    QTest::keyPress(&viewport, Qt::Key_Left);
    QTest::mousePress(&viewport, Qt::LeftButton);
    field.setFocus();
    EXPECT_THAT(heard, ElementsAre("+Left", "+Mouse0", "-Left", "-Mouse0"));
    QTest::mouseRelease(&viewport, Qt::LeftButton);
    EXPECT_EQ(heard.size(), 4U);
}

TEST_F(Viewport, TakesPlainKeysFromShortcutsOnlyWhileAGameListens) {
    open();
    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_W, Qt::Key_Delete, Qt::Key_Up, Qt::Key_Tab, Qt::Key_F2}) {
        addShortcut(key);
        QTest::keyClick(&viewport, key);
    }
    EXPECT_EQ(heard.size(), 12U);
    EXPECT_TRUE(shortcuts.empty());
    EXPECT_TRUE(viewport.hasFocus());

    viewport.setTakesInput(false);
    QTest::keyClick(&viewport, Qt::Key_W);
    EXPECT_THAT(shortcuts, ElementsAre("W"));
}

TEST_F(Viewport, LetsThePlayKeysAndCtrlShortcutsThrough) {
    open();
    for (const char* keys : {"F4", "F8", "Ctrl+S"})
        addShortcut(QKeySequence(keys));
    QTest::keyClick(&viewport, Qt::Key_F4);
    QTest::keyClick(&viewport, Qt::Key_F8);
    QTest::keyClick(&viewport, Qt::Key_S, Qt::ControlModifier);
    EXPECT_THAT(shortcuts, ElementsAre("F4", "F8", "Ctrl+S"));
    EXPECT_THAT(heard, ElementsAre("+Control", "-Control"));
}

TEST_F(Viewport, TypingAndPastingGiveTextButCommandKeysDoNot) {
    open();
    addShortcut(QKeySequence::Paste);
    QApplication::clipboard()->setText("two\r\nlines");
    QTest::keyClicks(&viewport, "Hi");
    QTest::keyClick(&viewport, Qt::Key_Return);
    QTest::keyClick(&viewport, Qt::Key_Backspace);
    QTest::keyClick(&viewport, Qt::Key_1, Qt::ControlModifier);
    QInputMethodEvent composed;
    composed.setCommitString("é");
    QApplication::sendEvent(&viewport, &composed);
    QTest::keyClick(&viewport, Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(typed, "Hiétwo\nlines");
    EXPECT_THAT(shortcuts, testing::IsEmpty());
}

TEST_F(Viewport, EachFingerIsATouchAndNoClickAndIsLiftedWithTheFocus) {
    open();
    QPointingDevice* screen = QTest::createTouchDevice();
    QTest::touchEvent(&window, screen).press(0, {20, 200}, &viewport);
    QTest::touchEvent(&window, screen).stationary(0).press(1, {100, 200}, &viewport);
    QTest::touchEvent(&window, screen).move(0, {60, 200}, &viewport).release(1, {100, 200}, &viewport);
    field.setFocus();
    EXPECT_THAT(heard, ElementsAre("+10", "+50", "~30", "-50", "-30"));
}

} // namespace
} // namespace topple
