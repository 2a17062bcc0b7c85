#pragma once

#include "editor/joints/joint_figure.h"

// Joints that are about to be placed, with places that suit their kind. Their figures have no id.
namespace topple {

struct PointedEnd {
    std::optional<PicturedInstance> instance; // Nothing for the world.
    Vec2 point;
};

JointFigure newJoint(const KindDescriptor& kind, const PicturedInstance& body, Vec2 anchor, const PointedEnd& other);
// With nothing pointed at: a hinge or a weld goes where the two meet, and the rest to their origins.
JointFigure newJointBetween(const KindDescriptor& kind, const PicturedInstance& body, const PicturedInstance& other);

// Whether the instance's object has the Physics behavior.
bool hasPhysics(const Project& project, const PlacedInstance& instance);
void givePhysics(Project& draft, const Catalogue& catalogue, const std::string& object);
// Whether it has a revolute or prismatic joint of its own, as a gear needs.
bool isMounted(const Layout& layout, InstanceId instance);

// With whatever its instances lack: Physics, and for a gear an axle each.
JointId addNewJoint(Project& draft, const Catalogue& catalogue, LayoutId layout, const JointFigure& joint);

} // namespace topple
