#include "engine/catalogue.h"
#include "engine/layout_picture.h"
#include "player/desktop/text_measure.h"
#include "tests/player/back_ends.h"
#include "tests/support/played_game.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

// Cells of 10 px: red, green and blue over yellow, black and cyan over magenta, gray and navy.
constexpr const char* kNineColors = R"(<svg xmlns="http://www.w3.org/2000/svg" width="30" height="30">
    <path d="M0 0h10v10H0z" fill="red"/><path d="M10 0h10v10H10z" fill="lime"/><path d="M20 0h10v10H20z" fill="blue"/>
    <path d="M0 10h10v10H0z" fill="yellow"/><path d="M10 10h10v10H10z"/><path d="M20 10h10v10H20z" fill="cyan"/>
    <path d="M0 20h10v10H0z" fill="magenta"/><path d="M10 20h10v10H10z" fill="gray"/>
    <path d="M20 20h10v10H20z" fill="navy"/></svg>)";

// One instance of the object "It", in the middle of a white viewport of 200 by 100.
Project projectShowing(const std::string& object, const std::vector<std::string>& actionsAtStart = {}) {
    std::string named = R"({"name": "It", )";
    named += object;
    named += "}";
    Project project = projectFrom({.objects = named,
                                   .instances = R"({"object": "It", "x": 100, "y": 50})",
                                   .events = when({"System.on-start-of-layout"}, actionsAtStart)});
    project.viewport = {200, 100};
    project.layouts.front().edit().background = kWhite;
    project.files = ProjectFiles{{"assets/nine.svg", std::string(kNineColors)},
                                 {"assets/two.png", twoColorFile("png")},
                                 {"assets/fonts/Notes.ttf", std::string("Dear diary")}};
    return project;
}

QImage playedPicture(BackEnd backEnd, const Project& project, int frames = 0) {
    return renderWith(backEnd, PlayedGame(project).play(frames).draw(), 1, *project.files);
}

TEST_P(EveryBackEnd, ATiledBackgroundSlidesAndStretchesItsPattern) {
    const QImage image = playedPicture(
        GetParam(), projectShowing(R"("kind": "TiledBackground", "size": [200, 100], "image": "assets/two.png")",
                                   {"It.set-image-offset-x value=10", "It.set-image-scale-x value=2"}));
    for (const auto& [x, color] : {std::pair{7, Qt::blue}, {13, Qt::red}, {39, Qt::red}, {45, Qt::blue}, {77, Qt::red}})
        EXPECT_EQ(image.pixelColor(x, 50), QColor(color)) << x;
}

TEST_P(EveryBackEnd, ASpriteShowsASnapshotOfAnEarlierFrame) {
    Project project =
        projectFrom({.objects = R"({"name": "Box", "kind": "Sprite", "size": [100, 100], "color": "#ff0000"},
                       {"name": "Photo", "kind": "Sprite", "size": [100, 50], "color": "#0000ff"})",
                     .instances = R"({"object": "Box", "x": 50, "y": 50}, {"object": "Photo", "x": 150, "y": 25})",
                     .events = when({"System.on-start-of-layout"}, {"System.take-snapshot"}) + ", " +
                               when({"System.on-snapshot-taken"}, {"Photo.load-image image=Snapshot", "Box.destroy"})});
    project.viewport = {200, 100};
    project.layouts.front().edit().background = kWhite;
    const QImage image = playedPicture(GetParam(), project, 2);
    EXPECT_EQ(image.pixelColor(50, 50), QColor(Qt::white));
    EXPECT_EQ(image.pixelColor(125, 25), QColor(Qt::red));
    EXPECT_EQ(image.pixelColor(175, 12), QColor(Qt::blue));
    EXPECT_EQ(image.pixelColor(175, 37), QColor(Qt::white));
}

Project ninePatchOf(const char* more, const std::vector<std::string>& actions = {}) {
    std::string object = R"("kind": "NinePatch", "image": "assets/nine.svg", "size": [160, 80], "marginLeft": 10,
                            "marginRight": 10, "marginTop": 10, "marginBottom": 10)";
    return projectShowing(object += more, actions);
}

TEST_P(EveryBackEnd, ANinePatchKeepsItsCornersAndStretchesTheRest) {
    const QImage image = playedPicture(GetParam(), ninePatchOf(""));
    EXPECT_EQ(inkOf(image), QRect(20, 10, 160, 80));
    EXPECT_EQ(image.pixelColor(29, 19), QColor(Qt::red));
    EXPECT_EQ(image.pixelColor(30, 19), QColor(Qt::green));
    EXPECT_EQ(image.pixelColor(29, 20), QColor(Qt::yellow));
    EXPECT_EQ(image.pixelColor(169, 79), QColor(Qt::black));
    EXPECT_EQ(image.pixelColor(170, 80), QColor(0, 0, 128));
}

TEST_P(EveryBackEnd, ANinePatchMirrorsScalesAndLeavesItsMiddleEmpty) {
    const QImage image =
        playedPicture(GetParam(), ninePatchOf(R"(, "fill": "none", "imageScale": 2)", {"It.set-width width=-160"}));
    EXPECT_EQ(image.pixelColor(39, 29), QColor(Qt::blue));
    EXPECT_EQ(image.pixelColor(40, 30), QColor(Qt::white));
}

