#include "engine/physics/instructions/elements.h"

#include "engine/physics/body_elements.h"
#include "engine/physics/instructions/physics_behavior.h"
#include "engine/physics/instructions/physics_traits.h"
#include "eventsheets/name_labels.h"

namespace topple {
namespace {

using body::ElementSetting;

template <class Read>
void declareElementExpression(KindBuilder& physics, const char* name, Phrase help, Read read) {
    declareByNumberOrName(physics, name, help, name_label::kElement,
                          [read](InstanceInGame self, const NumberOrName& which) {
                              const std::optional<size_t> element = elementOf(self.runtime, self, which);
                              return element ? read(self, *element) : decltype(read(self, 0))();
                          });
}

template <class Value>
void declareElementAction(KindBuilder& physics, ElementSetting setting, const About& about, Parameter<Value> value) {
    physics.action(about, Parameters(elementParameter(), std::move(value)),
                   [setting](Runtime& runtime, Instance self, const NumberOrName& which, Value given) {
                       const std::optional<size_t> element = elementOf(runtime, self, which);
                       if constexpr (std::is_same_v<Value, OptionalIndex>) {
                           if (element && given)
                               body::setSetting(self, *element, setting, static_cast<double>(*given));
                       } else if (element) {
                           body::setSetting(self, *element, setting, static_cast<double>(given));
                       }
                   });
}

void declareElementTest(KindBuilder& physics, ElementSetting setting, const About& about) {
    physics.condition(about, Parameters(elementParameter()),
                      [setting](Runtime& runtime, Instance self, const NumberOrName& which) {
                          const std::optional<size_t> element = elementOf(runtime, self, which);
                          return element && body::settingOf(self, *element, setting) != 0;
                      });
}

void declareElementSwitches(KindBuilder& physics) {
    declareElementTest(physics, ElementSetting::Enabled,
                       {"is-element-enabled", TR("Physics", "Element is enabled"),
                        TR("Physics", "Element {element} is enabled"),
                        TR("Physics", "True unless this element is switched off.")});
    declareElementTest(physics, ElementSetting::Sensor,
                       {"is-element-sensor", TR("Physics", "Element is a sensor"),
                        TR("Physics", "Element {element} is a sensor"),
                        TR("Physics", "True if this element only notices, and does not collide.")});
    declareElementAction(physics, ElementSetting::Enabled,
                         {"set-element-enabled", TR("Physics", "Set element enabled"),
                          TR("Physics", "Set element {element} enabled to {enabled}"),
                          TR("Physics", "An element that is off meets nothing. The body keeps its mass and balance.")},
                         parameter::flag("enabled", TR("Physics", "Enabled"), false));
    physics.traits(PhysicsTraits{PhysicsTraits::Role::SetsSensor});
    declareElementAction(physics, ElementSetting::Sensor,
                         {"set-element-sensor", TR("Physics", "Set element sensor"),
                          TR("Physics", "Set element {element} sensor to {sensor}"),
                          TR("Physics", "Makes one element a sensor, or solid, whatever the rest of the body is.")},
                         parameter::flag("sensor", TR("Physics", "Sensor")));
    physics.traits(PhysicsTraits{PhysicsTraits::Role::SetsFilter});
    declareElementAction(physics, ElementSetting::Filter,
                         {"set-element-filter", TR("Physics", "Set element filter"),
                          TR("Physics", "Set the filter of element {element} to {filter}"),
                          TR("Physics", "Gives one element a collision filter of its own.")},
                         parameter::filterOr(TR("Physics", "no filter")));
    physics.traits({});
}

void declareElementMaterial(KindBuilder& physics) {
    const Phrase help = TR("Physics", "Gives one element a value of its own, in place of the body's.");
    const auto declare = [&](ElementSetting setting, const char* expression, Phrase expressionHelp, const About& about,
                             Parameter<double> value) {
        declareElementAction(physics, setting, {about.id, about.name, about.sentence, help}, std::move(value));
        declareElementExpression(physics, expression, expressionHelp, [setting](Instance self, size_t element) {
            return body::settingOf(self, element, setting);
        });
    };
    declare(ElementSetting::Density, "ElementDensity", TR("Physics", "The density of one element."),
            {"set-element-density", TR("Physics", "Set element density"),
             TR("Physics", "Set the density of element {element} to {value}")},
            parameter::number("value", TR("Physics", "Density"), "1"));
    declare(ElementSetting::Friction, "ElementFriction", TR("Physics", "The friction of one element."),
            {"set-element-friction", TR("Physics", "Set element friction"),
             TR("Physics", "Set the friction of element {element} to {value}")},
            parameter::number("value", TR("Physics", "Friction"), "0.5"));
    declare(ElementSetting::Elasticity, "ElementElasticity", TR("Physics", "The elasticity of one element."),
            {"set-element-elasticity", TR("Physics", "Set element elasticity"),
             TR("Physics", "Set the elasticity of element {element} to {value}")},
            parameter::number("value", TR("Physics", "Elasticity"), "0.2"));
    physics.action({"reset-elements", TR("Physics", "Reset elements"), TR("Physics", "Reset all elements"),
                    TR("Physics", "Undoes whatever events have done to single elements.")},
                   Parameters(), [](Instance self) { body::resetSettings(self); });
}

void declareElementFacts(KindBuilder& physics) {
    const auto coordinate = [](double Vec2::* axis) {
        return [axis](Instance self, size_t element) {
            return (self.position() +
                    rotated(body::shapeOf(self)->elements[element].area.centre, self[Column::Angle])).*
                   axis;
        };
    };
    physics.expression("ElementCount", TR("Physics", "How many elements it has."),
                       [](Instance self) { return body::geometryOf(self).elementCount(); });
    declareElementExpression(physics, "ElementName", TR("Physics", "The name of one element."), body::nameOfElement);
    declareElementExpression(physics, "ElementNumber", TR("Physics", "The number of one element, from 1."),
                             [](Instance /*self*/, size_t element) { return element + 1; });
    declareElementExpression(physics, "ElementX", TR("Physics", "The X of the middle of one element, in the layout."),
                             coordinate(&Vec2::x));
    declareElementExpression(physics, "ElementY", TR("Physics", "The Y of the middle of one element, in the layout."),
                             coordinate(&Vec2::y));
    declareElementExpression(
        physics, "ElementEnabled", TR("Physics", "1 if the element is on, and 0 if it is off."),
        [](Instance self, size_t element) { return body::settingOf(self, element, ElementSetting::Enabled); });
    declareElementExpression(physics, "ElementFilter", TR("Physics", "The name of one element's collision filter."),
                             [](Instance self, size_t element) {
                                 return self.table.blueprint().filters->nameAt(
                                     body::settingOf(self, element, ElementSetting::Filter));
                             });
}

} // namespace

Parameter<NumberOrName> elementParameter() {
    return parameter::numberOrName("element", TR("Physics", "Element (number or name)"), "1", Suggestions::Elements);
}

std::optional<size_t> elementOf(Runtime& runtime, Instance self, const NumberOrName& which) {
    const BodyGeometry& geometry = body::geometryOf(self);
    const std::optional<size_t> element = indexOfNumbered(geometry.elements(), geometry.elementCount(), which);
    if (!element)
        runtime.warn(TR("Physics", "{0} has no element {1}. They are numbered from 1 to {2}."),
                     self.table.blueprint().object.name, textOf(which), std::to_string(geometry.elementCount()));
    return element;
}

void declareElements(KindBuilder& physics) {
    physics.category(TR("Physics", "Elements"));
    declareElementSwitches(physics);
    declareElementMaterial(physics);
    declareElementFacts(physics);
}

} // namespace topple
