#pragma once

#include "engine/events/declare.h"

// What declareCommon is made of, and what its parts share.
namespace topple {

void declareAppearance(KindBuilder& kind);
void declareStacking(KindBuilder& kind);
void declareTags(KindBuilder& kind);
void declareOwnTimeScale(KindBuilder& kind);
void declareTriggerOnceEach(KindBuilder& kind);

// Makes `pairs` this frame's, and `earlierPairs` those of the frame before, if the condition was reached in that.
void turnToFrame(ConditionMemory& memory, std::int64_t frame);

// Keeps just the first of the picked instances with the least score. `scoreOf(row)` gives nothing to pass one over.
template <class ScoreOf>
bool pickLeast(Runtime& runtime, Pickable type, ScoreOf scoreOf) {
    const Pick pick = runtime.picks.of(type);
    runtime.spend(pick.count);
    Row best = 0;
    decltype(scoreOf(best)) least;
    for (size_t position = 0; position < pick.count; ++position) {
        runtime.cursor = position;
        const Row row = runtime.picks.rowAt(pick, position);
        if (auto score = scoreOf(row); score && (!least || *score < *least)) {
            least = std::move(score);
            best = row;
        }
    }
    runtime.cursor = 0;
    if (least)
        runtime.picks.setOne(type, best);
    return least.has_value();
}

} // namespace topple
