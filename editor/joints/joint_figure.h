#pragma once

#include "editor/layout/layout_scene.h"

namespace topple {

// A placed joint with its places worked out, in the layout's pixels.
struct JointFigure {
    JointId id;
    const KindDescriptor* descriptor = nullptr;

    Fields values;
    PicturedInstance body;
    std::optional<PicturedInstance> other; // Nothing for the world.

    Vec2 anchor() const;
    // For a kind with one anchor, the same spot. For a gear, the other's origin.
    Vec2 otherAnchor() const;
    // From the anchor, over any pulleys, to the other anchor.
    Polygon path() const;
    // The path as it is drawn: a slack rope sags.
    Polygon course() const;
    // The spots that stand for it on the canvas.
    Polygon marks() const;

    bool is(std::string_view kindId) const { return descriptor->id == kindId; }
    bool has(const char* property) const { return values.find(property) != nullptr; }
    bool isOn(const char* flag) const { return values[flag].flag(); }
    double number(const char* property) const { return values[property].number(); }
    Degrees axis() const { return body.placement.angle + number("axis"); }
    // What a hinge's limits count from: the way that the body reaches out from it.
    Degrees restDirection() const;
};

// Leaves out a joint whose kind is unknown, or that has an end missing or on a hidden layer.
std::vector<JointFigure> figuresOf(const LayoutScene& scene);
// Those within reach of the point: first any with a mark there, and then those with a line.
std::vector<JointId> jointsAt(const std::vector<JointFigure>& figures, Vec2 point, double zoom);

// A point of the layout as an anchor of this placement.
Vec2 anchorOn(const Placement& placement, Vec2 point);

} // namespace topple
