#include "engine/world/broad_phase.h"

#include <utility>

namespace topple {

namespace {

bool isEmptyBox(const Bounds& box) {
    return box.min.x > box.max.x;
}

} // namespace

void BroadPhase::index(size_t expectedQueries, Vec2 querySize) {
    constexpr size_t kTooFewForGrid = 8;
    constexpr int kMostCellsForOneBox = 36;
    constexpr double kRoundingRoom = 1.01;
    side_ = 0;
    oversized_.clear();
    if (std::min(boxes.size(), expectedQueries) <= kTooFewForGrid)
        return;
    Bounds extent;
    for (const Bounds& box : boxes)
        if (!isEmptyBox(box))
            extent.include(box.min);
    side_ = static_cast<int>(3 * std::sqrt(static_cast<double>(boxes.size())));
    corner_ = extent.min;
    querySize_ = querySize;
    // Cells smaller than a typical box would only multiply the entries.
    const Vec2 typical = boxes[boxes.size() / 2].size() + querySize;
    const Vec2 cellSize = extent.size() / side_;
    cellsPerPixel_ = {1 / std::max({cellSize.x, typical.x, 1.0}), 1 / std::max({cellSize.y, typical.y, 1.0})};

    heads_.assign(indexOf({0, side_}), 0);
    entries_.assign(1, {});
    for (std::uint32_t index = 0; index < boxes.size(); ++index) {
        if (isEmptyBox(boxes[index]))
            continue;
        // In every cell where the top left corner of a query that touches it can lie.
        const Cell from = cellOf(boxes[index].min - querySize * kRoundingRoom);
        const Cell to = cellOf(boxes[index].max);
        if ((to.x - from.x + 1) * (to.y - from.y + 1) > kMostCellsForOneBox) {
            oversized_.push_back(index);
            continue;
        }
        for (int y = from.y; y <= to.y; ++y)
            for (int x = from.x; x <= to.x; ++x)
                entries_.push_back(
                    {index, std::exchange(heads_[indexOf({x, y})], static_cast<std::uint32_t>(entries_.size()))});
    }
}

const std::vector<std::uint32_t>& BroadPhase::touching(const Bounds& query) {
    found_.clear();
    const auto test = [&](std::uint32_t index) {
        if (boxes[index].touches(query))
            found_.push_back(index);
    };
    if (side_ == 0) {
        for (std::uint32_t index = 0; index < boxes.size(); ++index)
            test(index);
        return found_;
    }
    std::for_each(oversized_.begin(), oversized_.end(), test);
    const Cell from = cellOf(query.min);
    const Cell to = fitsOneCell(query) ? from : cellOf(query.max);
    for (int y = from.y; y <= to.y; ++y)
        for (int x = from.x; x <= to.x; ++x)
            for (std::uint32_t entry = heads_[indexOf({x, y})]; entry != 0; entry = entries_[entry].next)
                test(entries_[entry].box);
    if (found_.size() > 1) {
        std::sort(found_.begin(), found_.end());
        found_.erase(std::unique(found_.begin(), found_.end()), found_.end());
    }
    return found_;
}

// The largest, unless that stands out.
Vec2 BroadPhase::usualSizeOf(const std::vector<Bounds>& all) {
    constexpr double kMostOverTypical = 3;
    Vec2 largest;
    for (const Bounds& box : all)
        largest = {std::max(largest.x, box.size().x), std::max(largest.y, box.size().y)};
    const Vec2 limit = all.empty() ? Vec2{} : all[all.size() / 2].size() * kMostOverTypical;
    return {std::max(0.0, std::min(largest.x, limit.x)), std::max(0.0, std::min(largest.y, limit.y))};
}

const std::vector<std::uint32_t>& BroadPhase::queriesNearAnything(const std::vector<Bounds>& queries) {
    nearQueries_.resize(queries.size());
    size_t count = 0;
    // With no branch on the cell, because which are empty is seldom predictable.
    for (std::uint32_t query = 0; query < queries.size(); ++query) {
        nearQueries_[count] = query;
        if (isEmptyBox(queries[query]))
            continue;
        count +=
            oversized_.empty() && fitsOneCell(queries[query]) ? std::min(heads_[cellAt(queries[query].min)], 1U) : 1U;
    }
    nearQueries_.resize(count);
    return nearQueries_;
}

} // namespace topple
