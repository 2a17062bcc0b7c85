#pragma once

#include "engine/world/blueprint.h"

namespace topple::effects {

// What a follower takes from its leader.
struct Followed {
    bool x = false;
    bool y = false;
    bool angle = false;
    bool size = false;
    bool opacity = false;
    bool visibility = false;
    bool orbit = false; // Its position swings round as the leader turns.

    static void members(auto& self, auto visit) {
        visit("x", self.x);
        visit("y", self.y);
        visit("angle", self.angle);
        visit("size", self.size);
        visit("opacity", self.opacity);
        visit("visibility", self.visibility);
        visit("orbit", self.orbit);
    }
};

struct Pose {
    Vec2 position;
    Vec2 size;
    Degrees angle = 0;
    double opacity = 100;
    bool isVisible = true;

    static Pose of(Instance instance);
    static void members(auto& self, auto visit) {
        visit("position", self.position);
        visit("size", self.size);
        visit("angle", self.angle);
        visit("opacity", self.opacity);
        visit("isVisible", self.isVisible);
    }
    bool operator==(const Pose&) const = default;
};

// How one instance stands to another that it follows.
struct Attachment {
    Followed followed;
    Vec2 leaderSize; // When they were attached.
    Pose own;        // As it would be if the leader were at (0, 0), unturned, of that size, solid and visible.

    static Attachment between(const Pose& follower, const Pose& leader, Followed followed);
    static void members(auto& self, auto visit) {
        visit("followed", self.followed);
        visit("leaderSize", self.leaderSize);
        visit("own", self.own);
    }

    void place(Instance follower, const Pose& leader) const;
    // Makes whatever differs between the follower's two poses its own.
    void adopt(const Pose& before, const Pose& now, const Pose& leader);
};

} // namespace topple::effects
