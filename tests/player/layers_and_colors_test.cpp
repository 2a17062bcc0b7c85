#include "player/desktop/qt_geometry.h"
#include "player/render/body_lines.h"
#include "tests/player/back_ends.h"

namespace topple {
namespace {

constexpr Color kOrange{200, 100, 0};

// One list for each figure, in which it covers (20, 50) with white.
std::vector<DrawList> everyFigureInWhite() {
    std::vector<DrawList> lists;
    for (const Figure figure : {Figure::Box, Figure::Ellipse, Figure::Polygons, Figure::Image, Figure::TiledImage})
        lists.push_back(listOf({itemAt(figure, {20, 50}, {40, 40}, kWhite)}));
    lists.push_back(listOf({itemAt(Figure::Text, {20, 50}, {40, 40}, kWhite)}));
    lists.push_back(listOf({itemAt(Figure::Path, {}, {}, kWhite)}));
    for (const auto fill : {PatchSet::Fill::Image, PatchSet::Fill::Box, PatchSet::Fill::Ellipse})
        lists.push_back(patchList({{{}, {20, 50}, {40, 40}}}, fill));
    const PathShape line{.strokes = {{{{0, 50}, {40, 50}}}}};
    for (DrawList& list : lists) {
        list.images = {"white"};
        list.polygonSets = {{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}};
        list.texts = {{"\u2588", 30, false, Alignment::Centre, Alignment::Centre}};
        list.paths = {{std::make_shared<PathShape>(line), kWhite, 20}};
    }
    return lists;
}

ProjectFiles whiteFiles() {
    return {{"white", std::string(R"(<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8">)"
                                  R"(<rect width="8" height="8" fill="white"/></svg>)")}};
}

TEST_P(EveryBackEnd, TintsFadesAndBlendsEveryFigure) {
    const std::map<Blend, QColor> expected{{Blend::Normal, {190, 100, 20}},
                                           {Blend::Add, {255, 150, 40}},
                                           {Blend::Multiply, {161, 70, 20}},
                                           {Blend::Screen, {209, 130, 40}}};
    for (DrawList& list : everyFigureInWhite()) {
        list.background = {180, 100, 40};
        list.layers[0].opacity = 0.625;
        DrawItem& item = list.layers[0].items[0];
        item.tint = kOrange;
        item.opacity = 0.8F;
        for (const auto& [blend, color] : expected) {
            item.blend = blend;
            EXPECT_LE(colorDistance(render(list, 1, whiteFiles()).pixelColor(20, 50), color), 3)
                << static_cast<int>(item.figure) << ' ' << static_cast<int>(blend);
        }
    }
}

TEST_P(EveryBackEnd, ZoomsAndTurnsEveryFigureAboutTheMiddleOfTheViewport) {
    for (DrawList& list : everyFigureInWhite()) {
        DrawLayer& layer = list.layers[0];
        layer.items[0].tint = kRed;
        // Out of sight, until the layer is zoomed out.
        layer.scroll = {60, 0};
        layer.zoom = 0.25;
        layer.angle = 90;
        const QRect ink = inkOf(render(list, 2, whiteFiles()));
        EXPECT_LE((ink.center() - QPoint(200, 30)).manhattanLength(), 3) << static_cast<int>(layer.items[0].figure);
        EXPECT_LE(ink.width(), 21);
        EXPECT_GE(ink.width(), 10);
    }
}

TEST_P(EveryBackEnd, MovesTheOverlayWithItsLayerAndKeepsItsWidth) {
    DrawList list = listOf({});
    list.layers[0].zoom = 2;
    list.layers[0].angle = 90;
    list.layers[0].bodies = {{.centre = {100, 20}, .radius = 10}};
    list.layers[0].marks = {{PhysicsMark::Kind::Contact, {{100, 70}, {101, 70}}}};
    const QImage image = render(list);
    EXPECT_EQ(inkOf(image.copy(100, 0, 100, 100)), QRect(39, 29, 42, 42));
    EXPECT_EQ(image.pixelColor(160, 60), qt::color(colorOf(BodyState::Awake)));
    EXPECT_NEAR(inkOf(image.copy(0, 0, 100, 100)).bottom(), 66, 1);
}

TEST_P(EveryBackEnd, FillsTheViewportWithALayersBackgroundBetweenTheLayers) {
    DrawList list = listOf({itemAt(Figure::Box, {100, 50}, {40, 40})});
    list.layers[0].items[0].blend = Blend::Multiply;
    list.layers.push_back({.scroll = {500, 0}, .zoom = 0.1, .angle = 30, .opacity = 0.5, .background = kBlue});
    const QImage image = render(list, 1.5);
    EXPECT_LE(colorDistance(image.pixelColor(150, 75), {127, 0, 128}), 2);
    for (const QPoint corner : {QPoint(0, 0), QPoint(299, 149)})
        EXPECT_LE(colorDistance(image.pixelColor(corner), {127, 127, 255}), 2);
}

TEST_P(EveryBackEnd, DrawsNothingOfALayerWhoseNumbersMakeNoSense) {
    for (DrawList& list : everyFigureInWhite()) {
        DrawLayer layer = list.layers[0];
        layer.items[0].tint = kRed;
        list.layers.clear();
        for (const double bad : {0.0, -1.0, 1e300, std::nan("")})
            list.layers.emplace_back(layer).zoom = bad;
        list.layers.emplace_back(layer).angle = HUGE_VAL;
        list.layers.emplace_back(layer).opacity = std::nanf("");
        EXPECT_TRUE(inkOf(render(list, 1, whiteFiles())).isNull());
    }
}

TEST_P(EveryBackEnd, RoundsABoxsCornersByNoMoreThanFits) {
    DrawList list = listOf({itemAt(Figure::Box, {100, 50}, {120, 60})});
    list.layers[0].items[0].cornerRadius = 20;
    const QImage rounded = render(list);
    EXPECT_EQ(inkOf(rounded), QRect(40, 20, 120, 60));
    EXPECT_EQ(rounded.pixelColor(44, 24), QColor(Qt::white));
    EXPECT_EQ(rounded.pixelColor(47, 27), QColor(Qt::red));
    list.layers[0].items[0].cornerRadius = 1e9;
    const QImage pill = render(list);
    EXPECT_EQ(pill.pixelColor(47, 27), QColor(Qt::white));
    EXPECT_EQ(pill.pixelColor(72, 20), QColor(Qt::red));
}

} // namespace
} // namespace topple
