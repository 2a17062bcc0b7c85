#include "engine/physics/physics_simulation.h"

#include "engine/physics/body_fields.h"
#include "engine/physics/solver.h"
#include "engine/world/notices.h"

namespace topple {
namespace {

// The columns that the body's shapes and mass are made from.
struct BuildInputs {
    Vec2 size;
    double type = -1; // No instance has this, so a new body is always built.
    double shape = 0;
    double density = 0;
    double friction = 0;
    double elasticity = 0;
    double preventRotation = 0;

    bool operator==(const BuildInputs&) const = default;
};

struct BodyMotion {
    BodyPose pose;
    BodyVelocity velocity;
};

// A body, and what the solver was last told about it or said about it.
struct TrackedBody {
    Uid uid = 0;
    BodyHandle handle{};
    BuildInputs inputs;
    std::optional<BodyTuning> tuning;
    BodyMotion inColumns;
    BodyMotion inSolver; // The same, rounded to single precision.
    double mass = 0;
    double gyrationSquared = 1;
};

// The bodies of one object. During an update, in the order of its rows.
struct BodyGroup {
    TypeIndex type;
    FieldBase base;
    std::vector<TrackedBody> bodies;
};

class PhysicsSimulation final : public Simulation {
public:
    PhysicsSimulation(World& world, const Project& project) : solver_(project.physics), bases_(world.tables().size()) {
        for (const Table& table : world.tables()) {
            if (const Component* physics = table.blueprint().behaviorOfKind(kPhysicsKind)) {
                groups_.push_back({table.blueprint().type, physics->base});
                bases_[static_cast<size_t>(table.blueprint().type)] = physics->base;
            }
        }
    }

    void update(World& world, double dt, Notices& notices) override {
        for (BodyGroup& group : groups_)
            dropDestroyed(group, world.table(group.type));
        for (BodyGroup& group : groups_) {
            Table& table = world.table(group.type);
            for (Row row = 0; row < table.size(); ++row) {
                const Instance self{table, row, group.base};
                if (row == group.bodies.size())
                    group.bodies.push_back({self.uid(), solver_.create({group.type, self.uid()})});
                sendShape(self, group.bodies[row], notices);
                sendMotion(self, group.bodies[row], dt);
            }
        }
        solver_.step(dt);
        for (BodyGroup& group : groups_)
            for (Row row = 0; row < group.bodies.size(); ++row)
                receive({world.table(group.type), row, group.base}, group.bodies[row]);
    }

    const std::vector<Contact>& contacts() override { return solver_.contacts(); }

    bool decidesCollision(Instance a, Instance b) const override {
        const auto& baseOfA = bases_[static_cast<size_t>(a.table.blueprint().type)];
        const auto& baseOfB = bases_[static_cast<size_t>(b.table.blueprint().type)];
        return baseOfA && baseOfB &&
               (body::isDynamic({a.table, a.row, *baseOfA}) || body::isDynamic({b.table, b.row, *baseOfB}));
    }

private:
    // Rows and bodies are both in creation order, so one walk finds the bodies whose instance is gone.
    void dropDestroyed(BodyGroup& group, const Table& table) {
        const double* uids = table.numbers(Column::Uid);
        Row kept = 0;
        for (const TrackedBody& tracked : group.bodies) {
            if (kept == table.size() || uids[kept] != static_cast<double>(tracked.uid))
                solver_.destroy(tracked.handle);
            else if (TrackedBody& place = group.bodies[kept++]; &place != &tracked)
                place = tracked;
        }
        group.bodies.resize(kept);
    }

