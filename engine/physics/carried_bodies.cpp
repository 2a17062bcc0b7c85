#include "engine/physics/carried_bodies.h"

namespace topple {

CarriedBodies::CarriedBodies(const World& world) {
    for (const Table& table : world.tables())
        if (const Component* physics = table.blueprint().behaviorOfKind(kPhysicsKind);
            physics != nullptr && table.blueprint().behaviors.size() > 1)
            types_.emplace_back(table.blueprint().type, physics->base);
}

void CarriedBodies::beforeBehaviors(World& world) {
    watched_.clear();
    for (const auto& [type, base] : types_)
        for (Row row = 0; row < world.table(type).size(); ++row)
            if (const Instance self{world.table(type), row, base}; body::typeOf(self) == BodyType::Kinematic)
                watched_.push_back({type, row, body::poseOf(self)});
}

void CarriedBodies::afterBehaviors(World& world) {
    for (const Watched& each : watched_) {
        const Instance instance = world.instance(each.type, each.row);
        if (body::poseOf(instance) == each.pose)
            continue;
        Move& move = moves_.try_emplace(instance.uid(), Move{each.type, each.pose, each.pose}).first->second;
        // Events have put it somewhere else meanwhile, and that is no motion.
        if (move.to != each.pose)
            move.from = each.pose;
        move.to = body::poseOf(instance);
    }
}

void CarriedBodies::beforeUpdate(World& world, body::UpdateTiming timing) {
    for (const auto& [uid, move] : moves_) {
        const std::optional<Instance> instance = world.find({move.type, uid});
        const std::optional<Instance> self = instance ? body::enabledOf(*instance) : std::nullopt;
        // Further than a body can go in an update is a jump, as when it wraps around the layout.
        const bool isMotion = timing.dt > 1e-6 && length(move.to.position - move.from.position) < 0.99 * kLongestStep &&
                              std::abs(turnBetween(move.from.angle, move.to.angle)) < 0.99 * kWidestStep;
        if (!self || body::typeOf(*self) != BodyType::Kinematic || body::poseOf(*self) != move.to || !isMotion)
            continue;
        self->moveTo(move.from.position);
        self->turnTo(move.from.angle);
        if (move.to.position != move.from.position)
            body::glideTo(*self, move.to.position, 0, timing);
        if (move.to.angle != move.from.angle)
            body::swingTo(*self, move.to.angle, 0, timing);
    }
    moves_.clear();
}

void CarriedBodies::addTo(Hasher& hasher) const {
    for (const auto& [uid, move] : moves_)
        hasher.addBits(uid).addNumber(move.from.position.x).addNumber(move.from.position.y).addNumber(move.from.angle);
}

} // namespace topple
