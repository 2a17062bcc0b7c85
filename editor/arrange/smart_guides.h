#pragma once

#include "editor/layout/instance_edits.h"
#include "editor/layout/instance_index.h"

namespace topple {

// The edges and middles that a moved thing is drawn to.
class SmartGuides {
public:
    // Of the frames, and of the instances in sight that are nearest to `moved`, leaving out those that are moving.
    SmartGuides(const ScenePicture& picture, const IsAmong& isMoving, const Bounds& moved, const Bounds& sight,
                std::vector<Bounds> frames);

    // The shortest shift that lines an edge or the middle up with one of them, along each axis. 0 if none is in reach.
    Vec2 pullOn(const Bounds& moved, double reach) const;
    // What it lines up with as it stands. Each has no width, or no height.
    std::vector<Bounds> linesFor(const Bounds& moved) const;

private:
    std::vector<Bounds> targets_;
};

} // namespace topple
