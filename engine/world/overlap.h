#pragma once

#include "engine/world/blueprint.h"

namespace topple {

// The box around the instance's outline, or a little more.
Bounds boundsOf(Instance instance);
// What that takes, in the steps of a frame's budget.
inline size_t stepsToBound(Instance instance) {
    const Outline& outline = instance.contour().outline;
    if (outline.form == Outline::Form::Custom || outline.form == Outline::Form::Own)
        return 10 + outline.points.size() / 2;
    return instance[Column::Angle] == 0 ? 2 : 12;
}
bool containsPoint(Instance instance, Vec2 point);

// Exact tests between outlines. Edges that only touch count. It keeps its buffers, so that it does not allocate.
class OverlapTester {
public:
    // Their bounds must touch.
    bool overlap(Instance a, Instance b);
    // What its tests have taken since the last call, in the steps of a frame's budget.
    size_t takeSteps() { return std::exchange(steps_, 0); }

private:
    size_t steps_ = 0;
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
