#include "engine/catalogue.h"
#include "model/animations.h"
#include "model/properties.h"
#include "tests/support/played_game.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kStandAndStretch = R"("size": [40, 80], "origin": [0.5, 1], "animations": [
    {"name": "Stand", "frames": [{"image": "assets/small.svg"}]},
    {"name": "Stretch", "speed": 0, "frames": [{"image": "assets/sheet.svg", "rect": [10, 20, 30, 100]}, {}]}])";

Project heroProject(const std::string& hero, const std::string& instances, const std::string& events = "") {
    Project project =
        projectFrom({.objects = R"({"name": "Hero", )" + hero + "}", .instances = instances, .events = events});
    project.files.edit().emplace("assets/small.svg", std::string(R"(<svg width="20" height="40"/>)"));
    project.files.edit().emplace("assets/sheet.svg", std::string(R"(<svg width="200" height="200"/>)"));
    return project;
}

std::string onKey(const std::string& key, const std::string& action) {
    return R"({"when": [{"is": "Keyboard.on-key-pressed", "key": ")" + key + R"("}], "then": [{"do": )" + action +
           "}]}";
}

std::string stretchOnA() {
    return onKey("A", R"("Hero.set-animation", "animation": "\"Stretch\"")");
}

std::vector<std::string> problemsOfHero(const std::string& hero, const std::string& instances = "") {
    std::vector<std::string> texts;
    for (const Problem& problem : checkProject(heroProject(hero, instances), builtInCatalogue()))
        texts.push_back(problem.cause.english());
    return texts;
}

TEST(SpriteFrames, AnInstanceKeepsItsScaleWhenFramesDifferInSize) {
    PlayedGame game(heroProject(kStandAndStretch, R"({"object": "Hero"}, {"object": "Hero", "size": [-10, 40]})",
                                stretchOnA() + "," + onKey("B", R"("Hero.set-scale", "scale": "0.5")")));
    EXPECT_EQ(game.number("Hero.ImageHeight"), 40);
    game.tap("A");
    EXPECT_EQ(game.text(R"(Hero(0).Width & " " & Hero(0).Height & " " & Hero(1).Width & " " & Hero(1).Height)"),
              "60 200 -15 100");
    EXPECT_EQ(game.number("Hero.ImageWidth"), 30);
    game.tap("B");
    EXPECT_EQ(game.number("Hero(0).Height"), 100);
}

TEST(SpriteFrames, AFrameIsDrawnFromItsImageItsRectangleOrAsAShape) {
    PlayedGame game(heroProject(kStandAndStretch, R"({"object": "Hero", "tint": "#ff0000", "blend": "add"},
        {"object": "Hero", "animation": "Stretch"}, {"object": "Hero", "animation": "Stretch", "frame": 1})"));
    const DrawList list = game.draw();
    const std::vector<DrawItem>& items = list.layers.at(0).items;
    EXPECT_EQ(list.images.at(items.at(0).resource), "assets/small.svg");
    EXPECT_EQ(items.at(0).tint, (Color{255, 0, 0}));
    EXPECT_EQ(items.at(0).blend, Blend::Add);
    EXPECT_EQ(list.images.at(items.at(1).resource), "assets/sheet.svg");
    EXPECT_EQ(items.at(1).source.min, (Vec2{10, 20}));
    EXPECT_EQ(items.at(1).source.max, (Vec2{40, 120}));
    EXPECT_EQ(items.at(2).figure, Figure::Box);
}

TEST(SpriteFrames, AnotherImageCanBeLoadedFromTheProject) {
    PlayedGame game(heroProject(R"("image": "assets/small.svg")", R"({"object": "Hero"})",
                                onKey("A", R"("Hero.load-image", "image": "\"sheet.svg\"", "resize": true)") + "," +
                                    onKey("B", R"("Hero.load-image", "image": "\"../secret.png\"")")));
    const DrawList list = game.tap("A").tap("B").draw();
    EXPECT_EQ(list.images.at(list.layers.at(0).items.at(0).resource), "assets/sheet.svg");
    EXPECT_EQ(game.number("Hero.Width + Hero.ImageHeight"), 400);
    EXPECT_THAT(game.warnings(), ElementsAre(HasSubstr("no image “../secret.png”")));
}

TEST(SpriteFrames, ABodyKeepsItsSizeWhateverTheFrame) {
    PlayedGame game(
        heroProject(std::string(kStandAndStretch) + R"(, "behaviors": [{"kind": "Physics"}])",
                    R"({"object": "Hero"}, {"object": "Hero", "behaviors": {"Physics": {"followsAnimation": true}}})",
                    stretchOnA()));
    game.tap("A").play(1);
    EXPECT_NEAR(game.number("Hero(0).Physics.Area"), 40 * 80, 1e-6);
    EXPECT_NEAR(game.number("Hero(1).Physics.Area"), 60 * 200, 1e-6);
}

TEST(SpriteFrames, AnUnknownAnimationWarnsOnceAndChangesNothing) {
    PlayedGame game(heroProject(kStandAndStretch, R"({"object": "Hero"}, {"object": "Hero"})",
                                R"({"then": [{"do": "Hero.set-animation", "animation": "\"Fly\""}]})"));
    EXPECT_THAT(game.play(5).warnings(), ElementsAre(HasSubstr("Hero has no animation “Fly”")));
    EXPECT_EQ(game.text("Hero.AnimationName"), "Stand");
}

TEST(SpriteFrames, ProblemsNamesWhatIsWrongWithAnimations) {
    EXPECT_THAT(problemsOfHero(R"("animations": [{"name": "A", "frames": [{"image": "assets/gone.png"}]}])"),
                ElementsAre(HasSubstr("“assets/gone.png” is missing")));
    EXPECT_THAT(problemsOfHero(R"("animations": [{"name": "A", "frames": [{"rect": [0, 0, 0, 5]}]}])"),
                ElementsAre(HasSubstr("a left, top, width and height")));
    EXPECT_THAT(
        problemsOfHero(
            R"("animations": [{"name": "A", "frames": [{"image": "assets/small.svg", "rect": [16, 0, 8, 8]}]}])"),
        ElementsAre(HasSubstr("past the edge")));
    EXPECT_THAT(problemsOfHero(kStandAndStretch, R"({"object": "Hero", "animation": "Strech"})"),
                ElementsAre(HasSubstr("Did you mean “Stretch”?")));
}

TEST(SpriteFrames, KeysOfALaterVersionSurvive) {
    const Project project =
        heroProject(R"("animations": [{"name": "A", "frames": [{"duration": 2, "glow": 1}], "folder": "x"}])", "");
    const Data& saved = project.objects.at(0)->properties["animations"];
    EXPECT_EQ(animationsData(animationsOf(saved)), saved);
}

} // namespace
} // namespace topple