TEST_P(EveryBackEnd, ANinePatchThatIsSmallerThanItsCornersShrinksThem) {
    const QImage image = playedPicture(GetParam(), ninePatchOf("", {"It.set-width width=8"}));
    EXPECT_EQ(inkOf(image), QRect(96, 10, 8, 80));
    EXPECT_EQ(image.pixelColor(99, 50), QColor(Qt::yellow));
    EXPECT_EQ(image.pixelColor(100, 50), QColor(Qt::cyan));
}

TEST_P(EveryBackEnd, ANinePatchRepeatsItsEdgesAndCutsTheLastRepeat) {
    const std::string object = R"("kind": "NinePatch", "image": "assets/two.png", "size": [100, 40], "edges": "tile",
                                  "marginLeft": 4, "marginRight": 4, "marginTop": 8, "marginBottom": 8)";
    const QImage image = playedPicture(GetParam(), projectShowing(object));
    for (const auto& [x, color] :
         {std::pair{65, Qt::red}, {66, Qt::blue}, {78, Qt::red}, {137, Qt::red}, {138, Qt::blue}})
        EXPECT_EQ(image.pixelColor(x, 33), QColor(color)) << x;
    EXPECT_EQ(image.pixelColor(70, 50), QColor(Qt::red));
    const DrawList huge = PlayedGame(projectShowing(object, {"It.set-size width=1e9 height=1e9"})).draw();
    EXPECT_LT(huge.patchSets.at(0).patches->size(), 1000U);
}

Project spriteFontOf(const char* more, const std::vector<std::string>& actions = {}) {
    std::string object = R"("kind": "SpriteFont", "image": "assets/nine.svg", "cellSize": [10, 10],
                            "characters": "RGBY\u00c9C", "size": [60, 60], )";
    return projectShowing(object += more, actions);
}

TEST_P(EveryBackEnd, ASpriteFontCutsItsLettersFromTheImageAndWrapsBetweenWords) {
    const QImage image = playedPicture(GetParam(), spriteFontOf(R"("text": "B?r \u00c9YC", "lineSpacing": 5)"));
    EXPECT_EQ(inkOf(image), QRect(70, 20, 30, 25));
    EXPECT_EQ(image.pixelColor(79, 29), QColor(Qt::blue));
    EXPECT_EQ(image.pixelColor(85, 25), QColor(Qt::white));
    EXPECT_EQ(image.pixelColor(90, 20), QColor(Qt::red));
    EXPECT_EQ(image.pixelColor(70, 35), QColor(Qt::black));
    EXPECT_EQ(image.pixelColor(99, 44), QColor(Qt::cyan));
}

TEST_P(EveryBackEnd, ASpriteFontIsScaledAlignedAndTypedInPlace) {
    const Project project = spriteFontOf(R"("characterScale": 2, "align": "right", "verticalAlign": "center")",
                                         {R"(It.type-text text="RG" seconds=1)"});
    EXPECT_EQ(inkOf(playedPicture(GetParam(), project, 30)), QRect(90, 40, 20, 20));
    EXPECT_EQ(inkOf(playedPicture(GetParam(), project, 60)), QRect(90, 40, 40, 20));
}

TEST(SpriteFont, MeasuresItsTextByEachCharactersWidth) {
    const auto sizeOf = [](const char* more, const std::vector<std::string>& actions = {}) {
        PlayedGame game(spriteFontOf(more, actions));
        return Vec2{game.number("It.TextWidth"), game.number("It.TextHeight")};
    };
    EXPECT_EQ(sizeOf(R"("text": "RG B", "characterWidths": "junk\n4 RB\n\n-1 G", "spaceWidth": 3)"), (Vec2{21, 10}));
    EXPECT_EQ(sizeOf(R"("text": "RG B", "characterSpacing": 2)", {R"(It.set-character-width characters="G " width=1)"}),
              (Vec2{28, 10}));
    EXPECT_EQ(sizeOf(R"("text": "RGB RGB", "wrapping": "character")"), (Vec2{60, 20}));
    EXPECT_EQ(sizeOf(R"("text": "RGB RGB", "wrapping": "none")"), (Vec2{70, 10}));
    EXPECT_EQ(sizeOf(R"("text": "RRRRRRRR\n")"), (Vec2{60, 30}));
    EXPECT_EQ(sizeOf(R"("text": "")"), Vec2());
}

TEST_P(EveryBackEnd, ObjectsThatHaveNoImageYetCanStillBeSeen) {
    EXPECT_GT(inkOf(playedPicture(GetParam(), projectShowing(R"("kind": "SpriteFont", "size": [99, 30])"))).width(),
              25);
    EXPECT_EQ(inkOf(playedPicture(GetParam(), projectShowing(R"("kind": "NinePatch", "size": [80, 40])"))),
              QRect(60, 30, 80, 40));
}

