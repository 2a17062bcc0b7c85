#include "engine/objects/tilemap/tilemap.h"

namespace topple {
namespace {

Parameter<double> columnParameter() {
    return parameter::number("column", TR("Tilemap", "Column"));
}

Parameter<double> rowParameter() {
    return parameter::number("row", TR("Tilemap", "Row"));
}

// In the order of Tile::orientation.
Parameter<size_t> orientationParameter() {
    return parameter::choice("orientation", TR("Tilemap", "Orientation"),
                             {{"normal", TR("Tilemap", "normal")},
                              {"mirrored", TR("Tilemap", "mirrored left to right")},
                              {"flipped", TR("Tilemap", "flipped top to bottom")},
                              {"turned-180", TR("Tilemap", "turned halfway round")},
                              {"turned-90", TR("Tilemap", "turned right")},
                              {"mirrored-turned", TR("Tilemap", "mirrored, then turned right")},
                              {"flipped-turned", TR("Tilemap", "flipped, then turned right")},
                              {"turned-270", TR("Tilemap", "turned left")}});
}

// Empty for a number that no tile can have.
Tile tileNumbered(double number, size_t orientation) {
    if (!(number >= 0 && number < kLastTileNumber + 1))
        return {};
    return {static_cast<int>(number), static_cast<unsigned>(orientation % Tile::kOrientations)};
}

TileRange rangeFrom(Vec2 first, Vec2 count) {
    const TileCell cell = cellHolding(first);
    const TileCell size = cellHolding(count);
    return {cell.column, cell.row, cell.column + size.column, cell.row + size.row};
}

void declareSingleTileActions(KindBuilder& kind, const TilemapFields& fields) {
    const auto tile = parameter::number("tile", TR("Tilemap", "Tile number"));
    kind.action(
        {"set-tile", TR("Tilemap", "Set tile"), TR("Tilemap", "Set the tile at column {column}, row {row} to {tile}"),
         TR("Tilemap",
            "Columns, rows and tiles all count from 0. Tile -1 erases. A cell outside the map is left alone.")},
        Parameters(columnParameter(), rowParameter(), tile, parameter::extra(orientationParameter())),
        [fields](Runtime& runtime, Instance self, double column, double row, double number, size_t orientation) {
            Tilemap(self, fields).fill(runtime, rangeFrom({column, row}, {1, 1}), tileNumbered(number, orientation));
        });
    kind.action({"erase-tile", TR("Tilemap", "Erase tile"),
                 TR("Tilemap", "Erase the tile at column {column}, row {row}"),
                 TR("Tilemap", "Leaves the cell empty. Columns and rows count from 0.")},
                Parameters(columnParameter(), rowParameter()),
                [fields](Runtime& runtime, Instance self, double column, double row) {
                    Tilemap(self, fields).fill(runtime, rangeFrom({column, row}, {1, 1}), {});
                });
    kind.action({"set-tile-at-position", TR("Tilemap", "Set tile at position"),
                 TR("Tilemap", "Set the tile under ({x}, {y}) to {tile}"),
                 TR("Tilemap", "Changes the tile under a point of the layout, such as the mouse. Tile -1 erases.")},
                Parameters(parameter::x(), parameter::y(), tile, parameter::extra(orientationParameter())),
                [fields](Runtime& runtime, Instance self, double x, double y, double number, size_t orientation) {
                    const Tilemap map(self, fields);
                    map.fill(runtime, rangeFrom(map.placed().toCells({x, y}), {1, 1}),
                             tileNumbered(number, orientation));
                });
    kind.action({"erase-tile-at-position", TR("Tilemap", "Erase tile at position"),
                 TR("Tilemap", "Erase the tile under ({x}, {y})"),
                 TR("Tilemap", "Empties the cell under a point of the layout, such as where a shot landed.")},
                Parameters(parameter::x(), parameter::y()),
                [fields](Runtime& runtime, Instance self, double x, double y) {
                    const Tilemap map(self, fields);
                    map.fill(runtime, rangeFrom(map.placed().toCells({x, y}), {1, 1}), {});
                });
    kind.action({"set-tile-orientation", TR("Tilemap", "Flip or turn tile"),
                 TR("Tilemap", "Make the tile at column {column}, row {row} {orientation}"),
                 TR("Tilemap", "Keeps the tile, and sets which way round it lies. Its collision shape follows.")},
                Parameters(columnParameter(), rowParameter(), orientationParameter()),
                [fields](Runtime& runtime, Instance self, double column, double row, size_t orientation) {
                    const Tilemap map(self, fields);
                    const TileCell cell = cellHolding({column, row});
                    map.fill(runtime, TileRange::of(cell), tileNumbered(map.at(cell).number, orientation));
                });
}

void declareTileAreaActions(KindBuilder& kind, const TilemapFields& fields) {
    const auto tile = parameter::number("tile", TR("Tilemap", "Tile number"));
    const auto columns = parameter::number("columns", TR("Tilemap", "Columns across"), "1");
    const auto rows = parameter::number("rows", TR("Tilemap", "Rows down"), "1");
    kind.action(
        {"set-tile-range", TR("Tilemap", "Set a rectangle of tiles"),
         TR("Tilemap", "Set {columns} by {rows} tiles from column {column}, row {row} to {tile}"),
         TR("Tilemap", "Fills a rectangle with one tile, from its top left cell.")},
        Parameters(columnParameter(), rowParameter(), columns, rows, tile, parameter::extra(orientationParameter())),
        [fields](Runtime& runtime, Instance self, double column, double row, double across, double down, double number,
                 size_t orientation) {
            Tilemap(self, fields)
                .fill(runtime, rangeFrom({column, row}, {across, down}), tileNumbered(number, orientation));
        });
    kind.action({"erase-tile-range", TR("Tilemap", "Erase a rectangle of tiles"),
                 TR("Tilemap", "Erase {columns} by {rows} tiles from column {column}, row {row}"),
                 TR("Tilemap", "Empties a rectangle, from its top left cell.")},
                Parameters(columnParameter(), rowParameter(), columns, rows),
                [fields](Runtime& runtime, Instance self, double column, double row, double across, double down) {
                    Tilemap(self, fields).fill(runtime, rangeFrom({column, row}, {across, down}), {});
                });
    kind.action(
        {"flood-fill", TR("Tilemap", "Fill an area"),
         TR("Tilemap", "Fill the area at column {column}, row {row} with {tile}"),
         TR("Tilemap", "Replaces that tile and all the equal ones that it is joined to, as a paint bucket does.")},
        Parameters(columnParameter(), rowParameter(), tile),
        [fields](Runtime& runtime, Instance self, double column, double row, double number) {
            Tilemap(self, fields).flood(runtime, cellHolding({column, row}), tileNumbered(number, 0));
        });
    kind.action({"erase-all", TR("Tilemap", "Erase all tiles"), TR("Tilemap", "Erase all tiles"),
                 TR("Tilemap", "Empties the whole map.")},
                Parameters(),
                [fields](Runtime& runtime, Instance self) { Tilemap(self, fields).replaceAll(runtime, {}); });
    kind.action(
        {"load-text", TR("Tilemap", "Load tiles from text"), TR("Tilemap", "Load tiles from {text}"),
         TR("Tilemap",
            "Replaces all tiles with those of a text such as AsText gives, and grows to hold them. “0 . 3x5; 2” is "
            "tile 0, a gap and three of tile 5, and then tile 2 in the next row.")},
        Parameters(parameter::text("text", TR("Tilemap", "Text"))),
        [fields](Runtime& runtime, Instance self, const std::string& text) {
            runtime.spend(3 * text.size());
            if (Result<TileGrid> tiles = TileGrid::fromText(text))
                Tilemap(self, fields).replaceAll(runtime, std::move(*tiles));
            else
                runtime.warn(TR("Tilemap", "The tiles were not loaded. {0}"), tiles.error().cause);
        });
}

void declareTileReading(KindBuilder& kind, const TilemapFields& fields) {
    const auto tileAt = [fields](Instance self, double column, double row) {
        return Tilemap(self, fields).at(cellHolding({column, row})).number;
    };
    kind.expression("TileAt", TR("Tilemap", "The number of the tile in a cell, or -1 if there is none."), tileAt,
                    TR("Tilemap", "Column"), TR("Tilemap", "Row"));
    kind.expression(
        "TileAtPosition", TR("Tilemap", "The number of the tile under a point of the layout, or -1 if there is none."),
        [fields](Instance self, double x, double y) {
            const Tilemap map(self, fields);
            return map.at(cellHolding(map.placed().toCells({x, y}))).number;
        },
        TR("Parameters", "X"), TR("Parameters", "Y"));
    kind.expression(
        "CountTiles", TR("Tilemap", "How many cells hold the tile with this number."),
        [fields](InstanceInGame self, double number) {
            const Tilemap map(self, fields);
            self.runtime.spend(map.grid().weight());
            int count = 0;
            map.grid().forEachRun(map.cells(), [&](const TileRun& run, int /*row*/) {
                count += run.tile.number == number ? run.to - run.from : 0;
            });
            return count;
        },
        TR("Tilemap", "Tile number"));
    kind.expression("AsText",
                    TR("Tilemap", "All of its tiles as a text, a line for each row, to store or to load again."),
                    [fields](InstanceInGame self) {
                        const Tilemap map(self, fields);
                        self.runtime.spend(10 * map.grid().weight());
                        std::string text = map.grid().part(map.cells()).text();
                        self.runtime.spendOnText(text.size());
                        return text;
                    });
    kind.custom(InstructionRole::Test,
                {"compare-tile-at", TR("Tilemap", "Compare tile"),
                 TR("Tilemap", "The tile at column {column}, row {row} is {op} {value}"),
                 TR("Tilemap", "Tests the number of the tile in a cell. An empty cell has -1.")},
                Parameters(columnParameter(), rowParameter(), parameter::comparison(),
                           parameter::number("value", TR("Tilemap", "Tile number"))),
                [tileAt](const InstructionBinding& binding) {
                    const Operand tile =
                        functionNode(tileAt, {binding.arguments[0].value, binding.arguments[1].value}, binding.self);
                    return filterStep(binding.self.type, compared(tile, binding.number(2), binding.arguments[3].value),
                                      binding.isInverted);
                });
    kind.condition({"has-tile-at", TR("Tilemap", "Has a tile"),
                    TR("Tilemap", "Has a tile at column {column}, row {row}"),
                    TR("Tilemap", "True if the cell is not empty, whether or not its tile is solid.")},
                   Parameters(columnParameter(), rowParameter()),
                   [tileAt](Instance self, double column, double row) { return tileAt(self, column, row) >= 0; });
    kind.condition({"has-tile-orientation", TR("Tilemap", "Tile is flipped or turned"),
                    TR("Tilemap", "The tile at column {column}, row {row} is {orientation}"),
                    TR("Tilemap", "True if the cell has a tile that lies this way round.")},
                   Parameters(columnParameter(), rowParameter(), orientationParameter()),
                   [fields](Instance self, double column, double row, size_t orientation) {
                       const Tile tile = Tilemap(self, fields).at(cellHolding({column, row}));
                       return !tile.isEmpty() && tile.orientation == orientation;
                   });
}

using TileConversion = Vec2 (*)(const PlacedTiles& tiles, Vec2 given);

Vec2 positionToTile(const PlacedTiles& tiles, Vec2 point) {
    const Vec2 place = tiles.toCells(point);
    return {std::floor(place.x), std::floor(place.y)};
}

Vec2 tileToPosition(const PlacedTiles& tiles, Vec2 cell) {
    return tiles.toLayout(cell + Vec2{0.5, 0.5});
}

Vec2 snappedToTile(const PlacedTiles& tiles, Vec2 point) {
    return tileToPosition(tiles, positionToTile(tiles, point));
}

// With one number, and with both, which a map that is turned needs.
void declareTileConversion(KindBuilder& kind, const TilemapFields& fields, const char* name, Phrase help,
                           TileConversion convert, double Vec2::* axis) {
    const bool takesCell = convert == tileToPosition;
    const Phrase across = takesCell ? TR("Tilemap", "Column") : TR("Parameters", "X");
    const Phrase down = takesCell ? TR("Tilemap", "Row") : TR("Parameters", "Y");
    const auto ofBoth = [=](Instance self, double x, double y) {
        return convert(Tilemap(self, fields).placed(), {x, y}).*axis;
    };
    const auto ofOne = [=](Instance self, double at) {
        Vec2 given = takesCell ? Vec2() : self.position();
        given.*axis = at;
        return ofBoth(self, given.x, given.y);
    };
    kind.expression(name, help, ofOne, axis == &Vec2::x ? across : down);
    kind.expression(name, help, ofBoth, across, down);
}

void declareTileMeasures(KindBuilder& kind, const TilemapFields& fields) {
    declareTileConversion(
        kind, fields, "PositionToTileX",
        TR("Tilemap", "The column at a place in the layout. If the map is turned, give both X and Y."), positionToTile,
        &Vec2::x);
    declareTileConversion(kind, fields, "PositionToTileY",
                          TR("Tilemap", "The row at a place in the layout. If the map is turned, give both X and Y."),
                          positionToTile, &Vec2::y);
    declareTileConversion(
        kind, fields, "TileToPositionX",
        TR("Tilemap", "The X of the middle of a column. If the map is turned, give both column and row."),
        tileToPosition, &Vec2::x);
    declareTileConversion(
        kind, fields, "TileToPositionY",
        TR("Tilemap", "The Y of the middle of a row. If the map is turned, give both column and row."), tileToPosition,
        &Vec2::y);
    declareTileConversion(
        kind, fields, "SnapX",
        TR("Tilemap", "The X of the middle of the cell at a place. If the map is turned, give both X and Y."),
        snappedToTile, &Vec2::x);
    declareTileConversion(
        kind, fields, "SnapY",
        TR("Tilemap", "The Y of the middle of the cell at a place. If the map is turned, give both X and Y."),
        snappedToTile, &Vec2::y);
    kind.expression("Columns", TR("Tilemap", "How many tiles wide the map is."),
                    [fields](Instance self) { return Tilemap(self, fields).cells().columns(); });
    kind.expression("Rows", TR("Tilemap", "How many tiles high the map is."),
                    [fields](Instance self) { return Tilemap(self, fields).cells().rows(); });
    kind.expression("TileWidth", TR("Tilemap", "The width of one tile, in pixels."),
                    [fields](Instance self) { return Tilemap(self, fields).tileset().tileSize().x; });
    kind.expression("TileHeight", TR("Tilemap", "The height of one tile, in pixels."),
                    [fields](Instance self) { return Tilemap(self, fields).tileset().tileSize().y; });
}

} // namespace

void declareTilemapInstructions(KindBuilder& kind, const TilemapFields& fields) {
    kind.category(TR("Tilemap", "Tiles"));
    declareSingleTileActions(kind, fields);
    declareTileAreaActions(kind, fields);
    declareTileReading(kind, fields);
    declareTileMeasures(kind, fields);
}

} // namespace topple
