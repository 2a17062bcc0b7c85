#include "player/desktop/painter_backend.h"
#include "player/desktop/qt_geometry.h"
#include "player/render/body_lines.h"
#include "tests/player/back_ends.h"

#include <QPainter>

namespace topple {
namespace {

// An L, in two pieces that share its diagonal.
std::vector<Polygon> piecesOfAnL() {
    return {{{0, 0}, {0.5, 0}, {0.5, 0.5}, {0, 1}}, {{0.5, 0.5}, {1, 0.5}, {1, 1}, {0, 1}}};
}

DrawList listWithResources(std::vector<DrawItem> items) {
    DrawList list = listOf(std::move(items));
    list.images = {"a.png"};
    list.polygonSets = {piecesOfAnL()};
    list.texts = {{.text = "Score: 42"}};
    return list;
}

constexpr std::array kFigures{Figure::Box,   Figure::Ellipse,    Figure::Polygons,
                              Figure::Image, Figure::TiledImage, Figure::Text};

TEST_P(EveryBackEnd, FillsExactlyABoxesPixelsInAScrolledLayer) {
    DrawList list = listOf({itemAt(Figure::Box, {1050, 40}, {20, 10})});
    list.layers[0].scroll = {1000, 10};
    const QImage image = render(list, 2);
    EXPECT_EQ(inkOf(image), QRect(80, 50, 40, 20));
    EXPECT_EQ(image.pixelColor(80, 50), QColor(Qt::red));
    EXPECT_EQ(image.pixelColor(79, 50), QColor(Qt::white));
}

TEST_P(EveryBackEnd, TurnsClockwiseAboutTheOrigin) {
    DrawItem bar = itemAt(Figure::Box, {100, 20}, {60, 10});
    bar.placement.origin = {0, 0.5};
    bar.placement.angle = 90;
    EXPECT_EQ(inkOf(render(listOf({bar}))), QRect(95, 20, 10, 60));
}

TEST_P(EveryBackEnd, BlendsLaterItemsOverEarlierOnes) {
    DrawItem glass = itemAt(Figure::Box, {100, 50}, {20, 20}, kBlue);
    glass.opacity = 0.5;
    const QImage image = render(listOf({itemAt(Figure::Box, {100, 50}, {40, 40}), glass}));
    EXPECT_LE(colorDistance(image.pixelColor(100, 50), {127, 0, 128}), 2);
}

TEST_P(EveryBackEnd, GivesRoundShapesSmoothEdges) {
    const QImage image = render(listOf({itemAt(Figure::Ellipse, {100, 50}, {120, 60})}));
    EXPECT_EQ(inkOf(image), QRect(40, 20, 120, 60));
    EXPECT_EQ(image.pixelColor(45, 25), QColor(Qt::white));
    std::set<int> shades;
    for (int x = 40; x < 100; ++x)
        shades.insert(image.pixelColor(x, 21).green());
    EXPECT_GE(shades.size(), 5U);
}

TEST_P(EveryBackEnd, ShowsNoSeamBetweenAPolygonsPieces) {
    DrawItem shape = itemAt(Figure::Polygons, {100, 50}, {80, 80});
    shape.opacity = 0.5;
    const QImage image = render(listWithResources({shape}));
    EXPECT_EQ(image.pixelColor(120, 30), QColor(Qt::white));
    for (int x = 62; x < 138; ++x)
        EXPECT_LE(colorDistance(image.pixelColor(x, 70), {255, 127, 127}), 3) << x;
}

TEST_P(EveryBackEnd, StretchesAndMirrorsImagesWithoutBleedingAtTheirEdges) {
    const QImage image = render(
        listWithResources({itemAt(Figure::Image, {100, 25}, {160, 20}), itemAt(Figure::Image, {100, 75}, {-160, 20})}));
    EXPECT_EQ(image.pixelColor(20, 25), QColor(Qt::red));
    EXPECT_EQ(image.pixelColor(179, 25), QColor(Qt::blue));
    EXPECT_EQ(image.pixelColor(20, 75), QColor(Qt::blue));
}

TEST_P(EveryBackEnd, KeepsTilesInStepAlongAFloorOfABillionPixels) {
    DrawItem floor = itemAt(Figure::TiledImage, {}, {1e9, 100});
    floor.placement.origin = {};
    floor.tileSize = {40, 40};
    DrawList list = listWithResources({floor});
    list.layers[0].scroll = {9e8 + 10, 0};
    const QImage image = render(list);
    for (int x = 0; x < 200; x += 40) {
        EXPECT_EQ(image.pixelColor(x, 50), QColor(Qt::red)) << x;
        EXPECT_EQ(image.pixelColor(x + 20, 50), QColor(Qt::blue)) << x;
    }
}

TEST_P(EveryBackEnd, ShowsNoSeamBetweenTilesAndNoLineAlongTheirOuterEdge) {
    DrawItem strip = itemAt(Figure::TiledImage, {100.2, 50}, {160, 80});
    strip.tileSize = {80, 13.3};
    const QImage image = render(listWithResources({strip}), 1.7);
    for (int y = 20; y < 150; ++y) {
        // Red over white leaves red full, and so does blue with blue.
        EXPECT_EQ(image.pixelColor(34, y).red(), 255) << y;
        EXPECT_EQ(image.pixelColor(305, y).blue(), 255) << y;
        EXPECT_EQ(image.pixelColor(60, y), QColor(Qt::red)) << y;
        EXPECT_EQ(image.pixelColor(170, y).green(), 0) << y;
    }
}

TEST_P(EveryBackEnd, FillsTheViewWithTinyTiles) {
    DrawItem wall = itemAt(Figure::TiledImage, {100, 50}, {200, 100});
    wall.tileSize = {4, 1e-9};
    const QImage image = render(listWithResources({wall}));
    EXPECT_LE(colorDistance(image.pixelColor(196, 99), Qt::red), 2);
    EXPECT_LE(colorDistance(image.pixelColor(199, 99), Qt::blue), 2);
}

TEST_P(EveryBackEnd, AlignsTextInItsBox) {
    const QRect start = inkOf(render(textList({.text = "HH"})));
    const QRect centre = inkOf(render(textList({"HH", 24, false, Alignment::Centre, Alignment::Centre})));
    const QRect end = inkOf(render(textList({"HH", 24, false, Alignment::End, Alignment::End})));
    EXPECT_NEAR(start.height(), 17, 2);
    EXPECT_LT(start.left(), 5);
    EXPECT_LT(start.top(), 10);
    EXPECT_LE((centre.center() - QPoint(100, 50)).manhattanLength(), 4);
    EXPECT_GT(end.right(), 195);
    EXPECT_GT(end.bottom(), 90);
}

TEST_P(EveryBackEnd, WrapsTextAndDoesNotClipIt) {
    const QRect ink = inkOf(render(textList({.text = "HH HH"}, {50, 10})));
    EXPECT_LT(ink.width(), 50);
    EXPECT_GT(ink.height(), 40);
    EXPECT_EQ(inkOf(render(textList({.text = "HH\nHH"}, {150, 10}))).height(), ink.height());
}

TEST_P(EveryBackEnd, CopesWithHugeTextsAndFontSizes) {
    EXPECT_GT(inkOf(render(textList({.text = std::string(5'000'000, 'H')}))).height(), 70);
    EXPECT_GT(inkOf(render(textList({"\u2588", 1e30, false, Alignment::Centre, Alignment::Centre}))).height(), 90);
    for (const double size : {0.0, -5.0, 1e-300, std::nan("")})
        EXPECT_TRUE(inkOf(render(textList({"H", size}))).isNull()) << size;
}

TEST_P(EveryBackEnd, OutlinesBodiesOverEveryLayerAtOneWidthAtAnyZoom) {
    DrawList list = listOf({});
    list.layers[0].bodies = {{.points = {{10, 10}, {50, 10}, {50, 50}, {10, 50}}, .state = BodyState::Fixed},
                             {.centre = {150, 50}, .radius = 30, .state = BodyState::Asleep}};
    list.layers.push_back({.items = {itemAt(Figure::Box, {100, 50}, {200, 100}, kWhite)}});
    for (const int zoom : {1, 4}) {
        const QImage image = render(list, zoom);
        EXPECT_EQ(inkOf(image.copy(0, 30 * zoom, 30 * zoom, 1)).width(), 2);
        EXPECT_EQ(image.pixelColor(10 * zoom, 30 * zoom), qt::color(colorOf(BodyState::Fixed)));
        EXPECT_EQ(image.pixelColor(165 * zoom, 50 * zoom), qt::color(colorOf(BodyState::Asleep)));
    }
}

TEST_P(EveryBackEnd, DrawsNothingForNumbersAndResourcesThatMakeNoSense) {
    DrawList list = listWithResources({});
    for (const double bad : {std::nan(""), HUGE_VAL, -1e300}) {
        for (const Figure figure : kFigures) {
            list.layers[0].items.push_back(itemAt(figure, {bad, 50}, {20, 20}));
            list.layers[0].items.push_back(itemAt(figure, {50, 50}, {20, bad}));
            list.layers[0].items.push_back(itemAt(figure, {50, 50}, {20, 20}));
            list.layers[0].items.back().placement.angle = std::nan("");
        }
        list.layers[0].bodies.push_back({.points = {{bad, 0}, {0, bad}, {bad, bad}}});
        list.layers[0].bodies.push_back({.centre = {50, 50}, .radius = bad});
    }
    for (const Figure figure : {Figure::Polygons, Figure::Image, Figure::Text}) {
        list.layers[0].items.push_back(itemAt(figure, {50, 50}, {20, 20}));
        list.layers[0].items.back().resource = 7;
    }
    list.layers[0].items.push_back(itemAt(Figure::Image, {50, 50}, {0, 20}));
    EXPECT_TRUE(inkOf(render(list)).isNull());
}

TEST_P(EveryBackEnd, DrawsThePartOfAnEnormousItemThatIsInSight) {
    for (const Figure figure : {Figure::Box, Figure::Ellipse, Figure::Polygons, Figure::Image}) {
        DrawItem giant = itemAt(figure, {100, 50}, {1e9, 1e9});
        giant.placement.origin = {0.3, 0.4};
        giant.placement.angle = 30;
        EXPECT_EQ(render(listWithResources({giant})).pixelColor(100, 50), QColor(Qt::red)) << static_cast<int>(figure);
    }
}

DrawList pathList(PathShape shape, double strokeWidth, float opacity = 1, LineStyle style = LineStyle::Solid) {
    DrawList list = listOf({itemAt(Figure::Path, {}, {})});
    list.layers[0].items[0].opacity = opacity;
    list.paths = {{std::make_shared<PathShape>(std::move(shape)), kBlue, strokeWidth, style}};
    return list;
}

// The lengths of the runs of ink along a row.
std::vector<int> dashesAlong(const QImage& image, int y) {
    std::vector<int> runs{0};
    for (int x = 0; x < image.width(); ++x) {
        if (colorDistance(image.pixelColor(x, y), Qt::white) > 48)
            ++runs.back();
        else if (runs.back() > 0)
            runs.push_back(0);
    }
    std::erase(runs, 0);
    return runs;
}

TEST_P(EveryBackEnd, BlendsAStrokeOnceWhereItBendsAndCrossesItselfAndRoundsItsCorners) {
    const QImage image =
        render(pathList({.strokes = {{{{20, 50}, {150, 50}, {150, 20}, {100, 20}, {100, 80}}}}}, 20, 0.5));
    EXPECT_EQ(inkOf(image).size(), QSize(150, 80));
    for (int x = 12; x < 156; ++x)
        EXPECT_LE(colorDistance(image.pixelColor(x, 50), {127, 127, 255}), 3) << x;
    EXPECT_EQ(image.pixelColor(159, 59), QColor(Qt::white));
    std::set<int> shades;
    for (int step = 0; step < 100; ++step)
        shades.insert(image.pixelColor(10 + step % 10, 40 + step / 10).red());
    EXPECT_GE(shades.size(), 6U);
}

TEST_P(EveryBackEnd, KeepsGrassWithinItsEarthAndBlendsTheTwoAsOne) {
    const Polygon hole{{90, 60}, {90, 80}, {110, 80}, {110, 60}};
    const QImage image =
        render(pathList({{{{20, 30}, {180, 30}, {180, 90}, {20, 90}}, hole}, {{{{20, 30}, {180, 30}}}}}, 20, 0.5));
    EXPECT_EQ(inkOf(image), QRect(20, 30, 160, 60));
    for (int y = 30; y < 90; ++y)
        EXPECT_LE(colorDistance(image.pixelColor(50, y), y < 40 ? QColor(127, 127, 255) : QColor(255, 127, 127)), 3)
            << y;
    EXPECT_EQ(image.pixelColor(100, 70), QColor(Qt::white));
}

TEST_P(EveryBackEnd, KeepsDashesAndDotsInStepAlongALineOfABillionPixels) {
    const PathShape line{.strokes = {{{{-1.1e9 + 10, 50.5}, {33, 50.5}, {1e9, 50.5}}}}};
    EXPECT_EQ(dashesAlong(render(pathList(line, 8, 1, LineStyle::Dotted)), 50), std::vector<int>(10, 8));
    EXPECT_EQ(dashesAlong(render(pathList(line, 8, 1, LineStyle::Dashed)), 50), (std::vector{28, 28, 28, 28, 18}));
    EXPECT_EQ(dashesAlong(render(pathList({.strokes = {{{{50, 50.5}}}}}, 8)), 50), std::vector{8});
}

TEST_P(EveryBackEnd, DrawsThePartOfAnEnormousAreaThatIsInSightAndNothingOfASenselessOne) {
    const QImage image = render(pathList({{{{-1e9, 50}, {1e9, 50}, {0, 1e9}}}}, 0));
    EXPECT_EQ(inkOf(image), QRect(0, 50, 200, 50));
    EXPECT_EQ(image.pixelColor(199, 99), QColor(Qt::red));
    for (const double bad : {std::nan(""), HUGE_VAL, -1e300}) {
        const Polygon points{{bad, 0}, {50, 50}, {0, bad}};
        EXPECT_TRUE(inkOf(render(pathList({{points}}, 5))).isNull()) << bad;
        EXPECT_TRUE(inkOf(render(pathList({{}, {{points}}}, 5, 1, LineStyle::Dotted))).isNull()) << bad;
    }
    EXPECT_TRUE(inkOf(render(listOf({itemAt(Figure::Path, {50, 50}, {20, 20})}))).isNull());
}

TEST_P(EveryBackEnd, TellsEveryStateOfABodyApartWithoutItsColor) {
    std::set<std::vector<int>> patterns;
    std::set<QRgb> colors;
    for (const BodyState state : {BodyState::Awake, BodyState::Asleep, BodyState::Fixed, BodyState::Kinematic,
                                  BodyState::Sensor, BodyState::Off}) {
        DrawList list = listOf({});
        list.layers[0].bodies = {{.points = {{10, 50.5}, {190, 50.5}, {190, 90}, {10, 90}}, .state = state}};
        patterns.insert(dashesAlong(render(list), 50));
        colors.insert(qt::color(colorOf(state)).rgb());
    }
    EXPECT_EQ(patterns.size(), 6U);
    EXPECT_EQ(colors.size(), 6U);
}

TEST_P(EveryBackEnd, MarksContactsJointsAndRaysAtOneSizeAtAnyZoom) {
    using Kind = PhysicsMark::Kind;
    const auto inkOfMark = [](const PhysicsMark& mark, double zoom) {
        DrawList list = listOf({});
        list.layers[0].marks = {mark};
        return inkOf(render(list, zoom));
    };
    for (const int zoom : {1, 3}) {
        const QRect contact = inkOfMark({Kind::Contact, {{100, 50}, {100, 49}}}, zoom);
        EXPECT_NEAR(contact.top(), 50 * zoom - 16, 1);
        EXPECT_NEAR(contact.bottom(), 50 * zoom + 2, 1);
        EXPECT_NEAR(inkOfMark({Kind::Joint, {{100, 50}, {100, 50}}}, zoom).width(), 12, 1);
        EXPECT_EQ(inkOfMark({Kind::Ray, {{20, 50}, {100, 50}}}, zoom).height(), 2);
        EXPECT_NEAR(inkOfMark({Kind::RayHit, {{20, 50}, {100, 50}}}, zoom).height(), 9, 1);
    }
}

TEST(BackEnds, AgreeOnEveryFigure) {
    DrawList list = listWithResources({});
    list.viewport = {660, 330};
    for (size_t column = 0; column < kFigures.size(); ++column) {
        for (const int row : {0, 1, 2}) {
            DrawItem item = itemAt(kFigures[column],
                                   Vec2{static_cast<double>(column), static_cast<double>(row)} * 110 + Vec2{54, 56},
                                   {row == 2 ? -80.0 : 80.0, 60}, {20, 90, 160});
            item.placement.angle = row * 25;
            item.opacity = row == 1 ? 0.6F : 1;
            list.layers[0].items.push_back(item);
        }
    }
    const Polygon ridge{{0, 0}, {60, -30}, {130, 10}, {200, -20}, {90, 40}};
    list.paths = {{std::make_shared<PathShape>(PathShape{{ridge}, {{ridge}}}), kBlue, 9},
                  {std::make_shared<PathShape>(PathShape{{}, {{ridge}}}), kBlue, 5, LineStyle::Dashed}};
    for (const std::uint32_t path : {0U, 1U})
        list.layers[0].items.insert(
            list.layers[0].items.begin() + 10,
            {Figure::Path, kRed, 0.7F, path, {.position = {80.0 + 300 * path, 100}, .angle = 20}});
    list.layers[0].bodies = {{.centre = {164, 56}, .radius = 40, .angle = 20}};

    const QImage painted = renderWith(BackEnd::Painter, list, 1.5);
    for (const BackEnd backEnd : {BackEnd::OpenGl, BackEnd::OpenGlEs}) {
        const QImage drawn = renderWith(backEnd, list, 1.5);
        ASSERT_EQ(drawn.size(), painted.size());
        // They smooth edges in different ways. One figure that was a pixel out would add some 300.
        EXPECT_LT(unlikePixels(drawn, painted), 100);
    }
}

TEST(PainterBackEnd, DrawsUnderThePaintersTransformAndLeavesThePainterAsItWas) {
    QImage image(200, 100, QImage::Format_RGB32);
    image.fill(Qt::white);
    ImageStore images;
    QPainter painter(&image);
    painter.translate(1000, 0);
    paintDrawList(painter, listOf({itemAt(Figure::Box, {-900, 50}, {20, 20})}), images);
    EXPECT_EQ(painter.transform(), QTransform::fromTranslate(1000, 0));
    painter.end();
    EXPECT_EQ(inkOf(image), QRect(90, 40, 20, 20));
}

} // namespace
} // namespace topple
