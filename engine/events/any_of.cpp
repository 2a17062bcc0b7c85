#include "engine/events/any_of.h"

#include "engine/events/steps.h"

namespace topple {

namespace {

class UnionOfPicks {
public:
    // Also for a condition that failed: then its objects are merely no longer left alone.
    void add(Runtime& runtime, Pickable type, bool hasPassed) {
        auto entry =
            std::find_if(entries_.begin(), entries_.end(), [&](const auto& each) { return each.first == type; });
        std::vector<Row>& rows =
            (entry != entries_.end() ? *entry : entries_.emplace_back(type, std::vector<Row>())).second;
        if (!hasPassed)
            return;
        std::vector<Row> earlier = rows;
        std::sort(earlier.begin(), earlier.end());
        const Pick pick = runtime.picks.of(type);
        runtime.spend(2 * (pick.count + earlier.size()));
        for (size_t position = 0; position < pick.count; ++position)
            if (const Row row = runtime.picks.rowAt(pick, position);
                !std::binary_search(earlier.begin(), earlier.end(), row))
                rows.push_back(row);
    }

    void apply(Runtime& runtime) const {
        // The empty ones first, so that they cannot undo what a container's partner has found.
        for (const auto& [type, rows] : entries_)
            if (rows.empty())
                runtime.picks.set(type, {false, 0, 0, runtime.rowAtCursor(type).value_or(Pick::kNoRow)});
        for (const auto& [type, rows] : entries_)
            if (!rows.empty())
                runtime.picks.setRows(type, rows);
    }

private:
    std::vector<std::pair<Pickable, std::vector<Row>>> entries_;
};

bool testAlternatives(Runtime& runtime, const std::vector<Alternative>& alternatives,
                      const std::optional<RestOfEvent>& rest) {
    UnionOfPicks found;
    bool hasAnyPassed = false;
    for (const auto& [condition, self] : alternatives) {
        const Picks::Mark mark = runtime.picks.mark();
        runtime.spend(1);
        runtime.cursor = 0;
        const bool hasPassed = runtime.runStep(condition, rest);
        hasAnyPassed = hasAnyPassed || hasPassed;
        if (self)
            found.add(runtime, *self, hasPassed);
        for (const Pickable type : runtime.picks.changedSince(mark))
            if (type != self)
                found.add(runtime, type, hasPassed);
        runtime.picks.restore(mark);
    }
    runtime.cursor = 0;
    if (hasAnyPassed)
        found.apply(runtime);
    return hasAnyPassed;
}

} // namespace

CompiledInstruction anyOf(std::vector<Alternative> alternatives) {
    if (std::none_of(alternatives.begin(), alternatives.end(),
                     [](const Alternative& each) { return each.condition.loop; }))
        return stepFrom(
            [all = std::move(alternatives)](Runtime& runtime) { return testAlternatives(runtime, all, std::nullopt); });
    return loopFrom([all = std::move(alternatives)](Runtime& runtime, const RestOfEvent& rest) {
        if (testAlternatives(runtime, all, rest))
            rest.run(runtime);
    });
}

} // namespace topple
