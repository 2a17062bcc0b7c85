#include "engine/physics/instructions/physics_behavior.h"

#include "engine/objects/kinds.h"

#include "engine/events/declare.h"
#include "engine/physics/physics_simulation.h"

namespace topple {
namespace {

BodyState stateOfElement(Instance self, size_t element) {
    const Surface surface = body::surfaceOf(self, element);
    if (!surface.isSolid())
        return surface.isOn ? BodyState::Sensor : BodyState::Off;
    if (!body::isDynamic(self))
        return body::typeOf(self) == BodyType::Fixed ? BodyState::Fixed : BodyState::Kinematic;
    return self[body::kAsleep] != 0 ? BodyState::Asleep : BodyState::Awake;
}

void drawBody(Instance self, std::vector<BodyOutline>& outlines) {
    const SharedShape shape = body::shapeOf(self);
    const Vec2 turn = unitVector(self[Column::Angle]);
    for (size_t element = 0; element < shape->elements.size(); ++element) {
        for (ShapePiece outline : shape->elements[element].outlines) {
            for (Vec2& point : outline.points)
                point = self.position() + rotated(point, turn);
            outlines.push_back({std::move(outline.points), self.position() + rotated(outline.centre, turn),
                                outline.radius, self[Column::Angle], stateOfElement(self, element), self.uid()});
        }
    }
}

} // namespace

KindDescriptor physicsKind() {
    KindBuilder physics(
        {.id = std::string(kPhysicsKind),
         .name = TR("Physics", "Physics"),
         .help =
             TR("Physics",
                "Makes it fall, bounce, roll and push other bodies. Floors and walls need it too, as fixed bodies."),
         .icon = "boxes",
         .role = KindRole::Behavior,
         .category = category::kMovement,
         .isOnePerObject = true});
    for (const char* name : body::kFieldNames)
        physics.numberField(name);
    for (const char* name : body::kListNames)
        physics.listField(name);
    for (const auto declare : {declarePushes, declareBodyMotion, declareTouches, declareBodySettings, declareElements,
                               declareJointCreation, declareJointControl, declareBodyQueries, declarePredictions})
        declare(physics);

    KindCode& code = physics.code();
    code.prepare = [](Blueprint& blueprint, const Fields& properties) {
        // Nobody means a square that rolls.
        if (properties["shape"].text() == "circle" && properties["elements"].list().empty())
            for (Contour& contour : blueprint.contours)
                if (contour.outline.form == Outline::Form::Box)
                    contour.outline = Outline::ellipse();
        return std::any(BodyGeometry(blueprint, bodyElementsOf(properties["elements"])));
    };
    code.completeOverrides = [](Fields& overrides) {
        // An instance's own density wins over its object's mass.
        if (!overrides["density"].isNull() && overrides["mass"].isNull())
            overrides.set("mass", 0);
    };
    code.initialize = [](Instance self) {
        body::resetSettings(self);
        body::setDensity(self, self[body::kDensity]);
        if (self[body::kInitialMass] > 0)
            body::setMass(self, self[body::kInitialMass]);
    };
    code.repair = body::repairSettings;
    code.drawBody = drawBody;
    code.simulate = [](World& world, const Project& project) {
        return std::make_unique<PhysicsSimulation>(world, project);
    };
    return physics.finish();
}

} // namespace topple
