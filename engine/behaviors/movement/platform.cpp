#include "engine/behaviors/movement/movement_kinds.h"
#include "engine/behaviors/movement/walker.h"
#include "engine/objects/kinds.h"

namespace topple {
namespace {

constexpr double kFramesOfFallingThrough = 3;

void declareJumpSettings(KindBuilder& kind, PlatformFields& fields) {
    fields.jumpStrength = declareSetting(
        kind,
        {"jumpStrength",
         "JumpStrength",
         TR("Platform", "Jump strength"),
         {"set-jump-strength", TR("Platform", "Set jump strength"), TR("Platform", "Set jump strength to {value}"),
          TR("Platform",
             "The speed at which a jump starts, in pixels per second. Twice as much jumps four times as high.")},
         650});
    fields.gravity = declareSetting(
        kind,
        {"gravity",
         "Gravity",
         TR("Movement", "Gravity"),
         {"set-gravity", TR("Movement", "Set gravity"), TR("Movement", "Set gravity to {value}"),
          TR("Platform",
             "How much speed it gains in a second of falling, in pixels per second. Below 0 it falls the other way.")},
         1500,
         -kFastestMovement});
    fields.maxFallSpeed = declareSetting(kind, {"maxFallSpeed",
                                                "MaxFallSpeed",
                                                TR("Platform", "Max fall speed"),
                                                {"set-max-fall-speed", TR("Platform", "Set max fall speed"),
                                                 TR("Platform", "Set max fall speed to {value}"),
                                                 TR("Platform", "The fastest that it falls, in pixels per second.")},
                                                1000});
    fields.doubleJump = declareSwitch(kind, "doubleJump", TR("Platform", "Double jump"),
                                      {"set-double-jump", TR("Platform", "Set double jump"),
                                       TR("Platform", "Set double jump to {enabled}"),
                                       TR("Platform", "Lets it jump once more while it is in the air.")},
                                      false);
    const auto time = [&](const char* id, const char* expression, Phrase label, const About& action) {
        return declareSetting(kind,
                              {.id = id, .expression = expression, .label = label, .action = action, .step = 0.05});
    };
    fields.jumpSustain = time(
        "jumpSustain", "JumpSustain", TR("Platform", "Jump sustain"),
        {"set-jump-sustain", TR("Platform", "Set jump sustain"), TR("Platform", "Set jump sustain to {value} seconds"),
         TR("Platform",
            "For how many seconds a jump keeps its full speed while jump is held, so that a longer press jumps higher.")});
    fields.coyoteTime = time(
        "coyoteTime", "CoyoteTime", TR("Platform", "Coyote time"),
        {"set-coyote-time", TR("Platform", "Set coyote time"), TR("Platform", "Set coyote time to {value} seconds"),
         TR("Platform", "For how many seconds it can still jump after running off an edge. 0.1 feels fair.")});
    fields.jumpBuffer = time(
        "jumpBuffer", "JumpBuffer", TR("Platform", "Jump buffer"),
        {"set-jump-buffer", TR("Platform", "Set jump buffer"), TR("Platform", "Set jump buffer to {value} seconds"),
         TR("Platform", "How many seconds before landing a press of jump still counts. 0.1 feels fair.")});
}

void declareGroundSettings(KindBuilder& kind, PlatformFields& fields) {
    fields.gravityAngle = declareSetting(
        kind, {"gravityAngle",
               "GravityAngle",
               TR("Platform", "Angle of gravity"),
               {"set-angle-of-gravity", TR("Platform", "Set angle of gravity"),
                TR("Platform", "Set angle of gravity to {value}"),
                TR("Platform",
                   "The way that it falls: 90 is down and 270 is up. Its left, right and velocity turn with that.")},
               90,
               -kFastestMovement,
               kFastestMovement,
               90});
    fields.maxSlope = declareSetting(
        kind, {"maxSlope",
               "MaxSlope",
               TR("Platform", "Steepest slope"),
               {"set-max-slope", TR("Platform", "Set steepest slope"),
                TR("Platform", "Set steepest slope to {value} degrees"),
                TR("Platform", "The steepest that it can walk on, in degrees. It slides down anything steeper.")},
               50,
               0,
               85,
               5});
    fields.stepHeight = declareSetting(
        kind, {"stepHeight",
               "StepHeight",
               TR("Platform", "Step height"),
               {"set-step-height", TR("Platform", "Set step height"), TR("Platform", "Set step height to {value}"),
                TR("Platform", "The highest step that it takes without jumping, in pixels.")},
               4,
               0,
               1000,
               1});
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
