#include "engine/behaviors/movement/movement_kinds.h"
#include "engine/behaviors/movement/walker.h"
#include "engine/objects/kinds.h"

namespace topple {
namespace {

constexpr double kFramesOfFallingThrough = 3;

void declareJumpSettings(KindBuilder& kind, PlatformFields& fields) {
    fields.jumpStrength = kind.setting(
        {.id = "jumpStrength",
         .label = TR("Platform", "Jump strength"),
         .help = TR("Platform",
                    "The speed at which a jump starts, in pixels per second. Twice as much jumps four times as high."),
         .fallback = 650,
         .minimum = 0,
         .step = 10},
        {TR("Platform", "Set jump strength"), TR("Platform", "Set jump strength to {value}"), "JumpStrength"});
    fields.gravity = kind.setting(
        {.id = "gravity",
         .label = TR("Movement", "Gravity"),
         .help = TR(
             "Platform",
             "How much speed it gains in a second of falling, in pixels per second. Below 0 it falls the other way."),
         .fallback = 1500,
         .step = 10},
        {TR("Movement", "Set gravity"), TR("Movement", "Set gravity to {value}"), "Gravity"});
    fields.maxFallSpeed = kind.setting(
        {.id = "maxFallSpeed",
         .label = TR("Platform", "Max fall speed"),
         .help = TR("Platform", "The fastest that it falls, in pixels per second."),
         .fallback = 1000,
         .minimum = 0,
         .step = 10},
        {TR("Platform", "Set max fall speed"), TR("Platform", "Set max fall speed to {value}"), "MaxFallSpeed"});
    fields.doubleJump = kind.setting({.id = "doubleJump",
                                      .label = TR("Platform", "Double jump"),
                                      .help = TR("Platform", "Lets it jump once more while it is in the air."),
                                      .kind = PropertyKind::Flag,
                                      .fallback = false},
                                     {TR("Platform", "Set double jump"), TR("Platform", "Set double jump to {value}")});
    fields.jumpSustain = kind.setting(
        {.id = "jumpSustain",
         .label = TR("Platform", "Jump sustain"),
         .help = TR(
             "Platform",
             "For how many seconds a jump keeps its full speed while jump is held, so that a longer press jumps higher."),
         .fallback = 0,
         .minimum = 0,
         .step = 0.05},
        {TR("Platform", "Set jump sustain"), TR("Platform", "Set jump sustain to {value} seconds"), "JumpSustain"});
    fields.coyoteTime = kind.setting(
        {.id = "coyoteTime",
         .label = TR("Platform", "Coyote time"),
         .help = TR("Platform", "For how many seconds it can still jump after running off an edge. 0.1 feels fair."),
         .fallback = 0,
         .minimum = 0,
         .step = 0.05},
        {TR("Platform", "Set coyote time"), TR("Platform", "Set coyote time to {value} seconds"), "CoyoteTime"});
    fields.jumpBuffer = kind.setting(
        {.id = "jumpBuffer",
         .label = TR("Platform", "Jump buffer"),
         .help = TR("Platform", "How many seconds before landing a press of jump still counts. 0.1 feels fair."),
         .fallback = 0,
         .minimum = 0,
         .step = 0.05},
        {TR("Platform", "Set jump buffer"), TR("Platform", "Set jump buffer to {value} seconds"), "JumpBuffer"});
}

void declareGroundSettings(KindBuilder& kind, PlatformFields& fields) {
    fields.gravityAngle = kind.setting(
        {.id = "gravityAngle",
         .label = TR("Platform", "Angle of gravity"),
         .help = TR("Platform",
                    "The way that it falls: 90 is down and 270 is up. Its left, right and velocity turn with that."),
         .fallback = 90,
         .step = 90},
        {TR("Platform", "Set angle of gravity"), TR("Platform", "Set angle of gravity to {value}"), "GravityAngle"});
    fields.maxSlope = kind.setting(
        {.id = "maxSlope",
         .label = TR("Platform", "Steepest slope"),
         .help = TR("Platform", "The steepest that it can walk on, in degrees. It slides down anything steeper."),
         .fallback = 50,
         .minimum = 0,
         .maximum = 85,
         .step = 5},
        {TR("Platform", "Set steepest slope"), TR("Platform", "Set steepest slope to {value} degrees"), "MaxSlope"});
    fields.stepHeight =
        kind.setting({.id = "stepHeight",
                      .label = TR("Platform", "Step height"),
                      .help = TR("Platform", "The highest step that it takes without jumping, in pixels."),
                      .fallback = 4,
                      .minimum = 0,
                      .maximum = 1000,
                      .step = 1},
                     {TR("Platform", "Set step height"), TR("Platform", "Set step height to {value}"), "StepHeight"});
}

void declarePlatformState(KindBuilder& kind, PlatformFields& fields) {
    fields.velocity = declareVelocity(kind);
    fields.pose = kind.numberField("pose");
    fields.wasOnFloor = kind.numberField("wasOnFloor");
    fields.isSqueezed = kind.numberField("isSqueezed");
    fields.heldJump = kind.numberField("heldJump");
    fields.hasDoubleJumped = kind.numberField("hasDoubleJumped");
    fields.sustainLeft = kind.numberField("sustainLeft");
    fields.coyoteLeft = kind.numberField("coyoteLeft");
    fields.bufferLeft = kind.numberField("bufferLeft");
    fields.fallThroughFrames = kind.numberField("fallThroughFrames");
    fields.floor = {kind.numberField("floorType"), kind.numberField("floorUid"), kind.numberField("floorX"),
                    kind.numberField("floorY"), kind.numberField("floorAngle")};
    fields.beneath = {kind.numberField("beneathType"), kind.numberField("beneathUid"), kind.numberField("beneathX"),
                      kind.numberField("beneathY"), kind.numberField("beneathAngle")};
    fields.gapBeneath = kind.numberField("gapBeneath");
}

void declarePlatformConditions(KindBuilder& kind, const PlatformFields& fields) {
    kind.condition({"is-on-floor", TR("Platform", "Is on floor"), TR("Platform", "Is on the floor"),
                    TR("Platform", "Keeps the instances that stand on a solid or a jump-thru.")},
                   Parameters(), [fields](Runtime& runtime, Instance self) {
                       return Walker(runtime, self, fields).support().has_value();
                   });
    kind.condition({"is-jumping", TR("Platform", "Is jumping"), TR("Platform", "Is jumping"),
                    TR("Platform", "Keeps the instances that are on their way up through the air.")},
                   Parameters(), [falling = fields.velocity.y](Instance self) { return self[falling] < 0; });
    kind.condition({"is-falling", TR("Platform", "Is falling"), TR("Platform", "Is falling"),
                    TR("Platform", "Keeps the instances that are on their way down through the air.")},
                   Parameters(), [falling = fields.velocity.y](Instance self) { return self[falling] > 0; });
    const std::vector<Choice> sides{{"left", TR("Platform", "its left")},
                                    {"right", TR("Platform", "its right")},
                                    {"either", TR("Platform", "either side")}};
    kind.condition(
        {"is-by-wall", TR("Platform", "Is by wall"), TR("Platform", "Has a wall on {side}"),
         TR("Platform",
            "Keeps the instances that have a solid right beside them: for a wall jump, or to turn an enemy round.")},
        Parameters(parameter::choice("side", TR("Platform", "Side"), sides)),
        [fields](Runtime& runtime, Instance self, size_t side) {
            Walker walker(runtime, self, fields);
            return (side != 1 && walker.isByWall(-1)) || (side != 0 && walker.isByWall(1));
        });
    kind.condition({"is-squeezed", TR("Platform", "Is squeezed"), TR("Platform", "Is squeezed"),
                    TR("Platform", "Keeps the instances that are caught between solids, with no way out.")},
                   Parameters(), [field = fields.isSqueezed](Instance self) { return self[field] != 0; });
    kind.condition({"can-double-jump", TR("Platform", "Can double jump"), TR("Platform", "Can double jump"),
                    TR("Platform", "Keeps the instances that have a double jump, and have not used it yet.")},
                   Parameters(), [fields](Instance self) {
                       return self[fields.doubleJump] != 0 && self[fields.hasDoubleJumped] == 0;
                   });
}

void declarePlatformTriggers(KindBuilder& kind) {
    const auto trigger = [&](const Cause& cause, const char* id, Phrase name, Phrase help) {
        kind.trigger(cause, {id, name, name, help});
    };
    trigger(cause::kJumped, "on-jump", TR("Platform", "On jump"),
            TR("Platform", "Runs when it jumps, also for a double jump."));
    trigger(cause::kBeganToFall, "on-fall", TR("Platform", "On fall"),
            TR("Platform", "Runs when it starts to fall: at the top of a jump, or off an edge."));
    trigger(cause::kLanded, "on-landed", TR("Platform", "On landed"),
            TR("Platform", "Runs when it comes down on a floor."));
    trigger(cause::kBeganToRun, "on-moved", TR("Platform", "On started running"),
            TR("Platform",
               "Runs when it starts to move along the floor, or lands on the run: the time for a running animation."));
    trigger(
        cause::kCameToStand, "on-stopped", TR("Platform", "On stopped"),
        TR("Platform",
           "Runs when it comes to a stand on the floor, or lands without running: the time for a standing animation."));
    trigger(cause::kSqueezed, "on-squeezed", TR("Platform", "On squeezed"),
            TR("Platform", "Runs when a moving solid traps it against another."));
}

void declarePlatformActions(KindBuilder& kind, const PlatformFields& fields) {
    kind.action({"fall-through", TR("Platform", "Fall through"), TR("Platform", "Fall through the jump-thru"),
                 TR("Platform", "Drops it through the jump-thru that it stands on. Anywhere else it does nothing.")},
                Parameters(), [fields](Runtime& runtime, Instance self) {
                    const auto floor = Walker(runtime, self, fields).support();
                    if (!floor || !floor->isJumpThru)
                        return;
                    self[fields.fallThroughFrames] = kFramesOfFallingThrough;
                    self[fields.coyoteLeft] = 0;
                });
    kind.action(
        {"reset-double-jump", TR("Platform", "Reset double jump"),
         TR("Platform", "Set double jump available to {available}"),
         TR("Platform", "Gives it its double jump back while it is in the air, or takes that away until it lands.")},
        Parameters(parameter::flag("available", TR("Platform", "Available"))),
        [field = fields.hasDoubleJumped](Instance self, bool isAvailable) { self[field] = isAvailable ? 0 : 1; });
}

} // namespace

KindDescriptor platformKind() {
    KindBuilder kind(
        {.id = "Platform",
         .name = TR("Platform", "Platform"),
         .help = TR("Platform", "Runs and jumps, seen from the side. Give its floors and walls the Solid behavior."),
         .icon = "person-up",
         .role = KindRole::Behavior,
         .category = category::kMovement});
    PlatformFields fields;
    fields.steering = declareSteering(
        kind,
        TR("Platform",
           "Left and Right run, and Up jumps. For other keys, or for an enemy, turn this off and use “Simulate control”."),
        {{"left", TR("Movement", "left")}, {"right", TR("Movement", "right")}, {"jump", TR("Platform", "jump")}});
    fields.maxSpeed = declareMaxSpeed(kind, 330);
    fields.acceleration = declareAcceleration(kind, 1500);
    fields.deceleration = declareDeceleration(kind, 1500);
    declareJumpSettings(kind, fields);
    declareGroundSettings(kind, fields);
    fields.mover = declareMover(kind);
    fields.enabled = declareMovementEnabled(kind);
    declarePlatformState(kind, fields);
    declarePlatformConditions(kind, fields);
    declarePlatformTriggers(kind);
    declarePlatformActions(kind, fields);
    kind.during(Phase::Walk, [fields](Runtime& runtime, Instance self) { playPlatform(runtime, self, fields); });
    return kind.finish();
}

} // namespace topple
