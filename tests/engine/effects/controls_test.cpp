#include "base/random.h"
#include "tests/support/played_game.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// 200 by 100, with its top left corner at (0, 0).
ProjectSketch withControl(const std::string& properties, const std::vector<std::string>& events = {}) {
    std::string object = R"({"name": "C", "size": [200, 100], "origin": [0, 0], )";
    object += properties + "}";
    return {.objects = object, .instances = R"({"object": "C"})", .events = commaSeparated(events)};
}

// Every byte is 10 px wide, and every line 20 px high.
GameOptions withEvenLetters() {
    GameOptions options;
    options.measureText = [](const TextBlock& block, double /*width*/) {
        return Vec2{10.0 * static_cast<double>(block.text.size()), 20};
    };
    return options;
}

std::vector<std::string> textsShownBy(const Game& game) {
    std::vector<std::string> texts;
    for (const TextBlock& block : game.draw().texts)
        texts.push_back(block.text);
    return texts;
}

TEST(TextInput, ShowsItsPlaceholderUntilAPasswordIsTypedAsDots) {
    PlayedGame game(withControl(R"("kind": "TextInput", "type": "password", "placeholder": "Secret")"));
    EXPECT_THAT(textsShownBy(game), ElementsAre("Secret"));
    game.tap("Tab").input(TypedText{"añb"});
    EXPECT_THAT(textsShownBy(game.play(1)), ElementsAre("•••"));
}

TEST(TextInput, WrapsAtSpacesAndScrollsToTheBottom) {
    PlayedGame game(
        withControl(
            R"("kind": "TextInput", "type": "multiline", "text": "one two three four five\nabcdefghijklmnopqrstuvwxyz")",
            {when({"Keyboard.on-key-pressed key=A"},
                  {"C.append-text text=newline & 1 & newline & 2 & newline & 3", "C.scroll-to-bottom"})}),
        withEvenLetters());
    EXPECT_THAT(textsShownBy(game), ElementsAre("one two three", "four five", "abcdefghijklmnopq", "rstuvwxyz"));
    EXPECT_THAT(textsShownBy(game.tap("A")), ElementsAre("abcdefghijklmnopq", "rstuvwxyz", "1", "2", "3"));
}

TEST(TextInput, ScrollsALongLineToKeepTheCaretInView) {
    PlayedGame game(withControl(R"("kind": "TextInput", "text": "abcdefghijklmnopqrstuvwxyz")"), withEvenLetters());
    EXPECT_NEAR(game.tap("Tab").draw().texts[0].scroll.x, 260 - 178, 2);
    EXPECT_EQ(game.tap("Home").draw().texts[0].scroll.x, 0);
}

TEST(Controls, TakeAFewStylesByNameAndWarnOfTheRest) {
    PlayedGame game(withControl(R"("kind": "Button")", {when({}, {R"(C.set-style style="Font-Size" value="30px")",
                                                                  R"(C.set-style style="float" value="left")"})}));
    EXPECT_EQ(game.play(2).draw().texts[0].fontSize, 30);
    EXPECT_THAT(game.warnings(), ElementsAre(HasSubstr("“float” cannot be set")));
}

TEST(List, StopsTheGameBeforeItHasTooManyItems) {
    PlayedGame game(withControl(R"("kind": "List")", {when({"System.repeat count=20000"}, {"C.add-item"})}));
    EXPECT_THAT(game.play(1).haltMessage(), HasSubstr("more than 10000 items"));
}

InputEvent anyInput(Random& random) {
    const std::vector<std::string> buttons{"Mouse.Left", "Mouse.Left", "Tab",    "Shift",  "Control", "Left",
                                           "Right",      "Up",         "Down",   "Home",   "End",     "PageDown",
                                           "Enter",      "Backspace",  "Delete", "Escape", "A"};
    const std::vector<std::string> typed{"a", "long words\nand more", "\u0301", "שלום ", "\xff", "1"};
    const Vec2 point{random.fraction() * 260 - 30, random.fraction() * 200 - 30};
    switch (random.index(8)) {
    case 0:
        return PointerMove{point};
    case 1:
        return TouchChange{static_cast<TouchChange::Stage>(random.index(3)), static_cast<int>(random.index(2)), point};
    case 2:
        return TypedText{typed[random.index(typed.size())]};
    case 3:
        return WheelTurn{point.y / 20};
    default:
        return ButtonChange{buttonNamed(buttons[random.index(buttons.size())]).value(), random.index(2) == 0};
    }
}

TEST(Controls, DrawOnlyFiniteShapesWhateverTheirSizeAndTheInput) {
    const std::string resize =
        when({"System.every seconds=0.3"},
             {"C.set-size width=choose(200, 200, 60, 0, -90, 10^15) height=choose(40, 100, 0, -50, 10^15)"});
    for (const char* properties :
         {R"("kind": "Button")", R"("kind": "Button", "type": "checkbox")", R"("kind": "Slider")",
          R"("kind": "Slider", "maximum": 0, "step": 0)", R"("kind": "List")", R"("kind": "List", "items": "a\nb\nc")",
          R"("kind": "List", "type": "list-box", "items": "a\nb\nc\nd\ne\nf")", R"("kind": "TextInput")",
          R"("kind": "TextInput", "type": "multiline")",
          R"("kind": "TextInput", "type": "password", "maxLength": 3)"}) {
        PlayedGame game(withControl(properties, {resize}));
        Random random(1);
        for (int frame = 0; frame < 600; ++frame) {
            for (int count = 0; count < 5; ++count)
                game.input(anyInput(random));
            const DrawList list = game.play(1).draw();
            for (const DrawItem& item : list.layers[0].items)
                ASSERT_TRUE(isFinite(item.placement.position) && isFinite(item.placement.size)) << properties;
        }
        EXPECT_EQ(game.haltMessage(), "") << properties;
    }
}

} // namespace
} // namespace topple
