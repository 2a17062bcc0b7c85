#include "engine/behaviors/navigation/navigation.h"
#include "engine/objects/kinds.h"

namespace topple {
namespace {

constexpr Cause kTurretShot;
constexpr Cause kTargetAcquired;

struct TurretFields {
    NumberField range;
    NumberField rateOfFire;
    NumberField rotates;
    NumberField rotateSpeed;
    NumberField prefersNearest;
    NumberField predicts;
    NumberField projectileSpeed;
    NumberField enabled;
    NumberField target;  // Its UID plus 1, or 0 for none.
    NumberField targetX; // Where the target was a frame ago.
    NumberField targetY;
    NumberField hasSeenTarget;
    NumberField reload; // Seconds until it can shoot again.
};

// Where a shot meets something that keeps its velocity. Where that is now, if no shot could catch it.
Vec2 meetingPoint(Vec2 offset, Vec2 velocity, double shotSpeed) {
    const double approach = dot(offset, velocity);
    const double squared =
        approach * approach + (shotSpeed * shotSpeed - dot(velocity, velocity)) * dot(offset, offset);
    const double divisor = squared >= 0 ? std::sqrt(squared) - approach : 0;
    const Vec2 meeting = divisor > 0 ? offset + velocity * (dot(offset, offset) / divisor) : offset;
    return isFinite(meeting) ? meeting : offset;
}

class Turret {
public:
    Turret(Runtime& runtime, Instance self, const TurretFields& fields)
        : runtime_(runtime), self_(self), fields_(fields) {}

    std::optional<Instance> target() const {
        const double stored = self_[fields_.target];
        const auto found =
            stored >= 1 && isUsableMeasure(stored) ? runtime_.world.find(static_cast<Uid>(stored) - 1) : std::nullopt;
        return found && !found->isDestroyed() ? found : std::nullopt;
    }

    bool canReach(Instance other) const {
        return other.uid() != self_.uid() && !other.isDestroyed() && distanceTo(other) <= self_[fields_.range];
    }

    void acquire(Instance other) const {
        const auto stored = static_cast<double>(other.uid() + 1);
        if (std::exchange(self_[fields_.target], stored) == stored)
            return;
        self_[fields_.hasSeenTarget] = 0;
        runtime_.fire(kTargetAcquired, self_);
    }

    void update() const {
        if (self_[fields_.enabled] == 0) {
            self_[fields_.hasSeenTarget] = 0;
            return;
        }
        const double dt = runtime_.dtOf(self_);
        chooseTarget();
        const std::optional<Instance> aimedAt = target();
        if (dt <= 0 || self_.isDestroyed())
            return;
        // What is left over from one wait counts toward the next, so that the rate does not drift.
        const double reload = self_[fields_.reload] > 0 ? self_[fields_.reload] - dt : 0;
        const bool shoots = aimedAt && aim(*aimedAt, dt) && reload <= 1e-9;
        self_[fields_.reload] = std::max(shoots ? reload + self_[fields_.rateOfFire] : reload, 0.0);
        if (shoots)
            runtime_.fire(kTurretShot, self_);
    }

private:
    double distanceTo(Instance other) const { return length(other.position() - self_.position()); }

    void chooseTarget() const {
        std::optional<Instance> best;
        if (const std::optional<Instance> current = target(); current && canReach(*current))
            best.emplace(*current);
        if (best && self_[fields_.prefersNearest] == 0)
            return;
        for (const ListedObject& listed : runtime_.service<ObjectLists>().of(self_, ObjectLists::List::Targets)) {
            forEachLiving(runtime_, listed.object, [&](Instance other) {
                if (canReach(other) && (!best || distanceTo(other) < distanceTo(*best)))
                    best.emplace(other);
            });
        }
        if (best)
            acquire(*best);
        else
            self_[fields_.target] = 0;
    }

