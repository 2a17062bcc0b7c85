#include "engine/behaviors/movement/movement_kinds.h"
#include "engine/behaviors/movement/mover.h"
#include "engine/behaviors/movement/settings.h"
#include "engine/objects/kinds.h"

namespace topple {
namespace {

constexpr Cause kBulletStepped;
constexpr Cause kBulletBounced;
constexpr int kMostBouncesInOneMove = 8;

struct BulletFields {
    NumberField speed;
    NumberField acceleration;
    NumberField gravity;
    NumberField bounces;
    NumberField setsAngle;
    NumberField steps;
    MoverFields mover;
    NumberField enabled;
    NumberField heading;
    NumberField isAimed;   // Until then it heads the way that the object points.
    NumberField seenAngle; // The object's, to tell when something else has turned it.
    NumberField distance;
    NumberField lastMove; // In px.
    NumberField isStepping;
    NumberField isClear; // It has been out of all solids.
};

Degrees headingOfBullet(Instance self, const BulletFields& fields) {
    const bool isSteered = self[fields.setsAngle] != 0 && self[Column::Angle] != self[fields.seenAngle];
    return self[fields.isAimed] == 0 || isSteered ? self[Column::Angle] : self[fields.heading];
}

void aimBullet(Instance self, const BulletFields& fields, Degrees heading) {
    self[fields.heading] = normalized(heading);
    self[fields.isAimed] = 1;
    self[fields.seenAngle] = self[Column::Angle];
}

void aimAndTurnBullet(Instance self, const BulletFields& fields, Degrees heading) {
    if (self[fields.setsAngle] != 0)
        self.turnTo(heading);
    aimBullet(self, fields, heading);
}

// With a speed below 0 it flies backward.
Vec2 courseOfBullet(Instance self, const BulletFields& fields) {
    return unitVector(headingOfBullet(self, fields)) * (self[fields.speed] < 0 ? -1 : 1);
}

void setCourseOfBullet(Instance self, const BulletFields& fields, Vec2 course) {
    aimAndTurnBullet(self, fields, angleOf(course * (self[fields.speed] < 0 ? -1 : 1)));
}

// True if it bounced.
bool flyAmongSolids(Runtime& runtime, Instance self, const BulletFields& fields, double distance) {
    Mover mover(runtime, self, fields.mover);
    // A paddle that has moved into it shoves it. Out of a solid that it began in, such as its gun, it just flies.
    if (self[fields.isClear] != 0)
        self.moveTo(shovedPlace(mover.probe(), self.position()).value_or(self.position()));
    Vec2 course = courseOfBullet(self, fields);
    int bounces = 0;
    for (; bounces < kMostBouncesInOneMove; ++bounces) {
        const auto hit = mover.move(course * distance, {.passesOverlapped = self[fields.isClear] == 0});
        if (!hit)
            break;
        distance *= 1 - hit->fraction;
        course = bounced(course, hit->normal);
    }
    if (mover.probe().isFree(self.position()))
        self[fields.isClear] = 1;
    if (bounces > 0)
        setCourseOfBullet(self, fields, course);
    return bounces > 0;
}

// False if it is gone.
bool flyBullet(Runtime& runtime, Instance self, const BulletFields& fields, double seconds) {
    const double distance = std::abs(self[fields.speed]) * seconds;
    self[fields.distance] += distance;
    self[fields.lastMove] = distance;
    if (self[fields.bounces] != 0)
        return !flyAmongSolids(runtime, self, fields, distance) || fireMovementTrigger(runtime, kBulletBounced, self);
    self.moveTo(self.position() + unitVector(headingOfBullet(self, fields)) * self[fields.speed] * seconds);
    return true;
}

void flyBulletInSteps(Runtime& runtime, Instance self, const BulletFields& fields, double dt) {
    const double thickness = std::max(1.0, std::min(std::abs(self.size().x), std::abs(self.size().y)));
    const int count = stepCount(self[fields.speed] * dt, thickness);
    self[fields.isStepping] = 1;
    for (int step = 0; step < count && self[fields.isStepping] != 0 && self[fields.enabled] != 0; ++step) {
        runtime.spend(10);
        if (!flyBullet(runtime, self, fields, dt / count) || !fireMovementTrigger(runtime, kBulletStepped, self))
            break;
    }
    self[fields.isStepping] = 0;
}

void playBullet(Runtime& runtime, Instance self, const BulletFields& fields) {
    const double dt = runtime.dtOf(self);
    if (self[fields.enabled] == 0 || dt <= 0)
        return;
    Degrees heading = headingOfBullet(self, fields);
    double speed = self[fields.speed];
    if (self[fields.acceleration] != 0)
        speed = std::max(0.0, speed + self[fields.acceleration] * dt);
    if (self[fields.gravity] != 0) {
        const Vec2 velocity = unitVector(heading) * speed + Vec2{0, self[fields.gravity] * dt};
        speed = length(velocity);
        heading = speed > 0 ? angleOf(velocity) : heading;
    }
    self[fields.speed] = std::min(speed, kFastestMovement);
    aimAndTurnBullet(self, fields, heading);
    if (self[fields.steps] != 0)
        flyBulletInSteps(runtime, self, fields, dt);
    else
        flyBullet(runtime, self, fields, dt);
}

void bounceBulletOff(Runtime& runtime, Instance self, const BulletFields& fields, Instance other) {
    const SolidFilter all;
    Probe probe(Solids::unchecked(runtime), self, all);
    probe.lookOnlyAt(other);
    const Vec2 course = courseOfBullet(self, fields);
    // Where it came in tells the side better than where it is now. One that only touches needs a pixel more.
    const double back = self[fields.lastMove];
    auto hit = probe.sweep(self.position() - course * back, course * (back + 1), {.passesOverlapped = true});
    if (!hit)
        hit = probe.wayOut(self.position());
    if (!hit)
        return;
    if (!probe.isFree(self.position()))
        self.moveTo(hit->position);
    // A second object that it hit in the same frame must not turn it back.
    self[fields.lastMove] = 0;
    if (dot(course, hit->normal) < 0)
        setCourseOfBullet(self, fields, bounced(course, hit->normal));
}

BulletFields declareBulletFields(KindBuilder& kind) {
    return {
        kind.setting({.id = "speed",
                      .label = TR("Movement", "Speed"),
                      .help = TR("Bullet", "In pixels per second. Below 0 it flies backward."),
                      .fallback = 400,
                      .step = 10},
                     {TR("Movement", "Set speed"), TR("Movement", "Set speed to {value}"), "Speed"}),
        kind.setting(
            {.id = "acceleration",
             .label = TR("Movement", "Acceleration"),
             .help =
                 TR("Bullet", "How much speed it gains in a second, in pixels per second. Below 0 it slows to a stop."),
             .fallback = 0,
             .step = 10},
            {TR("Movement", "Set acceleration"), TR("Movement", "Set acceleration to {value}"), "Acceleration"}),
        kind.setting(
            {.id = "gravity",
             .label = TR("Movement", "Gravity"),
             .help = TR(
                 "Bullet",
                 "How much downward speed it gains in a second, in pixels per second, which bends its path into an arc."),
             .fallback = 0,
             .step = 10},
            {TR("Movement", "Set gravity"), TR("Movement", "Set gravity to {value}"), "Gravity"}),
        kind.setting(
            {.id = "bounceOffSolids",
             .label = TR("Bullet", "Bounce off solids"),
             .help = TR("Bullet", "Makes it bounce off solids and keep its speed. Otherwise it flies through them."),
             .kind = PropertyKind::Flag,
             .fallback = false},
            {TR("Bullet", "Set bounce off solids"), TR("Bullet", "Set bounce off solids to {value}")}),
        declareSetsAngle(kind),
        kind.setting(
            {.id = "stepping",
             .label = TR("Bullet", "Move in steps"),
             .help = TR(
                 "Bullet",
                 "Cuts each frame's move into steps no longer than the object is thick, and runs “On step” after each."),
             .kind = PropertyKind::Flag,
             .fallback = false},
            {TR("Bullet", "Set moving in steps"), TR("Bullet", "Set moving in steps to {value}")}),
        declareMover(kind),
        declareMovementEnabled(kind),
        kind.numberField("heading"),
        kind.numberField("isAimed"),
        kind.numberField("seenAngle"),
        kind.numberField("distance"),
        kind.numberField("lastMove"),
        kind.numberField("isStepping"),
        kind.numberField("isClear")};
}

void declareBulletInstructions(KindBuilder& kind, const BulletFields& fields) {
    declareCompareSpeed(kind);
    declareAngleOfMotion(
        kind, [fields](Instance self) { return headingOfBullet(self, fields); },
        [fields](Instance self, Degrees angle) { aimBullet(self, fields, angle); });
    kind.fieldExpression("DistanceTravelled", TR("Bullet", "How many pixels it has flown."), fields.distance);
    kind.comparison({"compare-distance-travelled", TR("Bullet", "Compare distance travelled"),
                     TR("Bullet", "Distance travelled is {op} {value}"),
                     TR("Bullet", "Keeps the instances by how many pixels they have flown: for the range of a shot.")},
                    "DistanceTravelled");
    kind.action({"set-distance-travelled", TR("Bullet", "Set distance travelled"),
                 TR("Bullet", "Set distance travelled to {distance}"),
                 TR("Bullet", "Starts the count again from this number. It does not move the object.")},
                Parameters(parameter::number("distance", TR("Objects", "Distance in pixels"))),
                [field = fields.distance](Instance self, double pixels) { self[field] = pixels; });
    kind.action(
        {"bounce-off-object", TR("Bullet", "Bounce off object"), TR("Bullet", "Bounce off {object}"),
         TR("Bullet", "Bounces it off an object that it has just hit, solid or not. Use it under “On collision”.")},
        Parameters(parameter::object()), [fields](Runtime& runtime, Instance self, Pickable type) {
            if (const auto other = otherInstance(runtime, self, type))
                bounceBulletOff(runtime, self, fields, *other);
        });
    kind.trigger(kBulletBounced, {"on-bounced", TR("Bullet", "On bounced"), TR("Bullet", "On bounced"),
                                  TR("Bullet", "Runs when it has bounced off a solid by itself.")});
    declareStepping(kind, kBulletStepped, fields.isStepping);
}

} // namespace

KindDescriptor bulletKind() {
    KindBuilder kind(
        {.id = "Bullet",
         .name = TR("Bullet", "Bullet"),
         .help =
             TR("Bullet", "Flies on the way that it points: a shot, a ball, or an enemy that comes straight at you."),
         .icon = "arrow-right",
         .role = KindRole::Behavior,
         .category = category::kMovement});
    const BulletFields fields = declareBulletFields(kind);
    declareBulletInstructions(kind, fields);
    kind.during(Phase::Move, [fields](Runtime& runtime, Instance self) { playBullet(runtime, self, fields); });
    return kind.finish();
}

} // namespace topple
