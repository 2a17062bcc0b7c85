#pragma once

#include "engine/world/blueprint.h"
#include "engine/world/broad_phase.h"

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

} // namespace topple
