#pragma once

#include "base/geometry.h"

#include <cstdint>
#include <vector>

namespace topple {

// Finds the boxes that touch a given one without looking at them all: a uniform grid, sized to its contents.
class BroadPhase {
public:
    // Fill these, and then call `index`.
    std::vector<Bounds> boxes;

    // A query that is no larger than `querySize` will need to look into one cell only.
    void index(size_t expectedQueries, Vec2 querySize = {});
    // Indices into `boxes`, ascending. Good until the next call.
    const std::vector<std::uint32_t>& touching(const Bounds& query);

    // Indexes the boxes, and calls `visit(query, box)` with the indices of each two that touch.
    template <class Visit>
    void forEachPair(const std::vector<Bounds>& queries, Visit visit) {
        index(queries.size(), usualSizeOf(queries));
        for (const std::uint32_t query : queriesNearAnything(queries)) {
            const Bounds& area = queries[query];
            if (!fitsOneCell(area) || !oversized_.empty()) {
                for (const std::uint32_t box : touching(area))
                    visit(query, box);
                continue;
            }
            for (std::uint32_t entry = heads_[cellAt(area.min)]; entry != 0; entry = entries_[entry].next)
                if (boxes[entries_[entry].box].touches(area))
                    visit(query, entries_[entry].box);
        }
    }

private:
    struct Cell {
        int x;
        int y;
    };
    struct Entry {
        std::uint32_t box;
        std::uint32_t next; // 0 ends a list.
    };

    Cell cellOf(Vec2 point) const {
        // Written so that a NaN, from a box too large to measure, lands in the first cell.
        const auto along = [last = side_ - 1.0](double at) {
            return static_cast<int>(std::min(last, std::max(0.0, at)));
        };
        const Vec2 at = scaled(point - corner_, cellsPerPixel_);
        return {along(at.x), along(at.y)};
    }
    size_t indexOf(Cell cell) const { return static_cast<unsigned>(cell.y * side_ + cell.x); }
    size_t cellAt(Vec2 point) const { return indexOf(cellOf(point)); }
    bool fitsOneCell(const Bounds& query) const {
        return side_ > 0 && query.size().x <= querySize_.x && query.size().y <= querySize_.y;
    }
    static Vec2 usualSizeOf(const std::vector<Bounds>& all);
    const std::vector<std::uint32_t>& queriesNearAnything(const std::vector<Bounds>& queries);

    Vec2 corner_;
    Vec2 cellsPerPixel_;
    Vec2 querySize_;
    int side_ = 0; // Cells across, and down. None when a grid would not pay.
    std::vector<std::uint32_t> heads_;
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> oversized_; // In no cell, and tested for every query.
    std::vector<std::uint32_t> found_;
    std::vector<std::uint32_t> nearQueries_;
};

} // namespace topple
