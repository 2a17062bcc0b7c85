#include "engine/physics/body_fields.h"

namespace topple::body {

SizedShape shapeOf(Instance self) {
    const auto& geometry =
        std::any_cast<const BodyGeometry&>(self.table.blueprint().behaviorOfKind(kPhysicsKind)->prepared);
    return {geometry, static_cast<ShapeChoice>(static_cast<int>(self[kShape])), self.size()};
}

double massOf(Instance self) {
    // Outside these, the solver's single-precision products overflow.
    constexpr double kLightest = 1e-6;
    constexpr double kHeaviest = 1e12;
    return isDynamic(self) ? std::clamp(self[kDensity] * shapeOf(self).area() / kPixelsPerMetre, kLightest, kHeaviest)
                           : 0;
}

void setDensity(Instance self, double density) {
    self[kDensity] = std::max(density, 1e-12);
}

void setMass(Instance self, double mass) {
    setDensity(self, mass * kPixelsPerMetre / shapeOf(self).area());
}

} // namespace topple::body
