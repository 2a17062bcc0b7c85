#include "engine/physics/body_fields.h"

#include "engine/physics/body_elements.h"

namespace topple::body {
namespace {

constexpr double kThinnest = 1e-12;

struct MotionFields {
    NumberField speed;
    NumberField wasSet;
    NumberField stage;
};

void setMotion(Instance self, MotionFields fields, double speed) {
    if (typeOf(self) == BodyType::Fixed)
        return;
    self[fields.speed] = speed;
    self[fields.wasSet] = 1;
    self[fields.stage] = 0;
}

Spread spreadOfMass(Instance self) {
    const SharedShape shape = shapeOf(self);
    Spread mass;
    for (size_t element = 0; element < shape->elements.size(); ++element) {
        Spread part = shape->elements[element].area;
        part.amount =
            std::max(settingOf(self, element, ElementSetting::Density), kThinnest) * part.amount / kPixelsPerMetre;
        mass.add(part);
    }
    return mass;
}

} // namespace

std::optional<Instance> of(Instance instance) {
    const Component* physics = instance.table.blueprint().behaviorOfKind(kPhysicsKind);
    return physics != nullptr ? std::optional(Instance{instance.table, instance.row, physics->base}) : std::nullopt;
}

std::optional<Instance> enabledOf(Instance instance) {
    const std::optional<Instance> self = of(instance);
    return self && isEnabled(*self) ? self : std::nullopt;
}

const BodyGeometry& geometryOf(const Blueprint& blueprint) {
    return std::any_cast<const BodyGeometry&>(blueprint.behaviorOfKind(kPhysicsKind)->prepared);
}

BodyFrame frameOf(Instance self) {
    if (self.table.blueprint().contours.size() == 1)
        return {self.size()};
    if (self[kFollowsAnimation] != 0 && geometryOf(self).elements().empty())
        return {self.size(), static_cast<size_t>(self[Column::Contour])};
    // Or a change of frame could change it by a rounding error, and the body would be built anew.
    constexpr double kSteps = 1 << 20;
    const Vec2 size = self.steadySize() * kSteps;
    return {Vec2{std::round(size.x), std::round(size.y)} / kSteps};
}

SharedShape shapeOf(Instance self) {
    return geometryOf(self).shapeFor(self, frameOf(self), static_cast<ShapeChoice>(static_cast<int>(self[kShape])));
}

Spread balanceOf(Instance self) {
    // Outside these, the solver's single-precision products overflow.
    constexpr double kLightest = 1e-6;
    constexpr double kHeaviest = 1e12;
    if (!isDynamic(self))
        return {.gyrationSquared = 1};
    const Spread mass = spreadOfMass(self);
    return {std::clamp(mass.amount, kLightest, kHeaviest), mass.centre, std::max(mass.gyrationSquared, 0.1)};
}

Vec2 centreOf(Instance self) {
    return self.position() + rotated(balanceOf(self).centre, self[Column::Angle]);
}

void setDensity(Instance self, double density) {
    self[kDensity] = std::max(density, kThinnest);
}

void setMass(Instance self, double mass) {
    if (!hasOwnSetting(self, ElementSetting::Density)) {
        setDensity(self, mass * kPixelsPerMetre / shapeOf(self)->area());
        return;
    }
    const double factor = std::max(mass, kThinnest) / std::max(spreadOfMass(self).amount, kThinnest);
    for (size_t element = 0; element < geometryOf(self).elementCount(); ++element)
        if (const auto own = ownSettingOf(self, element, ElementSetting::Density))
            setSetting(self, element, ElementSetting::Density, std::max(*own, kThinnest) * factor);
    setDensity(self, std::min(self[kDensity] * factor, 1e30));
}

void setType(Instance self, BodyType type) {
    if (typeOf(self) == type)
        return;
    setVelocity(self, type == BodyType::Fixed ? Vec2{} : velocityOf(self));
    setSpin(self, type == BodyType::Fixed ? 0 : self[kSpin]);
    self[kType] = static_cast<double>(type);
    self[kAsleep] = 0;
}

void setVelocity(Instance self, Vec2 velocity) {
    setVelocityX(self, velocity.x);
    setVelocityY(self, velocity.y);
}

void setVelocityX(Instance self, double speed) {
    setMotion(self, {kVelocityX, kVelocityXWasSet, kMoveStage}, speed);
}

void setVelocityY(Instance self, double speed) {
    setMotion(self, {kVelocityY, kVelocityYWasSet, kMoveStage}, speed);
}

void setSpin(Instance self, double spin) {
    setMotion(self, {kSpin, kSpinWasSet, kTurnStage}, self[kPreventRotation] == 0 ? spin : 0);
}

BodyVelocity velocityFrom(Instance self, const Spread& balance, Vec2 push, double twist) {
    if (balance.amount == 0)
        return {};
    return {push * (kPixelsPerUnit / balance.amount),
            self[kPreventRotation] == 0 ? twist * kDegreesPerUnit / (balance.amount * balance.gyrationSquared) : 0};
}

} // namespace topple::body
