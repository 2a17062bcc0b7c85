#pragma once

#include "engine/physics/body_shape.h"
#include "engine/physics/units.h"

namespace topple {

inline constexpr std::string_view kPhysicsKind = "Physics";

// The Physics behavior's columns. They are the truth about a body: events only read and write these, and the
// simulation brings the solver into line before each update. So a body cannot fall out of step with its instance, and
// no event can reach Box2D with a bad value or at a bad moment.
namespace body {

inline constexpr std::array kFieldNames{"type",
                                        "shape",
                                        "density",
                                        "mass",
                                        "friction",
                                        "elasticity",
                                        "filter",
                                        "sensor",
                                        "enabled",
                                        "draggable",
                                        "linearDamping",
                                        "angularDamping",
                                        "gravityScale",
                                        "preventRotation",
                                        "ccd",
                                        "canSleep",
                                        "maxSpeed",
                                        "maxSpin",
                                        "velocityX",
                                        "velocityY",
                                        "spin",
                                        "asleep",
                                        "isCcdActive",
                                        "velocityXWasSet",
                                        "velocityYWasSet",
                                        "spinWasSet",
                                        "impulseX",
                                        "impulseY",
                                        "torqueImpulse",
                                        "forceX",
                                        "forceY",
                                        "torque",
                                        "wakes",
                                        "moveStage",
                                        "moveX",
                                        "moveY",
                                        "moveSeconds",
                                        "turnStage",
                                        "turnAngle",
                                        "turnSeconds",
                                        "followsAnimation"};

consteval NumberField field(std::string_view name) {
    size_t index = 0;
    while (kFieldNames.at(index) != name)
        ++index;
    return {index};
}

inline constexpr NumberField kType = field("type");
inline constexpr NumberField kShape = field("shape");
inline constexpr NumberField kFollowsAnimation = field("followsAnimation");
inline constexpr NumberField kDensity = field("density");
inline constexpr NumberField kInitialMass = field("mass");
inline constexpr NumberField kFriction = field("friction");
inline constexpr NumberField kElasticity = field("elasticity");
inline constexpr NumberField kFilter = field("filter");
inline constexpr NumberField kSensor = field("sensor");
inline constexpr NumberField kEnabled = field("enabled");
inline constexpr NumberField kDraggable = field("draggable");
inline constexpr NumberField kLinearDamping = field("linearDamping");
inline constexpr NumberField kAngularDamping = field("angularDamping");
inline constexpr NumberField kGravityScale = field("gravityScale");
inline constexpr NumberField kPreventRotation = field("preventRotation");
inline constexpr NumberField kCcd = field("ccd");
inline constexpr NumberField kCanSleep = field("canSleep");
inline constexpr NumberField kMaxSpeed = field("maxSpeed");
inline constexpr NumberField kMaxSpin = field("maxSpin");
inline constexpr NumberField kVelocityX = field("velocityX");
inline constexpr NumberField kVelocityY = field("velocityY");
inline constexpr NumberField kSpin = field("spin");
inline constexpr NumberField kAsleep = field("asleep");
inline constexpr NumberField kIsCcdActive = field("isCcdActive");
// Whether events set these since the update began. Setting one to what it was counts too.
inline constexpr NumberField kVelocityXWasSet = field("velocityXWasSet");
inline constexpr NumberField kVelocityYWasSet = field("velocityYWasSet");
inline constexpr NumberField kSpinWasSet = field("spinWasSet");
// What waits for the next update.
inline constexpr NumberField kImpulseX = field("impulseX");
inline constexpr NumberField kImpulseY = field("impulseY");
inline constexpr NumberField kTorqueImpulse = field("torqueImpulse");
inline constexpr NumberField kForceX = field("forceX");
inline constexpr NumberField kForceY = field("forceY");
inline constexpr NumberField kTorque = field("torque");
inline constexpr NumberField kWakes = field("wakes");
// Where a kinematic body is bound: see kinematic_moves.h.
inline constexpr NumberField kMoveStage = field("moveStage");
inline constexpr NumberField kMoveX = field("moveX");
inline constexpr NumberField kMoveY = field("moveY");
inline constexpr NumberField kMoveSeconds = field("moveSeconds");
inline constexpr NumberField kTurnStage = field("turnStage");
inline constexpr NumberField kTurnAngle = field("turnAngle");
inline constexpr NumberField kTurnSeconds = field("turnSeconds");

inline constexpr std::array kListNames{"elementSettings", "sweptPath"};
// See body_elements.h.
inline constexpr ListField kElementSettings{0};
// X, Y and angle at the start of the last update, at each bounce and at its end. Empty unless `ccd` had to sweep it.
inline constexpr ListField kSweptPath{1};

// The instance as its Physics behavior sees it. Nothing if it has none.
std::optional<Instance> of(Instance instance);
// Also nothing while that is switched off.
std::optional<Instance> enabledOf(Instance instance);

inline BodyType typeOf(Instance self) {
    return static_cast<BodyType>(static_cast<int>(self[kType]));
}
inline bool isDynamic(Instance self) {
    return typeOf(self) == BodyType::Dynamic;
}
inline bool isEnabled(Instance self) {
    return self[kEnabled] != 0;
}
inline BodyPose poseOf(Instance self) {
    return {self.position(), self[Column::Angle]};
}
inline Vec2 velocityOf(Instance self) {
    return {self[kVelocityX], self[kVelocityY]};
}

const BodyGeometry& geometryOf(const Blueprint& blueprint);
inline const BodyGeometry& geometryOf(Instance self) {
    return geometryOf(self.table.blueprint());
}
BodyFrame frameOf(Instance self);
SharedShape shapeOf(Instance self);

// Its Mass, and how that is spread about its origin. A fixed or kinematic body has none, and turns about its origin.
Spread balanceOf(Instance self);
inline double massOf(Instance self) {
    return balanceOf(self).amount;
}
// In the layout.
Vec2 centreOf(Instance self);

void setDensity(Instance self, double density);
// Scales its density, and those of its elements.
void setMass(Instance self, double mass);
void setType(Instance self, BodyType type);
// Each ends a move or a turn to a target. A fixed body takes no notice.
void setVelocity(Instance self, Vec2 velocity);
void setVelocityX(Instance self, double speed);
void setVelocityY(Instance self, double speed);
void setSpin(Instance self, double spin);

// What a push and a twist, each times its duration, add to a dynamic body's velocity.
BodyVelocity velocityFrom(Instance self, const Spread& balance, Vec2 push, double twist);

} // namespace body
} // namespace topple
