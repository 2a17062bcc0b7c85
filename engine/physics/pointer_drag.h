#pragma once

#include "engine/events/runtime.h"
#include "engine/physics/kinematic_moves.h"

namespace topple {

// Lets the left mouse button hold a draggable body: a dynamic one by a mouse joint, and a kinematic one rigidly.
class PointerDrag {
public:
    void beforeUpdate(Runtime& runtime, body::UpdateTiming timing);
    bool holds(Uid uid) const { return held_ && held_->uid == uid; }
    void addTo(Hasher& hasher) const;

private:
    void grab(Runtime& runtime);
    void letGo(World& world);

    bool wasDown_ = false;
    std::optional<InstanceKey> held_;
    Vec2 grip_; // From its origin to the pointer.
    std::uint64_t joint_ = 0;
};

} // namespace topple
