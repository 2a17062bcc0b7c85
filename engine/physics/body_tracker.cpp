#include "engine/physics/body_tracker.h"

#include "base/portable_math.h"
#include "engine/physics/body_queries.h"

namespace topple {
namespace {

using namespace body;

double take(Instance self, NumberField field) {
    return std::exchange(self[field], 0);
}

std::vector<Surface> surfacesOf(Instance self) {
    std::vector<Surface> surfaces(geometryOf(self).elementCount());
    for (size_t element = 0; element < surfaces.size(); ++element)
        surfaces[element] = surfaceOf(self, element);
    return surfaces;
}

double shapeRevisionOf(Instance self) {
    const KindDescriptor* kind = self.table.blueprint().kind.kind;
    return kind != nullptr && codeOf(*kind).shapeRevision ? codeOf(*kind).shapeRevision({self.table, self.row, {}}) : 0;
}

void appendPose(NumberList& path, BodyPose pose) {
    path.insert(path.end(), {pose.position.x, pose.position.y, pose.angle});
}

} // namespace

BodyTracker::BodyTracker(World& world, Solver& solver, Compatibility compatibility)
    : world_(world), solver_(solver), compatibility_(compatibility) {
    for (const Table& table : world.tables())
        if (const Component* physics = table.blueprint().behaviorOfKind(kPhysicsKind))
            groups_[table.blueprint().type].base = physics->base;
    for (const auto& [type, group] : groups_)
        if (const KindDescriptor* kind = world.table(type).blueprint().kind.kind;
            kind != nullptr && codeOf(*kind).ownShape)
            terrains_.push_back(type);
}

void BodyTracker::send(UpdateTiming timing, Notices& notices) {
    drives_.clear();
    for (auto& [type, group] : groups_)
        dropDestroyed(group, world_.table(type));
    mayAnyBeBuried_ = hasTerrainChanged();
    for (auto& [type, group] : groups_) {
        Table& table = world_.table(type);
        for (Row row = 0; row < table.size(); ++row) {
            const Instance self{table, row, group.base};
            if (row == group.bodies.size())
                group.bodies.push_back({self.uid()});
            sendOne(self, group.bodies[row], timing, notices);
        }
    }
}

// Rows and bodies are both in creation order, so one walk finds the bodies whose instance is gone.
void BodyTracker::dropDestroyed(Group& group, const Table& table) {
    const double* uids = table.numbers(Column::Uid);
    Row kept = 0;
    for (Tracked& tracked : group.bodies) {
        if (kept < table.size() && uids[kept] == static_cast<double>(tracked.uid)) {
            if (Tracked& place = group.bodies[kept++]; &place != &tracked)
                place = std::move(tracked);
        } else if (tracked.handle) {
            solver_.destroy(*tracked.handle);
        }
    }
    group.bodies.resize(kept);
}

void BodyTracker::sendOne(Instance self, Tracked& tracked, UpdateTiming timing, Notices& notices) {
    constexpr double kConstructsSpeedPerPixel = 50;
    self[kSweptPath].clear();
    self[kIsCcdActive] = 0;
    if (!isEnabled(self)) {
        if (tracked.handle)
            solver_.destroy(*std::exchange(tracked, {tracked.uid}).handle);
        for (const NumberField waiting : {kImpulseX, kImpulseY, kTorqueImpulse, kForceX, kForceY, kTorque, kAsleep})
            self[waiting] = 0;
        return;
    }
    if (isBound(self))
        steer(self, timing);
    const bool wasMoved = tracked.handle && self.position() != tracked.inColumns.pose.position;
    if (isDynamic(self) && wasMoved && compatibility_ == Compatibility::Construct)
        nudge(self, (self.position() - tracked.inColumns.pose.position) * kConstructsSpeedPerPixel);
    if (isDynamic(self) && (wasMoved || !tracked.handle || mayAnyBeBuried_))
        unbury(self);
    if (!tracked.handle)
        tracked.handle = solver_.create(self.key());
    sendShape(self, tracked, notices);
    sendMotion(self, tracked, timing.dt / timing.subSteps);
    if (tracked.tuning->isSwept)
        appendPose(self[kSweptPath], poseOf(self));
}

// The solver knows only the surface of terrain, so a body that is put under it would fall through.
void BodyTracker::unbury(Instance self) {
    for (const TypeIndex type : terrains_) {
        // Events may mean to let it through.
        if (solver_.wishes().asked.contains(self.key().type, type) ||
            solver_.pairsKeptApart().contains(self.key().type, type))
            continue;
        for (Row row = 0; row < world_.table(type).size(); ++row) {
            const Instance ground{world_.table(type), row, groups_.at(type).base};
            const Vec2 way = wayOutOfTerrain(self, ground);
            const auto keepsApart = [&](const Joint& joint) {
                return !joint.collides && joint.holds(self.key()) && joint.holds(ground.key());
            };
            if (way != Vec2{} && std::none_of(world_.joints().begin(), world_.joints().end(), keepsApart))
                self.moveTo(self.position() + way);
        }
    }
}

bool BodyTracker::hasTerrainChanged() const {
    for (const TypeIndex type : terrains_) {
        const Group& group = groups_.at(type);
        for (Row row = 0; row < world_.table(type).size(); ++row) {
            const Instance ground{world_.table(type), row, group.base};
            if (isEnabled(ground) && (!isWhereItWasLeft(ground) || group.bodies[row].inputs.frame != frameOf(ground) ||
                                      group.bodies[row].inputs.revision != shapeRevisionOf(ground)))
                return true;
        }
    }
    return false;
}

void BodyTracker::sendShape(Instance self, Tracked& tracked, Notices& notices) {
    const BodyPose pose = poseOf(self);
    const BuildInputs inputs{frameOf(self), shapeRevisionOf(self), self[kType],
                             self[kShape],  self[kDensity],        self[kPreventRotation]};
    const std::array surface{self[kFriction], self[kElasticity], self[kFilter], self[kSensor]};
    const bool hasNewSize = inputs.frame.size != tracked.inputs.frame.size;
    bool needsBuilding = std::exchange(tracked.inputs, inputs) != inputs;
    bool hasNewSurfaces = std::exchange(tracked.surface, surface) != surface;
    if (tracked.elementSettings != self[kElementSettings]) {
        tracked.elementSettings = self[kElementSettings];
        const Spread balance = balanceOf(self);
        needsBuilding =
            needsBuilding || balance.amount != tracked.balance.amount || balance.centre != tracked.balance.centre;
        hasNewSurfaces = true;
    }
    if (hasNewSurfaces && !needsBuilding)
        solver_.setSurfaces(*tracked.handle, surfacesOf(self));
    if (!needsBuilding && pose == tracked.inColumns.pose)
        return;
    if (std::max(std::abs(pose.position.x), std::abs(pose.position.y)) > Solver::kFarthestPosition)
        notices.warnAbout(
            self.table.blueprint().object,
            TR("Physics", "{0} is too far away for physics, so its body was kept within 10,000,000 pixels."));
    if (needsBuilding)
        rebuild(self, tracked, hasNewSize, notices);
    else
        solver_.place(*tracked.handle, pose);
    tracked.inColumns.pose = pose;
    tracked.inSolver.pose = solver_.pose(*tracked.handle);
}

void BodyTracker::rebuild(Instance self, Tracked& tracked, bool hasNewSize, Notices& notices) {
    const ObjectType& object = self.table.blueprint().object;
    const SharedShape shape = shapeOf(self);
    tracked.balance = balanceOf(self);
    tracked.reach = shape->reach;
    tracked.smallestExtent = shape->smallestExtent();
    const BodyBuild build{typeOf(self), self[kPreventRotation] != 0, tracked.balance, hasNewSize};
    const bool isWhole = solver_.build(*tracked.handle, *shape, build, poseOf(self), surfacesOf(self));
    if (shape->wasClamped)
        notices.warnAbout(
            object,
            TR("Physics",
               "{0} is too small or too large for physics, so its body was kept between 1 and 1,000,000 pixels."));
    else if (!isWhole)
        notices.warnAbout(object, TR("Physics", "Part of the shape of {0} is too thin for physics, and was left out."));
    tracked.inColumns.velocity = tracked.inSolver.velocity = solver_.velocity(*tracked.handle);
}

void BodyTracker::sendMotion(Instance self, Tracked& tracked, double dt) {
    const BodyHandle handle = *tracked.handle;
    const BodyTuning tuning{self[kLinearDamping], self[kAngularDamping], self[kGravityScale], self[kCcd] != 0,
                            self[kCanSleep] != 0};
    if (std::exchange(tracked.tuning, tuning) != tuning)
        solver_.tune(handle, tuning);

    const Vec2 impulse{take(self, kImpulseX), take(self, kImpulseY)};
    const Vec2 force{take(self, kForceX), take(self, kForceY)};
    const double torqueImpulse = take(self, kTorqueImpulse);
    const double torque = take(self, kTorque);
    const bool wasTold =
        take(self, kVelocityXWasSet) + take(self, kVelocityYWasSet) + take(self, kSpinWasSet) + take(self, kWakes) > 0;
    if (tracked.type() == BodyType::Fixed)
        return;
    BodyVelocity velocity{velocityOf(self), self[kPreventRotation] == 0 ? self[kSpin] : 0};
    const bool isPushed = impulse != Vec2{} || force != Vec2{} || torqueImpulse != 0 || torque != 0;
    if (isPushed || self[kMaxSpeed] > 0 || self[kMaxSpin] > 0) {
        const BodyVelocity kick = velocityFrom(self, tracked.balance, impulse, torqueImpulse);
        const bool falls = isDynamic(self) && (isPushed || wasTold || solver_.isAwake(handle));
        drives_.push_back({handle, velocityFrom(self, tracked.balance, force, torque),
                           falls ? solver_.gravity() * tuning.gravityScale : Vec2{}, self[kMaxSpeed], self[kMaxSpin]});
        velocity = drives_.back().applied({velocity.linear + kick.linear, velocity.spin + kick.spin}, dt);
    }
    // However gentle a push is, or however slowly a kinematic body moves, it stays awake.
    const bool glides = tracked.type() == BodyType::Kinematic && velocity != BodyVelocity{};
    if (velocity != tracked.inColumns.velocity || isPushed || wasTold || glides) {
        solver_.setVelocity(handle, velocity);
        tracked.inColumns.velocity = velocity;
        tracked.inSolver.velocity = solver_.velocity(handle);
        self[kAsleep] = 0;
    }
}

BodyVelocity BodyTracker::Drive::applied(BodyVelocity velocity, double dt) const {
    velocity.linear = velocity.linear + acceleration.linear * dt;
    velocity.spin = cappedAt(velocity.spin + acceleration.spin * dt, maxSpin);
    // The solver is about to add gravity, and the cap is on the sum.
    if (const Vec2 falling = velocity.linear + gravity * dt; cappedAt(falling, maxSpeed) != falling)
        velocity.linear = cappedAt(falling, maxSpeed) - gravity * dt;
    return velocity;
}

void BodyTracker::drive(double dt) {
    for (const Drive& each : drives_)
        if (const BodyVelocity before = solver_.velocity(each.handle), after = each.applied(before, dt);
            after != before)
            solver_.setVelocity(each.handle, after);
}

void BodyTracker::receive() {
    for (auto& [type, group] : groups_) {
        Table& table = world_.table(type);
        for (Row row = 0; row < group.bodies.size(); ++row)
            if (Tracked& tracked = group.bodies[row]; tracked.handle)
                receiveAfterUpdate({table, row, group.base}, tracked);
    }
}

void BodyTracker::receiveOne(InstanceKey instance) {
    Group& group = groups_.at(instance.type);
    const Row row = rowOf(instance).value();
    receiveMotion({world_.table(instance.type), row, group.base}, group.bodies[row]);
}

void BodyTracker::receiveAfterUpdate(Instance self, Tracked& tracked) {
    if (tracked.type() == BodyType::Fixed) {
        self[kSweptPath].clear();
        return;
    }
    const bool isAsleep = !solver_.isAwake(*tracked.handle);
    const bool wasAsleep = std::exchange(self[kAsleep], isAsleep ? 1 : 0) != 0;
    if (!isAsleep || !wasAsleep)
        receiveMotion(self, tracked);
    // A collision can go past the caps too.
    if (self[kMaxSpeed] > 0 || self[kMaxSpin] > 0) {
        const Vec2 capped = cappedAt(velocityOf(self), self[kMaxSpeed]);
        self[kVelocityX] = capped.x;
        self[kVelocityY] = capped.y;
        self[kSpin] = cappedAt(self[kSpin], self[kMaxSpin]);
    }
    if (tracked.type() == BodyType::Kinematic && land(self))
        tracked.inColumns.pose = poseOf(self);
    if (tracked.tuning->isSwept)
        notePath(self, tracked);
}

void BodyTracker::receiveMotion(Instance self, Tracked& tracked) const {
    const Motion now{solver_.pose(*tracked.handle), solver_.velocity(*tracked.handle)};
    const Motion before = std::exchange(tracked.inSolver, now);
    Motion& motion = tracked.inColumns;
    const auto update = [](double& column, double& exact, double old, double fresh, bool wasSet) {
        // What the update left alone keeps all its digits, so that an angle of 90 still equals 90.
        exact = fresh != old ? fresh : exact;
        column = wasSet ? column : exact;
    };
    const bool wasMoved = self.position() != motion.pose.position;
    update(self[Column::X], motion.pose.position.x, before.pose.position.x, now.pose.position.x, wasMoved);
    update(self[Column::Y], motion.pose.position.y, before.pose.position.y, now.pose.position.y, wasMoved);
    update(self[Column::Angle], motion.pose.angle, before.pose.angle, now.pose.angle,
           self[Column::Angle] != motion.pose.angle);

    update(self[kVelocityX], motion.velocity.linear.x, before.velocity.linear.x, now.velocity.linear.x,
           self[kVelocityXWasSet] != 0);
    update(self[kVelocityY], motion.velocity.linear.y, before.velocity.linear.y, now.velocity.linear.y,
           self[kVelocityYWasSet] != 0);
    update(self[kSpin], motion.velocity.spin, before.velocity.spin, now.velocity.spin, self[kSpinWasSet] != 0);
}

void BodyTracker::notePath(Instance self, const Tracked& tracked) const {
    NumberList& path = self[kSweptPath];
    BodyPose last{{path[0], path[1]}, path[2]};
    double moved = 0;
    double turned = 0;
    for (const BodyPose& pose : solver_.bounces(*tracked.handle)) {
        moved += length(pose.position - last.position);
        turned += std::abs(turnBetween(last.angle, pose.angle)) * portable::kRadiansPerDegree * tracked.reach;
        appendPose(path, last = pose);
    }
    // A wheel that only spins is not fast, but a rod that does is: its tip goes further than it is thick.
    const bool isRound = tracked.reach <= tracked.smallestExtent;
    self[kIsCcdActive] = moved + (isRound ? 0 : turned) > tracked.smallestExtent / 2 ? 1 : 0;
    if (moved + turned < 1)
        path.clear();
}

std::optional<Row> BodyTracker::rowOf(InstanceKey instance) const {
    const auto group = groups_.find(instance.type);
    if (group == groups_.end())
        return std::nullopt;
    const std::vector<Tracked>& bodies = group->second.bodies;
    const auto found = std::partition_point(bodies.begin(), bodies.end(),
                                            [&](const Tracked& each) { return each.uid < instance.uid; });
    return found != bodies.end() && found->uid == instance.uid ? std::optional(static_cast<Row>(found - bodies.begin()))
                                                               : std::nullopt;
}

bool BodyTracker::isWhereItWasLeft(Instance instance) const {
    const std::optional<Row> row = rowOf(instance.key());
    const Tracked* tracked = row ? &groups_.at(instance.key().type).bodies[*row] : nullptr;
    return tracked != nullptr && tracked->handle && tracked->inColumns.pose == poseOf(instance);
}

std::optional<BodyHandle> BodyTracker::handleOf(InstanceKey instance) const {
    const std::optional<Row> row = rowOf(instance);
    return row ? groups_.at(instance.type).bodies[*row].handle : std::nullopt;
}

} // namespace topple
