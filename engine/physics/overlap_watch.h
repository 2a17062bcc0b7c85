#pragma once

#include "engine/physics/body_tracker.h"
#include "engine/physics/overlap_finder.h"

namespace topple {

// The instances whose first update this is. They were not there to see what they already overlap.
struct NewUids {
    Uid first = 0;
    Uid end = 0; // Those from here on were created during the update.

    bool contains(Uid uid) const { return first <= uid && uid < end; }
    // Whether the table has any.
    bool areIn(const Table& table) const {
        return table.size() > 0 && table.numbers(Column::Uid)[table.size() - 1] >= static_cast<double>(first);
    }
};

// "On overlap start" and "On overlap end".
class OverlapWatch {
public:
    OverlapWatch(const Solver& solver, const BodyTracker& bodies) : solver_(solver), bodies_(bodies) {}

    void listenFor(const std::vector<Interest>& interests);
    void beforeUpdate(Runtime& runtime, NewUids fresh);
    void afterUpdate(Runtime& runtime, NewUids fresh);
    void fire(Runtime& runtime);
    void addTo(Hasher& hasher) const { addMeetings(hasher, now_); }

private:
    // Adds the overlaps among the instances for whose UIDs the test holds.
    void find(Runtime& runtime, TypePair types, const std::function<bool(Uid a, Uid b)>& wants);

    const Solver& solver_;
    const BodyTracker& bodies_;
    TypePairSet pairs_;
    OverlapFinder finder_;
    std::vector<FoundOverlap> now_;
    std::vector<FoundOverlap> before_;
};

} // namespace topple
