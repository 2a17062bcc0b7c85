#pragma once

#include "engine/physics/kinematic_moves.h"
#include "engine/world/world.h"

namespace topple {

// Kinematic bodies that other behaviors move. Those only set X, Y and Angle. Before an update, each such body is put
// back and sent to the new place with a velocity, so that it pushes and carries what it meets.
class CarriedBodies {
public:
    explicit CarriedBodies(const World& world);

    void beforeBehaviors(World& world);
    void afterBehaviors(World& world);
    void beforeUpdate(World& world, body::UpdateTiming timing);
    void addTo(Hasher& hasher) const;

private:
    struct Watched {
        TypeIndex type{};
        Row row = 0;
        BodyPose pose;
    };
    struct Move {
        TypeIndex type{};
        BodyPose from;
        BodyPose to;
    };

    std::vector<std::pair<TypeIndex, FieldBase>> types_; // Those that anything could move.
    std::vector<Watched> watched_;
    std::map<Uid, Move> moves_;
};

} // namespace topple
