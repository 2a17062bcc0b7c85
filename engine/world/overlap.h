#pragma once

#include "engine/world/blueprint.h"

namespace topple {

// The box around the instance's outline, or a little more.
Bounds boundsOf(Instance instance);
bool containsPoint(Instance instance, Vec2 point);

// Exact tests between outlines. Edges that only touch count. It keeps its buffers, so that it does not allocate.
class OverlapTester {
public:
    // Their bounds must touch.
    bool overlap(Instance a, Instance b);

private:
    Polygon first_;
    Polygon second_;
};

// Finds the boxes that touch a given one without looking at them all: a uniform grid, sized to its contents.
class BroadPhase {
public:
    // Fill these, and then call `index`.
    std::vector<Bounds> boxes;

    void index(size_t expectedQueries);
    // Indices into `boxes`, ascending. Good until the next call.
    const std::vector<std::uint32_t>& touching(const Bounds& query);

private:
    struct CellRange {
        size_t left, top, right, bottom;
        size_t count() const { return (right - left + 1) * (bottom - top + 1); }
    };

    CellRange cellsOf(const Bounds& box) const;
    template <class Visit>
    void forEachCell(const CellRange& range, Visit visit) const;

    Vec2 corner_;
    Vec2 cellsPerPixel_;
    size_t side_ = 0; // Cells across, and down. None when a grid would not pay.
    std::vector<std::uint32_t> cellStarts_;
    std::vector<std::uint32_t> entries_;
    std::vector<std::uint32_t> oversized_; // In no cell, and tested for every query.
    std::vector<std::uint32_t> found_;
};

} // namespace topple
