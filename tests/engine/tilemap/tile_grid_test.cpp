#include "base/json.h"
#include "base/random.h"
#include "engine/objects/tilemap/tilemap_shape.h"
#include "tests/support/projects.h"

#include <gmock/gmock.h>
#include <numeric>

namespace topple {
namespace {

using testing::HasSubstr;

TileGrid gridFrom(std::string_view text) {
    return valueOf(TileGrid::fromText(text));
}

// Tile 1 is a slope, 2 a lower half, 3 a notch, and 4 is not solid.
OwnShape shapeFrom(const TileGrid& grid, Vec2 size = {1000, 1000}) {
    const TileShapes shapes{{1, {{{0, 1}, {1, 0}, {1, 1}}}},
                            {2, {{{0, 0.5}, {1, 0.5}, {1, 1}, {0, 1}}}},
                            {3, {{{0, 0}, {0.5, 0.75}, {1, 0}, {1, 1}, {0, 1}}}},
                            {4, {Polygon()}}};
    const Fields properties{{"tileSize", Vec2{8, 8}}, {"tileShapes", tileShapesData(shapes)}};
    return shapeOfTiles(grid, Tileset(properties, {}), TileLayout::of({.size = size, .origin = {0, 0}}, {8, 8}));
}

std::vector<double> areasOf(const std::vector<Polygon>& polygons) {
    std::vector<double> areas;
    areas.reserve(polygons.size());
    for (const Polygon& polygon : polygons)
        areas.push_back(signedArea(polygon));
    return areas;
}

int below(Random& random, int limit) {
    return static_cast<int>(random.index(static_cast<size_t>(limit)));
}

TEST(TileGrid, IsWrittenInOneFormWhateverWayItWasRead) {
    EXPECT_EQ(gridFrom("1,1, 1 -1 . 2hr 2hr 0x7 . ;;3v;.;").text(), "3x1 2x. 2x2hr\n\n3v");
}

TEST(TileGrid, SaysWhatIsWrongWithAText) {
    for (const char* text : {"a", "1x", "x1", "2x3x4", "1rh", "-2", "1.5", "1000000", "99999999999999x1"})
        EXPECT_THAT(errorOf(TileGrid::fromText(text)), HasSubstr("is not a tile")) << text;
    EXPECT_THAT(errorOf(TileGrid::fromText("2000x. 1")), HasSubstr("at most 2000"));
    EXPECT_THAT(errorOf(TileGrid::fromText(std::string(2000, ';').append("1"))), HasSubstr("at most 2000"));
}

TEST(TileGrid, AgreesWithAPlainArrayAfterAnyFills) {
    constexpr int kSide = 12;
    Random random(1);
    TileGrid grid;
    std::map<TileCell, Tile> plain;
    for (int round = 0; round < 300; ++round) {
        const TileCell first{below(random, kSide), below(random, kSide)};
        const TileRange range{first.column, first.row, first.column + below(random, 5), first.row + below(random, 3)};
        const Tile tile{below(random, 3) - 1};
        grid.fill(range, tile);
        for (int index = 0; index < 4 * kSide * kSide; ++index) {
            const TileCell cell{index % (2 * kSide), index / (2 * kSide)};
            if (range.contains(cell))
                plain[cell] = tile;
            ASSERT_EQ(grid.at(cell), plain[cell]);
        }
        ASSERT_EQ(gridFrom(grid.text()), grid);
    }
}

TEST(TileGrid, TurningAndMirroringActOnHowATileLooksNow) {
    const Vec2 spot{0.25, 0.125};
    for (unsigned orientation = 0; orientation < Tile::kOrientations; ++orientation) {
        const Tile tile{0, orientation};
        const Vec2 now = tile.oriented(spot);
        EXPECT_EQ(tile.mirrored().oriented(spot), (Vec2{1 - now.x, now.y}));
        EXPECT_EQ(tile.flipped().oriented(spot), (Vec2{now.x, 1 - now.y}));
        EXPECT_EQ(tile.turned().oriented(spot), (Vec2{1 - now.y, now.x}));
    }
}

TEST(TileShapes, KeepUnknownKeysAndRefuseWhatIsNoShape) {
    const auto normalized = [](const char* json) {
        const Data data = valueOf(parseJson(json));
        return tryReading([&] { return jsonLine(normalizedTileShapes({data, {}})); });
    };
    EXPECT_EQ(valueOf(normalized(R"([{"tile": 7, "points": []}, {"tile": 2}, {"tile": 1, "sound": "x"}])")),
              R"([{"tile": 1, "sound": "x"}, {"tile": 7, "solid": false}])");
    EXPECT_THAT(errorOf(normalized(R"([{"tile": 1, "points": [[0, 0], [2, 0], [0, 1]]}])")), HasSubstr("between"));
    EXPECT_THAT(errorOf(normalized(R"([{"tile": 1}, {"tile": 1}])")), HasSubstr("two shapes"));
    EXPECT_THAT(errorOf(normalized(R"([{"solid": false}])")), HasSubstr("number of a tile"));
}

TEST(TilemapShape, ABlockOfDifferentTilesIsOneBox) {
    const OwnShape shape = shapeFrom(gridFrom("0 5 6h 4; 7 2x0"));
    const Polygon box{{0, 0}, {24, 0}, {24, 16}, {0, 16}};
    EXPECT_EQ(shape.boundaries, std::vector<Polygon>{box});
    EXPECT_EQ(shape.pieces, std::vector<Polygon>{box});
}

TEST(TilemapShape, ASlopeOfSeveralTilesIsOneEdge) {
    const Polygon triangle{{24, 0}, {24, 24}, {0, 24}};
    EXPECT_EQ(shapeFrom(gridFrom("2x. 1; . 1 0; 1 2x0")).boundaries, std::vector<Polygon>{triangle});
}

TEST(TilemapShape, HolesRunTheOtherWayAndTilesThatTouchAtACornerStayApart) {
    EXPECT_THAT(areasOf(shapeFrom(gridFrom("3x0; 0 . 0; 3x0")).boundaries), testing::ElementsAre(576, -64));
    EXPECT_THAT(areasOf(shapeFrom(gridFrom("0 . 0; . 0")).boundaries), testing::ElementsAre(64, 64, 64));
}

TEST(TilemapShape, ItsLoopsHoldJustWhatItsPiecesCoverInAnyMap) {
    const auto total = [](const std::vector<double>& areas) {
        return std::accumulate(areas.begin(), areas.end(), 0.0);
    };
    Random random(2);
    for (int round = 0; round < 100; ++round) {
        TileGrid grid;
        double area = 0;
        for (int index = 0; index < 64; ++index) {
            const Tile tile{below(random, 5), static_cast<unsigned>(below(random, 8))};
            grid.fill(TileRange::of({index % 8, index / 8}), tile);
            area += std::array{64, 32, 32, 40, 0}.at(static_cast<size_t>(tile.number));
        }
        const OwnShape shape = shapeFrom(grid, {round % 2 == 0 ? 64.0 : -64.0, 64});
        ASSERT_EQ(total(areasOf(shape.pieces)), area) << grid.text();
        // Each notch that is made blunt adds at most half a square pixel.
        ASSERT_THAT(total(areasOf(shape.boundaries)) - area, testing::AllOf(testing::Ge(-1e-9), testing::Le(12)))
            << grid.text();
    }
}

TEST(TileGrid, AnEmptyCellOfATableKeepsItsColumn) {
    EXPECT_EQ(gridFrom(",1,2\r\n3, ,4,\r\n").text(), ". 1 2\n3 . 4");
    EXPECT_EQ(gridFrom(";1;2\n3;;4\n").text(), ". 1 2\n3 . 4");
}

} // namespace
} // namespace topple