TEST(Text, IsMeasuredAsItIsDrawn) {
    const Project project = projectShowing(R"("kind": "Text", "text": "HIH", "size": [200, 100], "fontSize": 40)",
                                           {"It.set-bold value=true"});
    PlayedGame game(project, {.measureText = textMeasurer(project.files)});
    EXPECT_NEAR(game.number("It.TextWidth"), inkOf(renderWith(BackEnd::Painter, game.draw())).width() + 4, 2);
}

TEST(Text, WarnsOnceOfAFontThatIsMissingOrDamagedAndPlaysOn) {
    PlayedGame game(projectShowing(R"("kind": "Text", "font": "assets/fonts/Notes.ttf")",
                                   {"System.create object=It x=0 y=0", R"(It.set-font font="notes")",
                                    "System.create object=It x=0 y=0", R"(It.set-font font="Gone")"}));
    using testing::HasSubstr;
    EXPECT_THAT(game.play(5).warnings(), testing::UnorderedElementsAre(HasSubstr("Notes.ttf is damaged"),
                                                                       HasSubstr("Gone is not in the project")));
    EXPECT_EQ(game.text("It(1).Font"), "assets/fonts/Notes.ttf");
    EXPECT_EQ(game.haltMessage(), "");
}

// One particle, which flies straight at 60 px a second.
Project loneParticle(const char* more, const std::vector<std::string>& actions = {}) {
    std::string object =
        R"("kind": "Particles", "mode": "one-shot", "rate": 1, "cone": 0, "speed": 60, "speedRandom": 0,
                            "acceleration": 0, "particleSize": 20, "color": "#ff0000")";
    return projectShowing(object += more, actions);
}

TEST_P(EveryBackEnd, AParticleFliesAlongTheAngleAndGrowsAndFades) {
    const QImage image = playedPicture(GetParam(), loneParticle(R"(, "growth": 20)", {"It.set-angle angle=180"}), 31);
    EXPECT_EQ(inkOf(image), QRect(55, 35, 30, 30));
    EXPECT_LE(colorDistance(image.pixelColor(70, 50), {255, 127, 127}), 2);
}

TEST_P(EveryBackEnd, AParticleFallsAndShowsItsImageTurnedTheWayThatItFlies) {
    const QImage image = playedPicture(
        GetParam(),
        loneParticle(R"(, "image": "assets/two.png", "fades": false, "facesMotion": true, "gravity": 240)",
                     {"It.set-speed value=0"}),
        31);
    EXPECT_EQ(inkOf(image), QRect(90, 71, 20, 20));
    EXPECT_EQ(image.pixelColor(100, 75), QColor(Qt::red));
    EXPECT_EQ(image.pixelColor(100, 87), QColor(Qt::blue));
}

TEST(Particles, SpreadOverTheirConeAndTheirRangeOfSpeedsByTheSeed) {
    const Project project = projectShowing(
        R"("kind": "Particles", "mode": "one-shot", "rate": 500, "cone": 90, "acceleration": 0, "lifetime": 2)");
    const DrawList list = PlayedGame(project).play(61).draw();
    Bounds polar;
    for (const Patch& patch : *list.patchSets.at(0).patches)
        polar.include({angleOf(patch.centre - Vec2{100, 50}), length(patch.centre - Vec2{100, 50})});
    EXPECT_LT(length(polar.min - Vec2{-45, 150}) + length(polar.max - Vec2{45, 250}), 4);
    const auto firstWithSeed = [&](std::uint64_t seed) {
        return PlayedGame(project, {.seed = seed}).play(9).draw().patchSets.at(0).patches->at(0).centre;
    };
    EXPECT_EQ(firstWithSeed(1), firstWithSeed(1));
    EXPECT_NE(firstWithSeed(1), firstWithSeed(2));
}

TEST(Particles, MeetALimitWithOneWarning) {
    const std::vector<std::string> more(11, "System.create object=It x=0 y=0");
    PlayedGame game(projectShowing(R"("kind": "Particles", "mode": "one-shot", "rate": 100000)", more));
    EXPECT_THAT(game.play(3).warnings(), testing::ElementsAre(testing::HasSubstr("It makes too many particles")));
    EXPECT_EQ(game.number("It.ParticleCount"), 10'000);
    EXPECT_EQ(game.number("It.Count"), 10);
}

TEST(Particles, ShowTheirSprayInTheEditorAndFitIntoAThumbnail) {
    const Project project = projectShowing(R"("kind": "Particles")");
    const DrawList canvas = pictureOfLayout(project, builtInCatalogue(), *project.layouts.front()).drawing;
    EXPECT_GT(inkOf(renderWith(BackEnd::Painter, canvas)).right(), 170);
    const DrawList thumbnail = pictureOfObject(*project.objects.front(), builtInCatalogue());
    ASSERT_GT(thumbnail.patchSets.at(0).patches->size(), 20U);
    for (const Patch& patch : *thumbnail.patchSets.at(0).patches)
        EXPECT_TRUE((Bounds{{}, thumbnail.viewport}.touches({patch.centre, patch.centre})));
}

} // namespace
} // namespace topple
