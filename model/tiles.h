#pragma once

#include "base/field_reader.h"

#include <span>

namespace topple {

// The most columns, and the most rows, of one map.
inline constexpr int kMaxTilesAcross = 2000;
inline constexpr int kLastTileNumber = 999'999;

struct Tile {
    // The bits of `orientation`, in the order in which they are applied. The turn is a quarter, clockwise.
    static constexpr unsigned kMirrored = 1;
    static constexpr unsigned kFlipped = 2;
    static constexpr unsigned kTurned = 4;
    static constexpr unsigned kOrientations = 8;

    int number = -1; // From 0 at the top left of the tileset, row by row.
    unsigned orientation = 0;

    bool isEmpty() const { return number < 0; }
    bool has(unsigned bit) const { return (orientation & bit) != 0; }
    // These three change it from how it looks now.
    Tile mirrored() const { return {number, orientation ^ (has(kTurned) ? kFlipped : kMirrored)}; }
    Tile flipped() const { return {number, orientation ^ (has(kTurned) ? kMirrored : kFlipped)}; }
    Tile turned() const { return {number, orientation ^ (has(kTurned) ? kTurned | kMirrored | kFlipped : kTurned)}; }
    // Where a point of its picture ends up in its cell, both as fractions.
    Vec2 oriented(Vec2 fraction) const;

    bool operator==(const Tile&) const = default;
};

struct TileCell {
    int column = 0;
    int row = 0;

    auto operator<=>(const TileCell&) const = default;
};

// Cells from `left` and `top` up to, but without, `right` and `bottom`.
struct TileRange {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static TileRange of(TileCell cell) { return {cell.column, cell.row, cell.column + 1, cell.row + 1}; }
    int columns() const { return right - left; }
    int rows() const { return bottom - top; }
    bool isEmpty() const { return right <= left || bottom <= top; }
    bool contains(TileCell cell) const { return !of(cell).within(*this).isEmpty(); }
    TileRange within(const TileRange& other) const;
    // The smallest that holds both.
    TileRange joined(const TileRange& other) const;

    bool operator==(const TileRange&) const = default;
};

inline constexpr TileRange kLargestTileMap{0, 0, kMaxTilesAcross, kMaxTilesAcross};

// Equal tiles side by side, from the column `from` up to, but without, `to`.
struct TileRun {
    int from = 0;
    int to = 0;
    Tile tile;

    bool operator==(const TileRun&) const = default;
};

// The tiles of one map. It keeps runs, so that a large plain area costs as little as one tile for each of its rows.
class TileGrid {
public:
    // A list with a text for each row, such as "3x. 0 12x1 0h". Throws MalformedData.
    static TileGrid read(const Located& rows);
    // The same rows, with a line break or a semicolon between them.
    static Result<TileGrid> fromText(std::string_view text);
    Data data() const;
    std::string text() const;

    Tile at(TileCell cell) const { return runAt(cell).tile; }
    // The whole run that holds the cell, or the whole gap.
    TileRun runAt(TileCell cell) const;
    // Visits each run in the range, cut to fit it, with its row. Empty cells are in no run.
    template <class Visit>
    void forEachRun(const TileRange& range, Visit visit) const {
        for (int row = std::max(range.top, 0); row < std::min(range.bottom, rowCount()); ++row)
            for (const TileRun& run : runsBetween(row, range.left, range.right))
                visit(TileRun{std::max(run.from, range.left), std::min(run.to, range.right), run.tile}, row);
    }
    // From the first cell to the last column and row that hold a tile.
    TileRange extent() const;
    // Its rows and runs together, which its memory and the work on it grow with.
    size_t weight() const { return rows_.size() + runCount_; }

    // What lies beyond the largest map is left out.
    void fill(const TileRange& range, Tile tile);
    // Replaces the tile at `start`, and the equal ones that it is joined to side by side. Gives the cells around them.
    TileRange flood(TileCell start, Tile tile, const TileRange& limits);
    // Only the tiles in the range, with its top left cell as the first.
    TileGrid part(const TileRange& range) const;

    bool operator==(const TileGrid&) const = default;

private:
    int rowCount() const { return static_cast<int>(rows_.size()); }
    std::span<const TileRun> runsBetween(int row, int left, int right) const;
    void fillRow(std::vector<TileRun>& runs, TileRun run);
    void readRow(std::string_view text, int row, const Located& place);
    std::string rowText(int row) const;

    std::vector<std::vector<TileRun>> rows_; // The last is not empty.
    size_t runCount_ = 0;
};

// For PropertyKind::Tiles.
Data normalizedTiles(const Located& value);
// Empty if it is not valid.
TileGrid tileGridOf(const Data& value);

} // namespace topple
