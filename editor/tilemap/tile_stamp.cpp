#include "editor/tilemap/tile_stamp.h"

namespace topple {

TileStamp::TileStamp(const TileRange& range, const std::function<Tile(TileCell)>& tileAt)
    : columns_(std::clamp(range.columns(), 1, kLongestSide)) {
    tiles_.clear();
    for (int row = 0; row < std::clamp(range.rows(), 1, kLongestSide); ++row)
        for (int column = 0; column < columns_; ++column)
            tiles_.push_back(tileAt({range.left + column, range.top + row}));
}

Tile TileStamp::at(TileCell cell) const {
    const auto wrapped = [](int at, int count) { return (at % count + count) % count; };
    const int index = wrapped(cell.row, rows()) * columns_ + wrapped(cell.column, columns_);
    return tiles_[static_cast<size_t>(index)];
}

std::set<int> TileStamp::numbers() const {
    std::set<int> numbers;
    for (const Tile tile : tiles_)
        if (!tile.isEmpty())
            numbers.insert(tile.number);
    return numbers;
}

TileRange TileStamp::around(TileCell cell) const {
    const TileCell first{cell.column - (columns_ - 1) / 2, cell.row - (rows() - 1) / 2};
    return {first.column, first.row, first.column + columns_, first.row + rows()};
}

TileStamp TileStamp::mirrored() const {
    return {{0, 0, columns_, rows()}, [this](TileCell cell) { return at({-1 - cell.column, cell.row}).mirrored(); }};
}

TileStamp TileStamp::flipped() const {
    return {{0, 0, columns_, rows()}, [this](TileCell cell) { return at({cell.column, -1 - cell.row}).flipped(); }};
}

TileStamp TileStamp::turned() const {
    return {{0, 0, rows(), columns_}, [this](TileCell cell) { return at({cell.row, -1 - cell.column}).turned(); }};
}

} // namespace topple
