#include "engine/events/causes.h"
#include "engine/events/overlaps.h"
#include "engine/events/pairs.h"
#include "engine/lanes/lane_nodes.h"
#include "engine/lanes/lane_plan.h"
#include "engine/objects/common_parts.h"
#include "engine/objects/kinds.h"

namespace topple {
namespace {

// Once for each pair that has begun to touch since this condition last looked.
class CollisionLoop final : public Loop {
public:
    explicit CollisionLoop(const InstructionBinding& binding)
        : types_{binding.self.type, binding.arguments[0].object}, memory_(binding.state.memoryFor(binding.id)) {}

    void run(Runtime& runtime, const RestOfEvent& rest) const override {
        findTouchingPairs(runtime);
        // The passes may use the scratch themselves, so the new pairs' rows go with the picks.
        const size_t rows = runtime.picks.reserve(2 * runtime.scratch.pairs.size());
        const size_t count = keepNewPairs(runtime, runtime.picks.list(rows));
        std::vector<Touch> touches = count > 0 ? runtime.scratch.touches : std::vector<Touch>();
        std::stable_sort(touches.begin(), touches.end(),
                         [](const Touch& a, const Touch& b) { return uidsOf(a) < uidsOf(b); });
        const Touch* interrupted = runtime.touch;
        for (size_t pair = 0; pair < count; ++pair) {
            const Picks::Mark mark = runtime.picks.mark();
            if (types_.a == types_.b) {
                runtime.picks.setList(types_.a, rows + 2 * pair, 2);
            } else {
                runtime.picks.setList(types_.b, rows + 2 * pair + 1, 1);
                runtime.picks.setList(types_.a, rows + 2 * pair, 1);
            }
            runtime.touch = touchBetween(runtime, touches, runtime.picks.list(rows + 2 * pair));
            rest.run(runtime);
            runtime.picks.restore(mark);
        }
        runtime.touch = interrupted;
    }

private:
    static UidPair uidsOf(const Touch& touch) { return {touch.self.uid, touch.other->uid}; }

    // Null for a pair whose outlines merely overlap.
    const Touch* touchBetween(Runtime& runtime, const std::vector<Touch>& sorted, const Row* rows) const {
        const UidPair uids{runtime.world.instance(types_.a, rows[0]).uid(),
                           runtime.world.instance(types_.b, rows[1]).uid()};
        const auto found =
            std::partition_point(sorted.begin(), sorted.end(), [&](const Touch& each) { return uidsOf(each) < uids; });
        return found != sorted.end() && uidsOf(*found) == uids ? &*found : nullptr;
    }

    std::pair<Instance, Instance> instancesOf(Runtime& runtime, PickedPair pair) const {
        return {runtime.world.instance(types_.a, runtime.picks.rowAt(runtime.picks.of(types_.a), pair.a)),
                runtime.world.instance(types_.b, runtime.picks.rowAt(runtime.picks.of(types_.b), pair.b))};
    }

    void addBumps(Runtime& runtime) const {
        runtime.spend(runtime.bumps.size());
        for (const auto& [mover, obstacle] : runtime.bumps)
            for (const auto& [self, other] : {std::pair{mover, obstacle}, std::pair{obstacle, mover}})
                if (runtime.world.isA(self.type, types_.a) && runtime.world.isA(other.type, types_.b))
                    runtime.scratch.touches.push_back({self, other});
    }

    void findTouchingPairs(Runtime& runtime) const {
        std::vector<PickedPair>& pairs = runtime.scratch.pairs;
        pairs.clear();
        runtime.scratch.touches.clear();
        findOverlaps(runtime, types_);
        for (const auto& simulation : runtime.simulations) {
            simulation->findCollisions(runtime, types_, runtime.scratch.touches);
            std::erase_if(pairs, [&](PickedPair pair) {
                const auto [a, b] = instancesOf(runtime, pair);
                return simulation->decidesCollision(a, b);
            });
        }
        addBumps(runtime);
        findPairsOfTouches(runtime, types_);
        if (types_.a == types_.b)
            std::erase_if(pairs, [](PickedPair pair) { return pair.a > pair.b; });
        std::sort(pairs.begin(), pairs.end());
        pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    }

