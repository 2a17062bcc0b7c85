#include "base/image_size.h"
#include "player/desktop/image_store.h"
#include "player/desktop/qt_geometry.h"
#include "tests/player/back_ends.h"

namespace topple {
namespace {

const Bounds kRedHalf{{0, 0}, {16, 32}};
const Bounds kBlueHalf{{16, 0}, {32, 32}};

DrawList imageList(Figure figure, Vec2 size) {
    DrawList list = listOf({itemAt(figure, {100, 50}, size)});
    list.images = {"a.png"};
    return list;
}

int pixelsOtherThan(const QImage& image, QColor color) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            count += colorDistance(image.pixelColor(x, y), color) > 3 ? 1 : 0;
    return count;
}

TEST_P(EveryBackEnd, ShowsAPieceOfAnImageWithNothingOfItsNeighbourAtAnySize) {
    for (const char* format : {"png", "svg"}) {
        // The halves meet at an odd pixel, which every reduced version mixes.
        const ProjectFiles files{{"a.png", twoColorFile(format, {34, 34})}};
        for (const double side : {3.3, 7.0, 17.0, 90.7}) {
            DrawList list = imageList(Figure::Image, {side, side});
            list.background = kBlue;
            list.layers[0].items[0].source = {{17, 0}, {34, 17}};
            EXPECT_EQ(pixelsOtherThan(render(list, 1, files), Qt::blue), 0) << format << side;
            list.layers[0].items[0].source = {{0, 0}, {17, 17}};
            EXPECT_EQ(render(list, 1, files).pixelColor(100, 50), QColor(Qt::red)) << format << side;
        }
    }
}

// Every way of turning and mirroring a tile, over far more than the viewport.
std::vector<Patch> wallOfTiles() {
    std::vector<Patch> tiles;
    for (int row = -22; row < 28; ++row)
        for (int column = -19; column < 31; ++column)
            tiles.push_back({{{0, 8}, {16, 24}},
                             {column * 16.0 + 8, row * 16.0 + 8},
                             {row % 2 == 0 ? 16.0 : -16.0, row % 3 == 0 ? 16.0 : -16.0},
                             column % 4 * 90.0,
                             kRed});
    return tiles;
}

TEST_P(EveryBackEnd, ShowsNoSeamAndNoOverlapBetweenTilesAtAnyZoomScrollOrAngle) {
    for (const int look : {0, 1, 2}) {
        DrawList list = patchList(wallOfTiles(), look == 2 ? PatchSet::Fill::Box : PatchSet::Fill::Image);
        list.isPixelArt = look == 1;
        DrawLayer& layer = list.layers[0];
        layer.items[0].opacity = 0.5;
        for (const double zoom : {0.37, 1.0, 1.5, 2.83}) {
            for (const auto& [scroll, angle] : {std::pair{0.5, 0.0}, {3.27, 0.0}, {0.25, 90.0}, {1.1, 17.0}}) {
                layer.zoom = zoom;
                layer.scroll = {scroll, -scroll};
                layer.angle = angle;
                EXPECT_EQ(pixelsOtherThan(render(list), {255, 127, 127}), 0)
                    << "look " << look << ", zoom " << zoom << ", scroll " << scroll;
            }
        }
    }
}

TEST_P(EveryBackEnd, PlacesTurnsMirrorsAndColorsEachPatch) {
    DrawList list = patchList({{kBlueHalf, {10, 0}, {20, 20}},
                               {{}, {50, 0}, {-20, 20}},
                               {{}, {90, 0}, {20, 20}, 90},
                               {kRedHalf, {130, 0}, {20, 20}, 0, {128, 255, 255}},
                               {{{40, 0}, {50, 10}}, {160, 0}, {20, 20}},
                               {{}, {std::nan(""), 0}, {20, 20}},
                               {{}, {160, 0}, {HUGE_VAL, 20}}},
                              PatchSet::Fill::Image);
    list.layers[0].items[0].placement.position = {20, 50};
    const QImage image = render(list);
    EXPECT_EQ(inkOf(image), QRect(20, 40, 140, 20));
    EXPECT_EQ(image.pixelColor(20, 50), QColor(Qt::blue));
    EXPECT_EQ(image.pixelColor(62, 50), QColor(Qt::blue));
    EXPECT_EQ(image.pixelColor(110, 42), QColor(Qt::red));
    EXPECT_EQ(image.pixelColor(110, 58), QColor(Qt::blue));
    EXPECT_LE(colorDistance(image.pixelColor(150, 50), {128, 0, 0}), 1);
}

TEST_P(EveryBackEnd, MovesAPatternByItsOffset) {
    DrawList list = imageList(Figure::TiledImage, {200, 100});
    for (const double offset : {8.0, -24.0, 32e9 + 8}) {
        list.layers[0].items[0].tileOffset = {offset, 5};
        const QImage image = render(list);
        EXPECT_EQ(inkOf(image), QRect(0, 0, 200, 100));
        EXPECT_EQ(image.pixelColor(7, 50), QColor(Qt::blue)) << offset;
        EXPECT_EQ(image.pixelColor(8, 50), QColor(Qt::red)) << offset;
        EXPECT_EQ(image.pixelColor(24, 50), QColor(Qt::blue)) << offset;
    }
}

TEST_P(EveryBackEnd, EnlargesPixelArtWithoutSmoothing) {
    const ProjectFiles files{{"a.png", twoColorFile("png", {2, 2})}};
    for (const Figure figure : {Figure::Image, Figure::TiledImage}) {
        DrawList list = imageList(figure, {81, 41});
        list.layers[0].items[0].tileSize = {81, 41};
        EXPECT_GT(render(list, 1, files).pixelColor(95, 50).blue(), 40);
        list.isPixelArt = true;
        const QImage image = render(list, 1, files);
        EXPECT_EQ(inkOf(image), QRect(59, 29, 81, 41));
        EXPECT_EQ(pixelsOtherThan(image.copy(59, 29, 40, 41), Qt::red), 0);
        EXPECT_EQ(pixelsOtherThan(image.copy(100, 29, 40, 41), Qt::blue), 0);
    }
}

TEST_P(EveryBackEnd, KeepsADrawingSharpOnAZoomedLayer) {
    DrawList list = imageList(Figure::Image, {8, 8});
    list.layers[0].zoom = 10;
    const QImage image = render(list, 1, {{"a.png", twoColorFile("svg", {8, 8})}});
    EXPECT_EQ(image.pixelColor(98, 50), QColor(Qt::red));
    EXPECT_EQ(image.pixelColor(101, 50), QColor(Qt::blue));
}

TEST(ImageStore, GivesADrawingTheSizeThatTheEngineReads) {
    for (const std::string size : {R"(width="30pt" height="1in")", R"(viewBox="0 0 20.5 10")"}) {
        std::string drawing = R"(<svg xmlns="http://www.w3.org/2000/svg" )";
        drawing += size;
        drawing += R"(><rect width="5" height="5"/></svg>)";
        EXPECT_EQ(probeImage(drawing), qt::size(imageSizeOf(drawing).value())) << size;
    }
}

} // namespace
} // namespace topple
