#include "engine/behaviors/navigation/navigation.h"

#include "base/number_text.h"
#include "engine/behaviors/movement/solids.h"

namespace topple {

void declareObstacles(KindBuilder& kind) {
    kind.service<Solids>("solids");
    kind.service<ObjectLists>(ObjectLists::kName);
    kind.property(
        {.id = "obstacles",
         .label = TR("Navigation", "Obstacles"),
         .help = TR("Navigation", "What is in its way, besides the objects that the action “Add obstacle” names."),
         .kind = PropertyKind::Choice,
         .fallback = "solids",
         .choices = {{"solids", TR("Navigation", "Solids")}, {"custom", TR("Navigation", "Only those added")}},
         .perInstance = false});
    kind.custom(InstructionRole::Action,
                {"add-obstacle", TR("Navigation", "Add obstacle"), TR("Navigation", "Add {object} as an obstacle"),
                 TR("Navigation",
                    "Every instance of it is then in the way, for all instances of this object, later ones too.")},
                Parameters(parameter::object()), addingTo(ObjectLists::List::Obstacles));
    kind.custom(InstructionRole::Action,
                {"clear-obstacles", TR("Navigation", "Clear obstacles"), TR("Navigation", "Clear the added obstacles"),
                 TR("Navigation", "Undoes every “Add obstacle”, for all instances of this object.")},
                Parameters(), clearing(ObjectLists::List::Obstacles));
}

bool avoidsSolids(Instance self) {
    return self.component().properties["obstacles"].text() == "solids";
}

NumberField declareAmount(KindBuilder& kind, PropertyDescriptor property, const SettingWords& words) {
    property.minimum = 0;
    const NumberField field = kind.numberProperty(property);
    const std::string fallback = numberText(property.fallback.number());
    kind.action({words.action, words.name, words.sentence, property.help},
                Parameters(parameter::number(property.id.c_str(), property.label, fallback.c_str())),
                [field, most = property.maximum](Instance self, double amount) {
                    self[field] = std::clamp(amount, 0.0, most);
                });
    kind.fieldExpression(words.expression, property.help, field);
    return field;
}

NumberField declareSwitch(KindBuilder& kind, PropertyDescriptor property, const SettingWords& words) {
    property.kind = PropertyKind::Flag;
    const NumberField field = kind.numberProperty(property);
    kind.action({words.action, words.name, words.sentence, property.help},
                Parameters(parameter::flag(property.id.c_str(), property.label)),
                [field](Instance self, bool isOn) { self[field] = isOn ? 1 : 0; });
    return field;
}

bool turnToward(Instance self, Degrees angle, Degrees limit) {
    const Degrees turn = turnBetween(self[Column::Angle], angle);
    const bool isWithinReach = std::abs(turn) <= limit + 1e-9;
    self.turnTo(isWithinReach ? angle : self[Column::Angle] + std::copysign(limit, turn));
    return isWithinReach;
}

} // namespace topple