    size_t keepNewPairs(Runtime& runtime, Row* rows) const {
        ConditionMemory& memory = runtime.state.memories[memory_];
        turnToFrame(memory, runtime.clock.frame);
        // Under a loop, this is reached several times in a frame.
        const auto seenThisFrame = static_cast<std::ptrdiff_t>(memory.pairs.size());
        size_t count = 0;
        for (const PickedPair pair : runtime.scratch.pairs) {
            const auto [a, b] = instancesOf(runtime, pair);
            const UidPair uids{std::min(a.uid(), b.uid()), std::max(a.uid(), b.uid())};
            if (std::binary_search(memory.pairs.begin(), memory.pairs.begin() + seenThisFrame, uids))
                continue;
            memory.pairs.push_back(uids);
            if (!std::binary_search(memory.earlierPairs.begin(), memory.earlierPairs.end(), uids)) {
                rows[2 * count] = runtime.picks.rowAt(runtime.picks.of(types_.a), pair.a);
                rows[2 * count + 1] = runtime.picks.rowAt(runtime.picks.of(types_.b), pair.b);
                ++count;
            }
        }
        if (std::ssize(memory.pairs) > seenThisFrame)
            std::sort(memory.pairs.begin(), memory.pairs.end());
        return count;
    }

    PickablePair types_;
    size_t memory_;
};

const double* overlapsInLanes(Runtime& runtime, PickablePair types, const Batch& batch, Lanes& results) {
    const Picks::Mark mark = runtime.picks.mark();
    const size_t offset = runtime.picks.reserve(batch.count);
    for (size_t lane = 0; lane < batch.count; ++lane)
        runtime.picks.list(offset)[lane] = batch.row(lane);
    runtime.picks.setList(types.a, offset, batch.count);
    runtime.scratch.pairs.clear();
    findOverlaps(runtime, types);
    runtime.picks.restore(mark);
    std::fill_n(results.begin(), batch.count, 0.0);
    for (const PickedPair pair : runtime.scratch.pairs)
        results[pair.a] = 1;
    return results.data();
}

class OverlapStep final : public Step {
public:
    explicit OverlapStep(const InstructionBinding& binding)
        : types_{binding.self.type, binding.arguments[0].object}, isInverted_(binding.isInverted) {}

    bool run(Runtime& runtime) const override {
        runtime.scratch.pairs.clear();
        findOverlaps(runtime, types_);
        return narrowToPairs(runtime, types_, isInverted_);
    }

    void planLanes(LanePlan& plan) const override {
        plan.requireOwn({types_.a});
        plan.requireOther(types_.b);
        if (!isInverted_)
            plan.narrowOther(types_.b);
        const auto overlaps = [types = types_](Runtime& runtime, const Batch& batch, Lanes& results) {
            return overlapsInLanes(runtime, types, batch, results);
        };
        plan.keepWhere(laneNumber(overlaps), isInverted_);
    }

