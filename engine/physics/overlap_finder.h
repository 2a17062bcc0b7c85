#pragma once

#include "engine/physics/body_overlap.h"
#include "engine/physics/meetings.h"

namespace topple {

struct FoundOverlap : Meeting {
    Overlap when = Overlap::Now;
};

// Which overlaps are looked for. The first test may be left empty.
struct OverlapSearch {
    PickablePair types;
    std::function<bool(Instance a, Instance b)> wantsBodies;
    std::function<bool(Instance a, const Surface& ofA, Instance b, const Surface& ofB)> wantsElements;
    bool onlyPicked = false;
};

// Finds the overlapping elements of two objects' bodies. It keeps its buffers, so that it does not allocate.
class OverlapFinder {
public:
    // Adds to `found`, with `self` of the first type. For a single type, each pair is found both ways round.
    void find(Runtime& runtime, const OverlapSearch& search, std::vector<FoundOverlap>& found);
    // How many of its elements overlap a sensor of another body.
    size_t elementsInSensors(Runtime& runtime, Instance self);

private:
    void findBetween(Runtime& runtime, const OverlapSearch& search, const PosedBody& a, const PosedBody& b,
                     std::vector<FoundOverlap>& found);

    std::vector<PosedBody> others_;
    BroadPhase broadPhase_;
    ElementTester tester_;
};

// A quick test, which may say yes wrongly.
inline bool mayHaveSensor(Instance self) {
    return self[body::kSensor] != 0 || !self[body::kElementSettings].empty();
}

// Visits the instances whose Physics is on.
template <class Visit>
void forEachBody(Table& table, Visit visit) {
    const Component* physics = table.blueprint().behaviorOfKind(kPhysicsKind);
    for (Row row = 0; physics != nullptr && row < table.size(); ++row)
        if (const Instance self{table, row, physics->base}; body::isEnabled(self))
            visit(self);
}

} // namespace topple
