#include "engine/events/any_of.h"

#include "engine/events/steps.h"

namespace topple {

namespace {

class UnionOfPicks {
public:
    explicit UnionOfPicks(Runtime& runtime)
        : runtime_(runtime),
          types_(runtime.scratch.alternativeTypes),
          rows_(runtime.scratch.alternativeRows),
          firstType_(std::ssize(types_)),
          firstRow_(std::ssize(rows_)) {}
    UnionOfPicks(const UnionOfPicks&) = delete;
    UnionOfPicks& operator=(const UnionOfPicks&) = delete;
    ~UnionOfPicks() {
        types_.erase(types_.begin() + firstType_, types_.end());
        rows_.erase(rows_.begin() + firstRow_, rows_.end());
    }

    // Also for a condition that failed: then its objects are merely no longer left alone.
    void add(Pickable type, bool hasPassed) {
        if (std::find(types_.begin() + firstType_, types_.end(), type) == types_.end())
            types_.push_back(type);
        const Pick pick = hasPassed ? runtime_.picks.of(type) : Pick();
        runtime_.spend(2 * size_t{pick.count});
        for (size_t position = 0; position < pick.count; ++position)
            rows_.push_back({type, runtime_.picks.rowAt(pick, position)});
    }

    void apply() const {
        const auto hasRows = [&](Pickable type) {
            return std::any_of(rows_.begin() + firstRow_, rows_.end(),
                               [&](PickedRow each) { return each.type == type; });
        };
        // The empty ones first, so that they cannot undo what a container's partner has found.
        for (auto type = types_.begin() + firstType_; type != types_.end(); ++type)
            if (!hasRows(*type))
                runtime_.picks.set(*type, {false, 0, 0, runtime_.rowAtCursor(*type).value_or(Pick::kNoRow)});
        for (auto type = types_.begin() + firstType_; type != types_.end(); ++type)
            if (hasRows(*type))
                pickEachOnce(*type);
    }

private:
    void pickEachOnce(Pickable type) const {
        const size_t offset = runtime_.picks.reserve(rows_.size() - static_cast<size_t>(firstRow_));
        Row* list = runtime_.picks.list(offset);
        RowMarks& marks = runtime_.scratch.rowMarks;
        marks.prepare(runtime_.world.roster(type));
        size_t count = 0;
        for (auto each = rows_.begin() + firstRow_; each != rows_.end(); ++each)
            if (each->type == type && marks.put(each->row))
                list[count++] = each->row;
        std::for_each_n(list, count, [&](Row row) { marks.take(row); });
        runtime_.picks.setList(type, offset, count);
    }

    Runtime& runtime_;
    std::vector<Pickable>& types_;
    std::vector<PickedRow>& rows_;
    std::ptrdiff_t firstType_;
    std::ptrdiff_t firstRow_;
};

bool testAlternatives(Runtime& runtime, const std::vector<Alternative>& alternatives,
                      const std::optional<RestOfEvent>& rest) {
    UnionOfPicks found(runtime);
    bool hasAnyPassed = false;
    for (const auto& [condition, self] : alternatives) {
        const Picks::Mark mark = runtime.picks.mark();
        runtime.spend(1);
        runtime.cursor = 0;
        const bool hasPassed = runtime.runStep(condition, rest);
        hasAnyPassed = hasAnyPassed || hasPassed;
        if (self)
            found.add(*self, hasPassed);
        runtime.picks.forEachChangeSince(mark, [&, own = self](Pickable type) {
            if (type != own)
                found.add(type, hasPassed);
        });
        runtime.picks.restore(mark);
    }
    runtime.cursor = 0;
    if (hasAnyPassed)
        found.apply();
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