    // True once it is ready to shoot.
    bool aim(Instance other, double dt) const {
        const Vec2 place = other.position();
        const Vec2 before{std::exchange(self_[fields_.targetX], place.x),
                          std::exchange(self_[fields_.targetY], place.y)};
        const bool knowsVelocity = std::exchange(self_[fields_.hasSeenTarget], 1) != 0;
        const bool predicts = self_[fields_.predicts] != 0;
        Vec2 way = place - self_.position();
        if (predicts && knowsVelocity)
            way = meetingPoint(way, (place - before) / dt, self_[fields_.projectileSpeed]);
        if (self_[fields_.rotates] == 0 || way == Vec2())
            return true;
        return turnToward(self_, angleOf(way), self_[fields_.rotateSpeed] * dt) && (knowsVelocity || !predicts);
    }

    Runtime& runtime_;
    Instance self_;
    const TurretFields& fields_;
};

TurretFields declareTurretProperties(KindBuilder& kind) {
    return {
        kind.setting({.id = "range",
                      .label = TR("Turret", "Range"),
                      .help = TR("Turret", "How near a target must be, in pixels."),
                      .fallback = 300,
                      .minimum = 0,
                      .step = 10},
                     {TR("Turret", "Set range"), TR("Turret", "Set range to {value}"), "Range"}),
        kind.setting({.id = "rateOfFire",
                      .label = TR("Turret", "Rate of fire"),
                      .help = TR("Turret", "The seconds from one shot to the next."),
                      .fallback = 1,
                      .minimum = 0,
                      .step = 0.1},
                     {TR("Turret", "Set rate of fire"), TR("Turret", "Shoot every {value} seconds"), "RateOfFire"}),
        kind.setting({.id = "rotate",
                      .label = TR("Turret", "Rotate"),
                      .help = TR("Turret", "Turns toward its target, and shoots only once it points there."),
                      .kind = PropertyKind::Flag,
                      .fallback = true},
                     {TR("Turret", "Set rotating"), TR("Turret", "Set rotating to {value}")}),
        kind.setting({.id = "rotateSpeed",
                      .label = TR("Turret", "Rotate speed"),
                      .help = TR("Turret", "How fast it turns, in degrees per second."),
                      .fallback = 180,
                      .minimum = 0,
                      .step = 10},
                     {TR("Turret", "Set rotate speed"), TR("Turret", "Set rotate speed to {value}"), "RotateSpeed"}),
        kind.setting(
            {.id = "preferNearest",
             .label = TR("Turret", "Prefer nearest"),
             .help = TR(
                 "Turret",
                 "Changes to any target that comes nearer. Otherwise it keeps its target until that is out of range."),
             .kind = PropertyKind::Flag,
             .fallback = false},
            {TR("Turret", "Set prefer nearest"), TR("Turret", "Set prefer nearest to {value}")}),
        kind.setting({.id = "predictiveAim",
                      .label = TR("Turret", "Predictive aim"),
                      .help = TR("Turret", "Aims ahead of a moving target, where a shot will meet it."),
                      .kind = PropertyKind::Flag,
                      .fallback = false},
                     {TR("Turret", "Set predictive aim"), TR("Turret", "Set predictive aim to {value}")}),
        kind.setting(
            {.id = "projectileSpeed",
             .label = TR("Turret", "Projectile speed"),
             .help = TR("Turret", "For predictive aim: how fast its shots fly, in pixels per second."),
             .fallback = 500,
             .minimum = 0,
             .step = 10},
            {TR("Turret", "Set projectile speed"), TR("Turret", "Set projectile speed to {value}"), "ProjectileSpeed"}),
        kind.enabledSwitch(TR("Turret", "While this is off, it neither aims nor shoots.")),
        kind.numberField("target"),
        kind.numberField("targetX"),
        kind.numberField("targetY"),
        kind.numberField("hasSeenTarget"),
        kind.numberField("reload"),
    };
}

// In its object and its families, but for those that the turret is in too: they must stay the turret.
void pickTarget(Runtime& runtime, Instance turret, Instance target) {
    const Blueprint& blueprint = target.table.blueprint();
    std::vector<Pickable> roles = blueprint.families;
    roles.emplace_back(blueprint.type);
    for (const Pickable role : roles)
        if (!runtime.world.isA(turret.table.blueprint().type, role))
            runtime.picks.setOne(role, *runtime.world.rowIn(role, target));
}

void declareTurretTriggers(KindBuilder& kind, const TurretFields& fields) {
    const auto withTargetPicked = [fields](const InstructionBinding& binding) {
        return stepFrom([fields, source = binding.self](Runtime& runtime) {
            const Pick turrets = runtime.picks.of(source.type);
            if (turrets.count == 0)
                return false;
            const Instance self = source.at(runtime.picks.rowAt(turrets, 0));
            if (const std::optional<Instance> target = Turret(runtime, self, fields).target())
                pickTarget(runtime, self, *target);
            return true;
        });
    };
    kind.custom(InstructionRole::Trigger,
                {"on-shoot", TR("Turret", "On shoot"), TR("Turret", "On shoot"),
                 TR("Turret", "Runs each time that it is ready to fire, with its target picked. Spawn the shot here.")},
                Parameters(), withTargetPicked, &kTurretShot);
    kind.custom(InstructionRole::Trigger,
                {"on-target-acquired", TR("Turret", "On target acquired"), TR("Turret", "On target acquired"),
                 TR("Turret", "Runs when it chooses a new target, with that picked.")},
                Parameters(), withTargetPicked, &kTargetAcquired);
}

void declareTurretTargets(KindBuilder& kind, const TurretFields& fields) {
    kind.custom(
        InstructionRole::Action,
        {"add-target", TR("Turret", "Add object to target"), TR("Turret", "Add {object} to the targets"),
         TR("Turret", "All instances of this object, later ones too, then aim at any instance of that one in range.")},
        Parameters(parameter::object()), addingTo(ObjectLists::List::Targets));
    kind.custom(InstructionRole::Action,
                {"clear-targets", TR("Turret", "Clear targets"), TR("Turret", "Clear the targets"),
                 TR("Turret",
                    "Undoes every “Add object to target”. A target that it has already is kept while it is in range.")},
                Parameters(), clearing(ObjectLists::List::Targets));
    kind.action({"acquire-target", TR("Turret", "Acquire target"), TR("Turret", "Aim at {object}"),
                 TR("Turret", "Makes the first picked instance that is in range its target.")},
                Parameters(parameter::object()), [fields](Runtime& runtime, Instance self, Pickable object) {
                    const Turret turret(runtime, self, fields);
                    const std::vector<Instance> picked = runtime.picked(object);
                    runtime.spend(picked.size());
                    const auto first = std::find_if(picked.begin(), picked.end(),
                                                    [&](Instance other) { return turret.canReach(other); });
                    if (first != picked.end())
                        turret.acquire(*first);
                });
    kind.action({"forget-target", TR("Turret", "Forget target"), TR("Turret", "Forget the target"),
                 TR("Turret", "It then chooses again, and takes the nearest in range.")},
                Parameters(), [fields](Instance self) { self[fields.target] = 0; });
    kind.condition({"has-target", TR("Turret", "Has target"), TR("Turret", "Has a target"),
                    TR("Turret", "True while it has something to aim at.")},
                   Parameters(), [fields](Runtime& runtime, Instance self) {
                       return Turret(runtime, self, fields).target().has_value();
                   });
    kind.expression("TargetUID", TR("Turret", "The UID of its target, or -1 if it has none."),
                    [fields](InstanceInGame self) {
                        return Turret(self.runtime, self, fields).target() ? self[fields.target] - 1 : -1;
                    });
}

} // namespace

KindDescriptor turretKind() {
    KindBuilder kind(
        {.id = "Turret",
         .name = TR("Turret", "Turret"),
         .help = TR("Turret",
                    "Turns toward targets in range, and says when to shoot. Name them with “Add object to target”."),
         .icon = "bullseye",
         .role = KindRole::Behavior,
         .category = category::kEnemies});
    kind.service<ObjectLists>(ObjectLists::kName);
    const TurretFields fields = declareTurretProperties(kind);
    declareTurretTriggers(kind, fields);
    declareTurretTargets(kind, fields);
    // When its targets have moved, whichever object comes first.
    kind.during(Phase::React, [fields](Runtime& runtime, Instance self) { Turret(runtime, self, fields).update(); });
    return kind.finish();
}

} // namespace topple
