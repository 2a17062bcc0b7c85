#pragma once

#include "engine/physics/body_elements.h"

// Whether elements overlap, worked out from the columns. The solver would not say so for sensors, for pairs with no
// dynamic body, or along a swept path.
namespace topple {

// A body where it stands now, and the way that it came if `ccd` swept it.
class PosedBody {
public:
    explicit PosedBody(Instance self);

    Instance self;
    SharedShape shape;

    bool wasSwept() const { return !self[body::kSweptPath].empty(); }
    // These cover its way too.
    Bounds bounds() const;
    // How far any point of it came.
    double distanceSwept() const;

    // From 0, where the last update began, to 1, where it ended.
    BodyPose poseAlong(double fraction) const;
};

enum class Overlap {
    None,
    InPassing, // Only on the way, within the last update.
    Now,
};

struct ElementOverlap {
    Overlap when = Overlap::None;
    Vec2 point;  // About the middle of what they share.
    Vec2 normal; // The shortest way for the first out of the second.
};

class ElementTester {
public:
    ElementOverlap test(const PosedBody& a, size_t elementOfA, const PosedBody& b, size_t elementOfB);
    // The pieces looked at since the last call.
    size_t takeEffort() { return std::exchange(effort_, 0); }

private:
    std::optional<ElementOverlap> overlapAt(const ElementShape& a, BodyPose poseOfA, const ElementShape& b,
                                            BodyPose poseOfB);

    ShapePiece moved_;
    size_t effort_ = 0;
};

} // namespace topple
