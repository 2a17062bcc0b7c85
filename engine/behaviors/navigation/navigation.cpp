#include "engine/behaviors/navigation/navigation.h"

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

bool turnToward(Instance self, Degrees angle, Degrees limit) {
    const Degrees turn = turnBetween(self[Column::Angle], angle);
    const bool isWithinReach = std::abs(turn) <= limit + 1e-9;
    self.turnTo(isWithinReach ? angle : self[Column::Angle] + std::copysign(limit, turn));
    return isWithinReach;
}

} // namespace topple