    void sendShape(Instance self, TrackedBody& tracked, Notices& notices) {
        using namespace body;
        const ObjectType& object = self.table.blueprint().object;
        const BodyPose pose{self.position(), self[Column::Angle]};
        const BuildInputs inputs{self.size(),     self[kType],       self[kShape],          self[kDensity],
                                 self[kFriction], self[kElasticity], self[kPreventRotation]};
        if (pose != tracked.inColumns.pose &&
            std::max(std::abs(pose.position.x), std::abs(pose.position.y)) > Solver::kFarthestPosition)
            notices.warnAbout(
                object,
                TR("Physics", "{0} is too far away for physics, so its body was kept within 10,000,000 pixels."));
        if (inputs != tracked.inputs) {
            const SizedShape shape = shapeOf(self);
            const std::vector<ShapePiece> pieces = shape.pieces();
            const Balance balance = balanceOf(pieces);
            tracked.mass = massOf(self);
            tracked.gyrationSquared = balance.gyrationSquared;
            const BodyBuild build{isDynamic(self), isTrue(self[kPreventRotation]), tracked.mass, self[kFriction],
                                  self[kElasticity]};
            const bool isWhole = solver_.build(tracked.handle, pieces, balance, build, pose);
            if (shape.wasClamped())
                notices.warnAbout(
                    object,
                    TR("Physics",
                       "{0} is too small or too large for physics, so its body was kept between 1 and 1,000,000 pixels."));
            else if (!isWhole)
                notices.warnAbout(object,
                                  TR("Physics", "Part of the shape of {0} is too thin for physics, and was left out."));
            tracked.inColumns.velocity = tracked.inSolver.velocity = solver_.velocity(tracked.handle);
        } else if (pose != tracked.inColumns.pose) {
            solver_.place(tracked.handle, pose);
        } else {
            return;
        }
        tracked.inputs = inputs;
        tracked.inColumns.pose = pose;
        tracked.inSolver.pose = solver_.pose(tracked.handle);
    }

    void sendMotion(Instance self, TrackedBody& tracked, double dt) {
        using namespace body;
        const BodyTuning tuning{self[kLinearDamping], self[kAngularDamping], self[kGravityScale], isTrue(self[kCcd]),
                                isTrue(self[kCanSleep])};
        if (std::exchange(tracked.tuning, tuning) != tuning)
            solver_.tune(tracked.handle, tuning);

        const auto take = [&](NumberField field) { return std::exchange(self[field], 0); };
        const Vec2 push = Vec2{take(kImpulseX), take(kImpulseY)} + Vec2{take(kForceX), take(kForceY)} * dt;
        const double twist = take(kTorqueImpulse) + take(kTorque) * dt;
        if (!isDynamic(self))
            return;
        BodyVelocity velocity{velocityOf(self) + push * (kPixelsPerUnit / tracked.mass), 0};
        if (!isTrue(self[kPreventRotation]))
            velocity.spin = self[kSpin] + twist * kDegreesPerUnit / (tracked.mass * tracked.gyrationSquared);
        // However gentle a push is, it keeps the body awake.
        if (velocity != tracked.inColumns.velocity || push != Vec2{} || twist != 0) {
            solver_.setVelocity(tracked.handle, velocity);
            tracked.inColumns.velocity = velocity;
            tracked.inSolver.velocity = solver_.velocity(tracked.handle);
        }
    }

    void receive(Instance self, TrackedBody& tracked) {
        using namespace body;
        if (!isDynamic(self))
            return;
        const bool isAsleep = !solver_.isAwake(tracked.handle);
        if (isTrue(std::exchange(self[kAsleep], isAsleep ? 1 : 0)) && isAsleep)
            return;
        const BodyMotion now{solver_.pose(tracked.handle), solver_.velocity(tracked.handle)};
        const BodyMotion before = std::exchange(tracked.inSolver, now);
        BodyMotion& motion = tracked.inColumns;
        // What the update left alone keeps all its digits, so that an angle of 90 still equals 90.
        const auto update = [](double& column, double& exact, double old, double fresh) {
            column = exact = fresh != old ? fresh : exact;
        };
        update(self[Column::X], motion.pose.position.x, before.pose.position.x, now.pose.position.x);
        update(self[Column::Y], motion.pose.position.y, before.pose.position.y, now.pose.position.y);
        update(self[Column::Angle], motion.pose.angle, before.pose.angle, now.pose.angle);
        update(self[kVelocityX], motion.velocity.linear.x, before.velocity.linear.x, now.velocity.linear.x);
        update(self[kVelocityY], motion.velocity.linear.y, before.velocity.linear.y, now.velocity.linear.y);
        update(self[kSpin], motion.velocity.spin, before.velocity.spin, now.velocity.spin);
    }

    static bool isTrue(double flag) { return flag != 0; }

    Solver solver_;
    std::vector<BodyGroup> groups_;
    std::vector<std::optional<FieldBase>> bases_; // By type.
};

} // namespace

std::unique_ptr<Simulation> makePhysicsSimulation(World& world, const Project& project) {
    return std::make_unique<PhysicsSimulation>(world, project);
}

} // namespace topple
