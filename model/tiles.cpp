#include "model/tiles.h"

#include <array>

namespace topple {

Vec2 Tile::oriented(Vec2 fraction) const {
    const Vec2 point{has(kMirrored) ? 1 - fraction.x : fraction.x, has(kFlipped) ? 1 - fraction.y : fraction.y};
    return has(kTurned) ? Vec2{1 - point.y, point.x} : point;
}

TileRange TileRange::within(const TileRange& other) const {
    const TileRange shared{std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                           std::min(bottom, other.bottom)};
    return shared.isEmpty() ? TileRange() : shared;
}

TileRange TileRange::joined(const TileRange& other) const {
    if (isEmpty() || other.isEmpty())
        return isEmpty() ? other : *this;
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
}

TileRun TileGrid::runAt(TileCell cell) const {
    if (cell.row < 0 || cell.row >= rowCount())
        return {0, kMaxTilesAcross};
    const std::vector<TileRun>& runs = rows_[static_cast<size_t>(cell.row)];
    const auto next =
        std::partition_point(runs.begin(), runs.end(), [&](const TileRun& run) { return run.to <= cell.column; });
    if (next != runs.end() && next->from <= cell.column)
        return *next;
    return {next == runs.begin() ? 0 : std::prev(next)->to, next == runs.end() ? kMaxTilesAcross : next->from};
}

TileRange TileGrid::extent() const {
    TileRange extent{0, 0, 0, rowCount()};
    for (const std::vector<TileRun>& runs : rows_)
        if (!runs.empty())
            extent.right = std::max(extent.right, runs.back().to);
    return extent;
}

void TileGrid::fill(const TileRange& range, Tile tile) {
    const TileRange cells = range.within(kLargestTileMap);
    if (!tile.isEmpty() && cells.bottom > rowCount())
        rows_.resize(static_cast<size_t>(cells.bottom));
    for (int row = cells.top; row < std::min(cells.bottom, rowCount()); ++row)
        fillRow(rows_[static_cast<size_t>(row)], {cells.left, cells.right, tile});
    while (!rows_.empty() && rows_.back().empty())
        rows_.pop_back();
}

TileRange TileGrid::flood(TileCell start, Tile tile, const TileRange& limits) {
    const TileRange area = limits.within(kLargestTileMap);
    const Tile replaced = at(start);
    if (!area.contains(start) || replaced == tile || (replaced.isEmpty() && tile.isEmpty()))
        return {};
    TileRange changed;
    for (std::vector<TileCell> seeds{start}; !seeds.empty();) {
        const TileCell seed = seeds.back();
        seeds.pop_back();
        const TileRun run = runAt(seed);
        if (run.tile != replaced)
            continue;
        const TileRange strip = TileRange{run.from, seed.row, run.to, seed.row + 1}.within(area);
        fill(strip, tile);
        changed = changed.joined(strip);
        for (const int row : {seed.row - 1, seed.row + 1})
            for (TileCell cell{strip.left, row}; cell.column < strip.right && area.contains(cell);
                 cell.column = runAt(cell).to)
                seeds.push_back(cell);
    }
    return changed;
}

TileGrid TileGrid::part(const TileRange& range) const {
    TileGrid part;
    forEachRun(range, [&](const TileRun& run, int row) {
        part.fill({run.from - range.left, row - range.top, run.to - range.left, row - range.top + 1}, run.tile);
    });
    return part;
}

std::span<const TileRun> TileGrid::runsBetween(int row, int left, int right) const {
    if (right <= left)
        return {};
    const std::vector<TileRun>& runs = rows_[static_cast<size_t>(row)];
    const TileRun* end = runs.data() + runs.size();
    const TileRun* first = std::partition_point(runs.data(), end, [&](const TileRun& run) { return run.to <= left; });
    return {first, std::partition_point(first, end, [&](const TileRun& run) { return run.from < right; })};
}

void TileGrid::fillRow(std::vector<TileRun>& runs, TileRun run) {
    // The runs that it covers or touches.
    const auto first =
        std::partition_point(runs.begin(), runs.end(), [&](const TileRun& each) { return each.to < run.from; });
    const auto last = std::partition_point(first, runs.end(), [&](const TileRun& each) { return each.from <= run.to; });
    TileRun before;
    TileRun after;
    if (first != last) {
        before = {first->from, run.from, first->tile};
        after = {run.to, std::prev(last)->to, std::prev(last)->tile};
    }
    std::array<TileRun, 3> replacement;
    size_t count = 0;
    for (const TileRun& each : {before, run, after}) {
        if (each.to <= each.from || each.tile.isEmpty())
            continue;
        if (count > 0 && replacement[count - 1].tile == each.tile && replacement[count - 1].to == each.from)
            replacement[count - 1].to = each.to;
        else
            replacement[count++] = each;
    }
    runCount_ = runCount_ + count - static_cast<size_t>(last - first);
    runs.insert(runs.erase(first, last), replacement.data(), replacement.data() + count);
}

} // namespace topple
