#pragma once

#include "engine/events/runtime.h"
#include "engine/physics/solver/solver.h"

namespace topple {

// Two elements that touch or overlap. Lists of these are sorted, which gives triggers their fixed order.
struct Meeting {
    Touch touch; // As the instance with the lower UID sees it.
    bool isSelfNotified = false;
    bool isOtherNotified = false;

    auto key() const { return std::tuple{touch.self.uid, touch.other->uid, touch.selfElement, touch.otherElement}; }
    bool operator<(const Meeting& other) const { return key() < other.key(); }
};

// Adds the sides that are notified as their filters stand now. False if an instance is gone.
bool addNotifiedSides(Meeting& meeting, World& world);

// For each notified side. Two instances of one object are picked together, so they get one run.
void fireForNotified(Runtime& runtime, const Cause& cause, const Meeting& meeting);

// For those of `before` that are not among `now`. A side that was notified until now still hears of the end.
template <class Meetings>
void fireEnds(Runtime& runtime, const Cause& cause, const Meetings& before, const Meetings& now) {
    for (const Meeting& each : before) {
        if (std::binary_search(now.begin(), now.end(), each, std::less<Meeting>()))
            continue;
        Meeting ended = each;
        ended.touch.impulse = 0;
        if (addNotifiedSides(ended, runtime.world))
            fireForNotified(runtime, cause, ended);
        runtime.world.settle();
    }
}

template <class Meetings>
void addMeetings(Hasher& hasher, const Meetings& meetings) {
    hasher.addBits(meetings.size());
    for (const Meeting& each : meetings)
        std::apply([&](auto... parts) { (hasher.addBits(parts), ...); }, each.key());
}

// The pairs of objects that events with one of these causes are about.
TypePairSet pairsWith(const std::vector<Interest>& interests, std::initializer_list<const Cause*> causes);

} // namespace topple
