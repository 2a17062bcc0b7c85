#include "tests/player/back_ends.h"
#include "tests/support/played_game.h"

namespace topple {
namespace {

// The control fills (20, 10) to (180, 40). A red sprite stands in front of it, further down.
ProjectSketch pictureWithControl(const std::string& properties) {
    std::string objects =
        R"({"name": "Wall", "size": [200, 50], "color": "#ff0000"}, {"name": "C", "size": [160, 30], "accentColor": "#0000ff", )";
    objects += properties + "}";
    return {.objects = objects,
            .instances = R"({"object": "C", "x": 100, "y": 25}, {"object": "Wall", "x": 100, "y": 75})",
            .settings = R"("viewport": [200, 200])"};
}

QColor pixelOf(PlayedGame& game, int x, int y) {
    return renderWith(BackEnd::Painter, game.play(1).draw()).pixelColor(x, y);
}

void clickAt(PlayedGame& game, Vec2 point) {
    game.input(PointerMove{point});
    game.tap("Mouse.Left");
}

TEST(ControlPixels, AButtonDarkensUnderTheMouseAndMoreWhenPressed) {
    PlayedGame game(pictureWithControl(R"("kind": "Button")"));
    EXPECT_EQ(pixelOf(game, 30, 25), QColor(Qt::white));
    game.input(PointerMove{{100, 25}});
    const int hovered = pixelOf(game, 30, 25).red();
    EXPECT_LT(hovered, 245);
    game.input(ButtonChange{MouseButton::Left});
    EXPECT_LT(pixelOf(game, 30, 25).red(), hovered - 10);
}

TEST(ControlPixels, TheFocusGlowsAndACheckboxFills) {
    PlayedGame game(pictureWithControl(R"("kind": "Button", "type": "checkbox")"));
    const int behind = pixelOf(game, 18, 25).red();
    EXPECT_LT(pixelOf(game.tap("Tab"), 18, 25).red(), behind - 40);
    EXPECT_EQ(pixelOf(game, 25, 18), QColor(Qt::white));
    EXPECT_EQ(pixelOf(game.tap("Space"), 25, 18), QColor(Qt::blue));
}

TEST(ControlPixels, ASliderIsFilledUpToItsKnob) {
    PlayedGame game(pictureWithControl(R"("kind": "Slider")"));
    EXPECT_EQ(pixelOf(game, 60, 25), QColor(Qt::blue));
    EXPECT_NE(pixelOf(game, 130, 25), QColor(Qt::blue));
    clickAt(game, {175, 25});
    EXPECT_EQ(pixelOf(game, 130, 25), QColor(Qt::blue));
}

TEST(ControlPixels, AnOpenDropDownCoversWhatIsInFrontOfIt) {
    PlayedGame game(pictureWithControl(R"("kind": "List", "items": "a\nb")"));
    EXPECT_EQ(pixelOf(game, 120, 60), QColor(Qt::red));
    clickAt(game, {100, 25});
    EXPECT_EQ(pixelOf(game, 120, 60), QColor(Qt::blue));
    EXPECT_EQ(pixelOf(game, 120, 95), QColor(Qt::white));
}

TEST(ControlPixels, ATextInputShowsACaretThatBlinks) {
    PlayedGame game(pictureWithControl(R"("kind": "TextInput")"));
    EXPECT_EQ(pixelOf(game, 31, 25), QColor(Qt::white));
    EXPECT_LT(pixelOf(game.tap("Tab"), 31, 25).red(), 80);
    EXPECT_EQ(pixelOf(game.play(45), 31, 25), QColor(Qt::white));
}

} // namespace
} // namespace topple
