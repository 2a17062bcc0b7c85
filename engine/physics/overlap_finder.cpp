#include "engine/physics/overlap_finder.h"

namespace topple {

void OverlapFinder::find(Runtime& runtime, const OverlapSearch& search, std::vector<FoundOverlap>& found) {
    const auto rowsOf = [&](Pickable type) {
        return search.onlyPicked ? runtime.picks.of(type)
                                 : Pick{.count = runtime.world.roster(type).members.front()->size()};
    };
    const auto forEachOf = [&](Pickable type, auto visit) {
        const Pick rows = rowsOf(type);
        for (size_t position = 0; position < rows.count; ++position)
            if (const auto self = body::enabledOf(runtime.world.instance(type, runtime.picks.rowAt(rows, position))))
                visit(*self);
    };
    others_.clear();
    broadPhase_.boxes.clear();
    if (rowsOf(search.types.a).count > 0)
        forEachOf(search.types.b,
                  [&](Instance other) { broadPhase_.boxes.push_back(others_.emplace_back(other).bounds()); });
    if (others_.empty())
        return;
    broadPhase_.index(rowsOf(search.types.a).count);
    runtime.spend(others_.size());
    forEachOf(search.types.a, [&](Instance self) {
        const PosedBody ours(self);
        const std::vector<std::uint32_t>& near = broadPhase_.touching(ours.bounds());
        runtime.spend(2 + 4 * near.size());
        for (const std::uint32_t index : near)
            if (const PosedBody& theirs = others_[index];
                theirs.self.uid() != self.uid() && (!search.wantsBodies || search.wantsBodies(self, theirs.self)))
                findBetween(runtime, search, ours, theirs, found);
    });
}

void OverlapFinder::findBetween(Runtime& runtime, const OverlapSearch& search, const PosedBody& a, const PosedBody& b,
                                std::vector<FoundOverlap>& found) {
    for (size_t ofA = 0; ofA < a.shape->elements.size(); ++ofA) {
        const Surface ours = body::surfaceOf(a.self, ofA);
        for (size_t ofB = 0; ours.isOn && ofB < b.shape->elements.size(); ++ofB) {
            const Surface theirs = body::surfaceOf(b.self, ofB);
            runtime.spend(4 + 4 * tester_.takeEffort());
            if (!theirs.isOn || !search.wantsElements(a.self, ours, b.self, theirs))
                continue;
            const ElementOverlap overlap = tester_.test(a, ofA, b, ofB);
            if (overlap.when == Overlap::None)
                continue;

            const Touch touch{a.self.key(), b.self.key(), ofA + 1, ofB + 1, overlap.point, overlap.normal};
            found.push_back({{touch, ours.isNotifiedOf(theirs), theirs.isNotifiedOf(ours)}, overlap.when});
        }
    }
}

size_t OverlapFinder::elementsInSensors(Runtime& runtime, Instance self) {
    const OverlapSearch search{
        .wantsElements = [](Instance, const Surface&, Instance, const Surface& theirs) { return theirs.isSensor; }};
    const PosedBody ours(self);
    const Bounds bounds = ours.bounds();
    std::vector<FoundOverlap> found;
    for (Table& table : runtime.world.tables()) {
        runtime.spend(1 + table.size() / 4);
        forEachBody(table, [&](Instance other) {
            if (!mayHaveSensor(other) || other.uid() == self.uid() || other.isDestroyed())
                return;
            runtime.spend(10);
            if (const PosedBody theirs(other); theirs.bounds().touches(bounds))
                findBetween(runtime, search, ours, theirs, found);
        });
    }
    std::set<size_t> elements;
    for (const FoundOverlap& each : found)
        if (each.when == Overlap::Now)
            elements.insert(each.touch.selfElement);
    return elements.size();
}

} // namespace topple
