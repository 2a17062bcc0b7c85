#pragma once

#include "engine/behaviors/movement/mover.h"
#include "engine/behaviors/movement/settings.h"
#include "engine/behaviors/movement/steering.h"

namespace topple {

// A floor as it was at the end of the last frame, to tell how it has moved since.
struct WatchedFloorFields {
    NumberField type; // One more than its index, and 0 for none.
    NumberField uid;
    NumberField x;
    NumberField y;
    NumberField angle;
};

// What the triggers last said that it is doing.
enum class PlatformPose { New, Standing, Running, Rising, Falling };

struct PlatformFields {
    NumberField maxSpeed;
    NumberField acceleration;
    NumberField deceleration;
    NumberField jumpStrength;
    NumberField gravity;
    NumberField maxFallSpeed;
    NumberField doubleJump;
    NumberField jumpSustain;
    NumberField coyoteTime;
    NumberField jumpBuffer;
    NumberField gravityAngle;
    NumberField maxSlope;
    NumberField stepHeight;
    SteeringFields steering;
    MoverFields mover;
    NumberField enabled;

    VelocityFields velocity; // As it sees it: Y is along its gravity.
    NumberField pose;
    NumberField wasOnFloor;
    NumberField isSqueezed;
    NumberField heldJump;
    NumberField hasDoubleJumped;
    NumberField sustainLeft;
    NumberField coyoteLeft;
    NumberField bufferLeft;
    NumberField fallThroughFrames;
    WatchedFloorFields floor;
    // The next one down, which may rise past its feet between two frames.
    WatchedFloorFields beneath;
    NumberField gapBeneath;
};

namespace cause {
inline constexpr Cause kJumped;
inline constexpr Cause kBeganToFall;
inline constexpr Cause kLanded;
inline constexpr Cause kBeganToRun;
inline constexpr Cause kCameToStand;
inline constexpr Cause kSqueezed;
} // namespace cause

void playPlatform(Runtime& runtime, Instance self, const PlatformFields& fields);

} // namespace topple
