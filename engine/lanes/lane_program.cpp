#include "engine/lanes/lane_program.h"

namespace topple {
namespace {

[[gnu::noinline]] void keepLanes(Runtime& runtime, const LaneStep& step, Batch& batch, Survivors& room) {
    Lanes buffer;
    if (step.value->varies())
        batch = keepWhere(batch, step.value->values(runtime, batch, buffer), step.isInverted, room);
    else if (isTrue(step.value->value(runtime)) == step.isInverted)
        batch.count = 0;
}

[[gnu::noinline]] void assignLanes(Runtime& runtime, const LaneStep& step, const Batch& batch) {
    Lanes buffer;
    const double* values = step.value->values(runtime, batch, buffer);
    Lanes& target = runtime.scratch.registers[step.target];
    for (size_t lane = 0; lane < batch.count; ++lane)
        target[batch.origin(lane)] = values[lane];
}

void beginBatch(Runtime& runtime, const LaneProgram& program, const LoopRange& range, double firstPass, size_t count) {
    std::vector<Lanes>& registers = runtime.scratch.registers;
    // Adding -0 changes no number, not even a zero's sign.
    for (const LaneSum& sum : program.sums)
        for (const Register amount : sum.amounts)
            std::fill_n(registers[amount].begin(), count, -0.0);
    for (const LaneAssignment& assignment : program.assignments)
        std::fill_n(registers[assignment.isAssigned].begin(), count, 0.0);
    if (program.loopIndex) {
        double* indices = registers[*program.loopIndex].data();
        for (int lane = 0; lane < static_cast<int>(count); ++lane)
            indices[lane] = range.first + range.step * (firstPass + lane);
    }
}

void endBatch(Runtime& runtime, const LaneProgram& program, size_t count) {
    const std::vector<Lanes>& registers = runtime.scratch.registers;
    for (const LaneSum& sum : program.sums) {
        double total = runtime.state.numbers[sum.variable];
        for (size_t lane = 0; lane < count; ++lane)
            for (const Register amount : sum.amounts)
                total += registers[amount][lane];
        runtime.state.numbers[sum.variable] = total;
    }
    for (const LaneAssignment& assignment : program.assignments) {
        for (size_t lane = count; lane-- > 0;) {
            if (registers[assignment.isAssigned][lane] != 0) {
                runtime.state.numbers[assignment.variable] = registers[assignment.value][lane];
                break;
            }
        }
    }
}

void prepareLanes(Runtime& runtime, const LaneProgram& program) {
    runtime.cursor = 0;
    if (runtime.scratch.registers.size() < program.registerCount)
        runtime.scratch.registers.resize(program.registerCount);
}

Batch runBatch(Runtime& runtime, const LaneProgram& program, const Batch& batch, const LoopRange& range,
               double firstPass, Survivors& room) {
    const StepSource* owner = runtime.runningStep;
    runtime.spend(batch.count);
    beginBatch(runtime, program, range, firstPass, batch.count);
    const Batch passed = runLaneSteps(runtime, program.steps, batch, room);
    endBatch(runtime, program, batch.count);
    runtime.runningStep = owner;
    return passed;
}

void sortByCreation(Runtime& runtime, Pickable family, Row* rows, size_t count) {
    constexpr size_t kCostOfSorting = 24; // For one row, in rows that are walked past.
    const Roster& roster = runtime.world.roster(family);
    if (count * kCostOfSorting < roster.familyRows.size()) {
        const auto uidOf = [&](Row row) { return runtime.world.instance(family, row)[Column::Uid]; };
        return std::sort(rows, rows + count, [&](Row a, Row b) { return uidOf(a) < uidOf(b); });
    }
    RowMarks& marks = runtime.scratch.rowMarks;
    marks.prepare(roster);
    std::for_each_n(rows, count, [&](Row row) { marks.put(row); });
    // With no branch, because which have passed is seldom predictable.
    const Row* all = roster.familyRows.data();
    for (size_t found = 0; found < count; ++all) {
        rows[found] = *all;
        found += marks.take(*all) ? 1U : 0U;
    }
}

} // namespace

Batch runLaneSteps(Runtime& runtime, const std::vector<LaneStep>& steps, Batch batch, Survivors& room) {
    for (const LaneStep& step : steps) {
        runtime.runningStep = step.source;
        // Lanes are quicker, and have steps of their own, which must not halt a loop that could run without them.
        runtime.spend(batch.count / 3);
        switch (step.kind) {
        case LaneStep::Kind::Keep:
            keepLanes(runtime, step, batch, room);
            if (batch.count == 0)
                return batch;
            break;
        case LaneStep::Kind::Assign:
            assignLanes(runtime, step, batch);
            break;
        case LaneStep::Kind::Act:
            step.act(runtime, batch);
            break;
        case LaneStep::Kind::Block:
            runLaneBlock(runtime, step, batch);
            break;
        }
    }
    return batch;
}

void runLaneBlock(Runtime& runtime, const LaneStep& block, const Batch& batch) {
    const StepSource* owner = runtime.runningStep;
    const Picks::Mark mark = runtime.picks.mark();
    if (block.picksAll)
        runtime.picks.pickAllOfEverything();
    Survivors room;
    runLaneSteps(runtime, block.steps, batch, room);
    runtime.picks.restore(mark);
    runtime.runningStep = owner;
}

void LaneProgram::runPasses(Runtime& runtime, const LoopRange& range) const {
    prepareLanes(runtime, *this);
    Survivors room;
    for (std::uint64_t done = 0; static_cast<double>(done) < range.passes; done += kBatchSize) {
        const auto first = static_cast<double>(done);
        const auto count = static_cast<size_t>(std::min(range.passes - first, double{kBatchSize}));
        runBatch(runtime, *this, {.count = count}, range, first, room);
    }
}

void LaneProgram::runInstances(Runtime& runtime, Pickable type, bool narrows) const {
    prepareLanes(runtime, *this);
    const Pick pick = runtime.picks.of(type);
    const size_t offset = runtime.picks.reserve(narrows ? pick.count : 0);
    size_t kept = 0;
    Survivors room;
    const auto run = [&](const Batch& batch) {
        const Batch passed = runBatch(runtime, *this, batch, {}, static_cast<double>(batch.first), room);
        Row* list = runtime.picks.list(offset);
        for (size_t lane = 0; narrows && lane < passed.count; ++lane)
            list[kept++] = passed.row(lane);
    };

    const std::vector<Table*>& members = runtime.world.roster(type).members;
    const bool seesOrder = loopIndex || !sums.empty() || !assignments.empty();
    if (pick.isAll && (members.size() == 1 || !seesOrder)) {
        for (size_t member = 0; member < members.size(); ++member)
            for (Row first = 0, end = members[member]->joinedCount(); first < end; first += kBatchSize)
                run({type, first, std::min<size_t>(kBatchSize, end - first), nullptr, familyRow(member, first)});
        if (narrows && members.size() > 1)
            sortByCreation(runtime, type, runtime.picks.list(offset), kept);
    } else {
        // Copied, since a step may reserve picks, which moves them.
        std::array<Row, kBatchSize> rows{};
        for (size_t first = 0; first < pick.count; first += kBatchSize) {
            const size_t count = std::min(kBatchSize, pick.count - first);
            std::copy_n(runtime.picks.rowsOf(pick) + first, count, rows.begin());
            run({type, first, count, rows.data()});
        }
    }
    if (narrows)
        runtime.picks.setList(type, offset, kept);
}

} // namespace topple