    bool keepsPlaces(const Runtime& /*runtime*/) const override { return true; }
    std::optional<std::pair<Pickable, Pickable>> neededOverlap() const override {
        return isInverted_ ? std::nullopt : std::optional(std::pair(types_.a, types_.b));
    }

private:
    PickablePair types_;
    bool isInverted_;
};

CompiledInstruction compileOverlap(const InstructionBinding& binding) {
    return {.step = makeAs<Step, OverlapStep>(binding)};
}

// Only the asking instance is moved, so that it can be tested against others of its own object.
void findOverlapsAtOffsets(Runtime& runtime, PickablePair types, std::span<const Vec2> offsets) {
    Scratch& scratch = runtime.scratch;
    const auto pickedAt = [&](Pickable type, Row position) {
        return runtime.world.instance(type, runtime.picks.rowAt(runtime.picks.of(type), position));
    };
    indexPicked(runtime, types.b, offsets.size());
    for (Row position = 0; position < offsets.size(); ++position) {
        const Instance self = pickedAt(types.a, position);
        if (self[Column::Collides] == 0 || !isUsableMeasure(length(offsets[position])))
            continue;
        const Vec2 home = self.position();
        self.moveTo(home + offsets[position]);
        const std::vector<std::uint32_t>& candidates = scratch.broadPhase.touching(boundsOf(self));
        for (const Row candidate : candidates)
            if (const Instance other = pickedAt(types.b, candidate);
                other.uid() != self.uid() && other[Column::Collides] != 0 && scratch.tester.overlap(self, other))
                scratch.pairs.push_back({position, candidate});
        self.moveTo(home);
        runtime.spend(2 + stepsToBound(self) + 4 * candidates.size() + scratch.tester.takeSteps());
    }
}

CompiledInstruction compileOverlapAtOffset(const InstructionBinding& binding) {
    return stepFrom([types = PickablePair{binding.self.type, binding.arguments[0].object}, x = binding.number(1),
                     y = binding.number(2), isInverted = binding.isInverted](Runtime& runtime) {
        std::vector<Vec2>& offsets = runtime.scratch.offsets;
        const size_t first = offsets.size();
        for (size_t position = 0, count = runtime.picks.of(types.a).count; position < count; ++position) {
            runtime.cursor = position;
            const bool isAfresh = position == 0 || x->varies() || y->varies();
            const Vec2 offset = isAfresh ? Vec2{x->value(runtime), y->value(runtime)} : offsets[first];
            offsets.push_back(offset);
        }
        runtime.scratch.pairs.clear();
        findOverlapsAtOffsets(runtime, types, std::span(offsets).subspan(first));
        offsets.resize(first);
        return narrowToPairs(runtime, types, isInverted);
    });
}

void declareCollisionSwitch(KindBuilder& kind) {
    const Phrase help = TR(
        "Objects",
        "While this is off it overlaps nothing, and stops nothing as a Solid. A Physics body has a switch of its own.");
    kind.property({.id = "collides",
                   .label = TR("Objects", "Collisions"),
                   .help = help,
                   .kind = PropertyKind::Flag,
                   .fallback = true});
    kind.condition({"are-collisions-enabled", TR("Objects", "Collisions are enabled"),
                    TR("Objects", "Collisions are enabled"),
                    TR("Objects", "Keeps the instances that can overlap others.")},
                   Parameters(), [](Instance self) { return self[Column::Collides] != 0; });
    kind.action({"set-collides", TR("Objects", "Set collisions enabled"),
                 TR("Objects", "Set collisions enabled to {value}"), help},
                Parameters(parameter::flag("value", TR("Parameters", "Enabled"))),
                [](Instance self, bool isOn) { self[Column::Collides] = isOn ? 1 : 0; });
}

} // namespace

void declareCollisions(KindBuilder& kind) {
    kind.category(TR("Objects", "Collisions"));
    kind.custom(
        InstructionRole::PolledTrigger,
        {"on-collision", TR("Objects", "On collision with another object"), TR("Objects", "On collision with {object}"),
         TR("Objects", "Runs once when the two begin to touch, with just that pair picked."), PushKind::None, true},
        Parameters(parameter::object()),
        [](const InstructionBinding& binding) {
            return CompiledInstruction{.loop = std::make_shared<CollisionLoop>(binding)};
        },
        &cause::kCollided);
    kind.custom(
        InstructionRole::Test,
        {"is-overlapping", TR("Objects", "Is overlapping another object"), TR("Objects", "Is overlapping {object}"),
         TR("Objects",
            "True for as long as they overlap. Physics bodies rest a hair apart: for those, use “Is touching”.")},
        Parameters(parameter::object()), compileOverlap);
    kind.custom(InstructionRole::Test,
                {"is-overlapping-at-offset", TR("Objects", "Is overlapping at offset"),
                 TR("Objects", "Would overlap {object} if moved by ({x}, {y})"),
                 TR("Objects", "Looks ahead without moving it: (0, 1) finds the floor under its feet.")},
                Parameters(parameter::object(), parameter::x(), parameter::y()), compileOverlapAtOffset);
    kind.condition({"contains-point", TR("Objects", "Contains point"), TR("Objects", "Contains the point ({x}, {y})"),
                    TR("Objects", "Keeps the instances that cover a point.")},
                   Parameters(parameter::x(), parameter::y()),
                   [](Instance self, double x, double y) { return containsPoint(self, {x, y}); });
    declareCollisionSwitch(kind);
}

} // namespace topple
