#include "engine/behaviors/movement/movement_kinds.h"
#include "engine/behaviors/movement/mover.h"
#include "engine/behaviors/movement/settings.h"
#include "engine/behaviors/movement/steering.h"
#include "engine/objects/kinds.h"

#include "base/portable_math.h"

namespace topple {
namespace {

constexpr Cause kArrived;
constexpr Cause kReachedWaypoint;
constexpr Cause kStoppedBySolid;
constexpr size_t kMostWaypoints = 10'000;

struct MoveToFields {
    NumberField maxSpeed;
    NumberField acceleration;
    NumberField deceleration;
    NumberField rotateSpeed;
    NumberField setsAngle;
    NumberField stopsOnSolids;
    MoverFields mover;
    NumberField enabled;
    NumberField speed;
    NumberField heading;
    NumberField firstTicket; // Those before it were for journeys that are over.
    ListField waypoints;     // x, y, x, y: those still to be reached.
};

size_t waypointCount(Instance self, const MoveToFields& fields) {
    return self[fields.waypoints].size() / 2;
}

// Past the last, where it is.
Vec2 waypointAt(Instance self, const MoveToFields& fields, size_t index) {
    const NumberList& list = self[fields.waypoints];
    return index < list.size() / 2 ? Vec2{list[2 * index], list[2 * index + 1]} : self.position();
}

void endJourney(Instance self, const MoveToFields& fields) {
    self[fields.waypoints].clear();
    self[fields.speed] = 0;
}

void addWaypoint(Runtime& runtime, Instance self, const MoveToFields& fields, Vec2 point, bool isQueued) {
    if (isQueued && waypointCount(self, fields) >= kMostWaypoints)
        throw GameHalt{{TR("MoveTo", "Move To cannot hold more than {0} waypoints."), std::to_string(kMostWaypoints)}};
    const double ticket = runtime.beginErrand(self);
    NumberList& list = self[fields.waypoints];
    if (list.empty()) {
        self[fields.firstTicket] = ticket;
        if (self[fields.setsAngle] != 0)
            self[fields.heading] = self[Column::Angle];
    }
    if (!isQueued)
        list.clear();
    list.push_back(point.x);
    list.push_back(point.y);
}

// The fastest from which it can still stop at the end, braking frame by frame.
double speedToStopInTime(Runtime& runtime, Instance self, const MoveToFields& fields, double dt) {
    const double braking = self[fields.deceleration];
    if (braking <= 0)
        return HUGE_VAL;
    const double maxSpeed = self[fields.maxSpeed];
    const double farEnough = maxSpeed * maxSpeed / braking + maxSpeed * dt;
    double distance = 0;
    Vec2 from = self.position();
    for (size_t index = 0; index < waypointCount(self, fields) && distance < farEnough; ++index) {
        const Vec2 to = waypointAt(self, fields, index);
        distance += length(to - std::exchange(from, to));
        runtime.spend(1);
    }
    const double half = braking * dt / 2;
    return std::max(std::sqrt(half * half + 2 * braking * distance) - half, half);
}

// Turns it toward the next waypoint. Gives the fastest at which it would not circle round that for ever.
double steerToWaypoint(Instance self, const MoveToFields& fields, double dt) {
    const Vec2 way = waypointAt(self, fields, 0) - self.position();
    if (way == Vec2())
        return HUGE_VAL;
    const double rate = self[fields.rotateSpeed];
    const Degrees wanted = angleOf(way);
    const Degrees off = rate > 0 ? steeredSpeed(turnBetween(self[fields.heading], wanted), 0, 0, rate * dt) : 0;
    self[fields.heading] = normalized(wanted - off);
    if (off == 0)
        return HUGE_VAL;
    return rate * portable::kRadiansPerDegree * length(way) / (2 * unitVector(std::min(std::abs(off), 90.0)).y);
}

// False if a solid stopped it.
bool travel(Runtime& runtime, Instance self, const MoveToFields& fields, Vec2 to) {
    const bool setsAngle = self[fields.setsAngle] != 0;
    if (self[fields.stopsOnSolids] == 0) {
        if (setsAngle)
            self.turnTo(self[fields.heading]);
        self.moveTo(to);
        return true;
    }
    Mover mover(runtime, self, fields.mover);
    if (setsAngle)
        mover.turnTo(self[fields.heading]);
    if (mover.move(to - self.position()))
        return false;
    self.moveTo(to);
    return true;
}

void playMoveTo(Runtime& runtime, Instance self, const MoveToFields& fields) {
    const double dt = runtime.dtOf(self);
    if (self[fields.enabled] == 0 || dt <= 0 || waypointCount(self, fields) == 0)
        return;
    const double gained =
        self[fields.acceleration] > 0 ? self[fields.speed] + self[fields.acceleration] * dt : HUGE_VAL;
    double turningSpeed = steerToWaypoint(self, fields, dt);
    self[fields.speed] =
        std::min({gained, self[fields.maxSpeed], turningSpeed, speedToStopInTime(runtime, self, fields, dt)});

    double distance = self[fields.speed] * dt;
    // Waypoints that its triggers add are for the next frame, or this might never end.
    for (size_t left = waypointCount(self, fields); left > 0 && waypointCount(self, fields) > 0; --left) {
        const Vec2 target = waypointAt(self, fields, 0);
        const double away = length(target - self.position());
        const bool reaches = away <= distance + kTouchDepth;
        const Vec2 course =
            turningSpeed == HUGE_VAL && !reaches ? (target - self.position()) / away : unitVector(self[fields.heading]);
        if (!travel(runtime, self, fields, reaches ? target : self.position() + course * distance)) {
            endJourney(self, fields);
            fireMovementTrigger(runtime, kStoppedBySolid, self);
            return;
        }
        if (!reaches)
            return;
        distance = std::max(0.0, distance - away);
        NumberList& list = self[fields.waypoints];
        list.erase(list.begin(), list.begin() + 2);
        runtime.spend(10 + list.size() / 32);
        const bool isLast = list.size() < 2;
        if (isLast)
            endJourney(self, fields);
        if (!fireMovementTrigger(runtime, kReachedWaypoint, self))
            return;
        if (isLast) {
            fireMovementTrigger(runtime, kArrived, self);
            return;
        }
        turningSpeed = steerToWaypoint(self, fields, 0);
    }
}

MoveToFields declareMoveToFields(KindBuilder& kind) {
    const Phrase atOnce = TR("MoveTo", "At once");
    return {
        declareMaxSpeed(kind, 200),
        declareAcceleration(kind, 600, atOnce),
        declareDeceleration(kind, 600, atOnce),
        kind.setting(
            {.id = "rotateSpeed",
             .label = TR("MoveTo", "Rotate speed"),
             .help = TR("MoveTo",
                        "How fast it changes course, in degrees per second. With 0 it heads straight for each point."),
             .fallback = 0,
             .minimum = 0,
             .step = 10,
             .whenZero = atOnce},
            {TR("MoveTo", "Set rotate speed"), TR("MoveTo", "Set rotate speed to {value}"), "RotateSpeed"}),
        declareSetsAngle(kind),
        kind.setting(
            {.id = "stopOnSolids",
             .label = TR("MoveTo", "Stop on solids"),
             .help = TR("MoveTo", "Ends the journey at the first solid in its way. Otherwise it passes through them."),
             .kind = PropertyKind::Flag,
             .fallback = false},
            {TR("MoveTo", "Set stop on solids"), TR("MoveTo", "Set stop on solids to {value}")}),
        declareMover(kind),
        declareMovementEnabled(kind),
        kind.numberField("speed"),
        kind.numberField("heading"),
        kind.numberField("firstTicket"),
        kind.listField("waypoints")};
}

void declareJourneys(KindBuilder& kind, const MoveToFields& fields) {
    const auto queued = parameter::extra(parameter::flag("queue", TR("MoveTo", "After its other waypoints"), false));
    kind.action(
        {"move-to-position", TR("MoveTo", "Move to position"), TR("MoveTo", "Move to ({x}, {y})"),
         TR("MoveTo", "Sends it to a point. “Wait for previous actions” waits until it has arrived or stopped.")},
        Parameters(parameter::x(), parameter::y(), queued),
        [fields](Runtime& runtime, Instance self, double x, double y, bool isQueued) {
            addWaypoint(runtime, self, fields, {x, y}, isQueued);
        });
    kind.action({"move-to-object", TR("MoveTo", "Move to object"), TR("MoveTo", "Move to {object}"),
                 TR("MoveTo", "Sends it to where another object is now. To chase that, repeat this in every frame.")},
                Parameters(parameter::object(), queued),
                [fields](Runtime& runtime, Instance self, Pickable type, bool isQueued) {
                    if (const auto other = otherInstance(runtime, self, type))
                        addWaypoint(runtime, self, fields, other->position(), isQueued);
                });
    kind.action({"stop", kStopAction.name, kStopAction.sentence,
                 TR("MoveTo", "Stops it where it is, and forgets its waypoints.")},
                Parameters(), [fields](Instance self) { endJourney(self, fields); });
    kind.condition(kIsMovingCondition, Parameters(),
                   [fields](Instance self) { return waypointCount(self, fields) > 0; });
    const auto trigger = [&](const Cause& cause, const char* id, Phrase name, Phrase help) {
        kind.trigger(cause, {id, name, name, help});
    };
    trigger(kArrived, "on-arrived", TR("MoveTo", "On arrived"),
            TR("MoveTo", "Runs when it has come to the end of its journey."));
    trigger(kReachedWaypoint, "on-waypoint", TR("MoveTo", "On waypoint reached"),
            TR("MoveTo", "Runs at each point that it was sent to, the last one too."));
    trigger(kStoppedBySolid, "on-hit-solid", TR("MoveTo", "On hit solid"),
            TR("MoveTo", "Runs when a solid has ended its journey. It needs “Stop on solids”."));
    kind.code().isOnErrand = [fields](Instance self, double ticket) {
        return waypointCount(self, fields) > 0 && ticket >= self[fields.firstTicket];
    };
}

void declareMoveToMotion(KindBuilder& kind, const MoveToFields& fields) {
    kind.fieldExpression("Speed", kSpeedHelp, fields.speed);
    declareCompareSpeed(kind);
    kind.action(
        {"set-speed", TR("Movement", "Set speed"), TR("Movement", "Set speed to {value}"),
         TR("MoveTo",
            "Changes its speed for the moment, from which it speeds up again. To keep it slow, set its max speed.")},
        Parameters(speedParameter("200")),
        [field = fields.speed](Instance self, double speed) { self[field] = std::max(0.0, speed); });
    declareAngleOfMotion(
        kind, [field = fields.heading](Instance self) { return self[field]; },
        [field = fields.heading](Instance self, Degrees angle) { self[field] = normalized(angle); });
    kind.expression("TargetX", TR("MoveTo", "The X of the point that it is heading for. With none, its own."),
                    [fields](Instance self) { return waypointAt(self, fields, 0).x; });
    kind.expression("TargetY", TR("MoveTo", "The Y of the point that it is heading for. With none, its own."),
                    [fields](Instance self) { return waypointAt(self, fields, 0).y; });
    kind.expression("WaypointCount", TR("MoveTo", "How many points it has yet to reach."),
                    [fields](Instance self) { return waypointCount(self, fields); });
}

} // namespace

KindDescriptor moveToKind() {
    KindBuilder kind(
        {.id = "MoveTo",
         .name = TR("MoveTo", "Move To"),
         .help = TR("MoveTo", "Travels to the points that events send it to, speeding up and slowing down on the way."),
         .icon = "geo-alt",
         .role = KindRole::Behavior,
         .category = category::kMovement});
    const MoveToFields fields = declareMoveToFields(kind);
    declareJourneys(kind, fields);
    declareMoveToMotion(kind, fields);
    kind.during(Phase::Move, [fields](Runtime& runtime, Instance self) { playMoveTo(runtime, self, fields); });
    return kind.finish();
}

} // namespace topple
