#pragma once

#include "engine/behaviors/movement/platform_fields.h"

namespace topple {

// How an instance with Platform meets floors, slopes, walls and ceilings. "Down" is the way of its gravity.
// It is good until a trigger is set off.
class Walker {
public:
    Walker(Runtime& runtime, Instance self, const PlatformFields& fields);

    Mover& mover() { return mover_; }
    Vec2 up() const { return down_ * -1; }

    // What holds it up, within a pixel. Nothing while it rises.
    std::optional<SolidHit> support();
    // `side` is -1 for its left, and 1 for its right.
    bool isByWall(double side);

    // Puts it right on its support.
    std::optional<SolidHit> stand();
    // To its right, or its left below 0. False if a wall stopped it.
    bool walk(double distance, bool isOnFloor);
    // False if a ceiling stopped it.
    bool rise(double distance);
    void fall(double distance);

    // The first goes where the floors that the second noted in the last frame have taken it.
    void rideFloors();
    void watchFloors(const std::optional<SolidHit>& floor);

private:
    struct Drop {
        Vec2 position;
        std::optional<SolidHit> last; // That it met.
        bool isHeld = false;
    };

    bool isFloor(const SolidHit& hit) const { return -dot(hit.normal, down_) >= leastUpness_; }
    Drop dropped(double distance);
    bool stride(Vec2 ahead, double distance, bool isOnFloor);
    bool stepUp(Vec2 by);
    bool sinkToFloor(double distance);

    std::optional<Vec2> shiftOf(const WatchedFloorFields& watched);
    void liftOutOf(const WatchedFloorFields& watched, double most);
    InstanceKey floorUnderMiddle(const SolidHit& floor);
    void watch(const WatchedFloorFields& watched, std::optional<InstanceKey> key);

    Runtime& runtime_;
    Instance self_;
    const PlatformFields& fields_;
    Mover mover_;
    Probe& probe_;
    Vec2 down_;
    Vec2 right_;
    double leastUpness_; // Of the normal of a side that it can stand on.
};

} // namespace topple
