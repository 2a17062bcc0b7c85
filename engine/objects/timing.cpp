#include "engine/objects/common_parts.h"

#include "engine/world/time_scale.h"

namespace topple {
namespace {

// It remembers each instance as a pair with itself.
CompiledInstruction compileTriggerOnceEach(const InstructionBinding& binding) {
    return stepFrom([self = binding.self, slot = binding.state.memoryFor(binding.id)](Runtime& runtime) {
        ConditionMemory& memory = runtime.state.memories[slot];
        turnToFrame(memory, runtime.clock.frame);
        const bool isFirstFrame = runtime.clock.frame == runtime.clock.firstFrameOfLayout;
        return runtime.picks.narrow(self.type, [&](size_t /*position*/, Row row) {
            const UidPair uids{self.at(row).uid(), self.at(row).uid()};
            const auto place = std::lower_bound(memory.pairs.begin(), memory.pairs.end(), uids);
            runtime.spend(3 + static_cast<size_t>(memory.pairs.end() - place) / 16);
            if (place != memory.pairs.end() && *place == uids)
                return false;
            memory.pairs.insert(place, uids);
            return isFirstFrame || !std::binary_search(memory.earlierPairs.begin(), memory.earlierPairs.end(), uids);
        });
    });
}

} // namespace

void turnToFrame(ConditionMemory& memory, std::int64_t frame) {
    if (memory.lastReached == frame)
        return;
    if (memory.lastReached != frame - 1)
        memory.pairs.clear();
    std::swap(memory.pairs, memory.earlierPairs);
    memory.pairs.clear();
    memory.lastReached = frame;
}

void declareTriggerOnceEach(KindBuilder& kind) {
    kind.category(TR("Objects", "Time"));
    kind.custom(
        InstructionRole::Pick,
        {.id = "trigger-once",
         .name = TR("Objects", "Trigger once for each instance"),
         .sentence = TR("Objects", "Trigger once for each instance"),
         .help = TR(
             "Objects",
             "Put it last: it keeps each instance only on the first frame on which the other conditions hold for that one."),
         .remembers = true},
        Parameters(), compileTriggerOnceEach);
}

void declareOwnTimeScale(KindBuilder& kind) {
    kind.category(TR("Objects", "Time"));
    kind.expression("dt", TR("Objects", "The seconds that this frame stands for, at its own time scale."),
                    [](InstanceInGame self) { return self.runtime.dtOf(self); });
    kind.expression("TimeScale", TR("Objects", "Its own time scale, or the game's if it has none."),
                    [](InstanceInGame self) {
                        return self[Column::TimeScale] < 0 ? self.runtime.clock.timeScale : self[Column::TimeScale];
                    });
    kind.action(
        {"set-time-scale", TR("Objects", "Set its own time scale"), TR("Objects", "Set its own time scale to {scale}"),
         TR("Objects",
            "Its animation and behaviors, but for Physics, run at this pace whatever the game's is: 1 keeps a menu moving in a pause.")},
        Parameters(parameter::number("scale", TR("Objects", "Time scale"), "1")), [](Instance self, double scale) {
            self[Column::TimeScale] = scale > 0 ? (scale < kFastestTime ? scale : kFastestTime) : 0;
        });
    kind.action({"restore-time-scale", TR("Objects", "Restore its time scale"),
                 TR("Objects", "Follow the game's time scale again"), TR("Objects", "Takes away its own time scale.")},
                Parameters(), [](Instance self) { self[Column::TimeScale] = -1; });
}

} // namespace topple
