#pragma once

#include "engine/behaviors/navigation/obstacle_map.h"
#include "engine/events/declare.h"

namespace topple {

inline constexpr const char* kPathfindingKind = "Pathfinding";

// The behavior declares these first, so that the planner knows where they are.
namespace route {
inline constexpr ListField kNodes{0}; // x, y, x, y and so on.
inline constexpr NumberField kNextNode{0};
inline constexpr NumberField kSearch{1};
inline constexpr NumberField kAskedAt{2}; // The frame since which it has been waiting.
inline constexpr NumberField kGoalX{3};
inline constexpr NumberField kGoalY{4};
inline constexpr NumberField kDiagonals{5};
inline constexpr NumberField kSmooth{6};

// The last two last until their trigger has run.
inline constexpr double kIdle = 0;
inline constexpr double kWaiting = 1;
inline constexpr double kFound = 2;
inline constexpr double kFailed = 3;

inline size_t nodeCount(Instance self) {
    return self[kNodes].size() / 2;
}
inline Vec2 nodeAt(Instance self, size_t index) {
    return {self[kNodes][2 * index], self[kNodes][2 * index + 1]};
}
} // namespace route

// Finds the paths that were asked for, at the start of the next frame. When there is a lot to search, it spreads them
// over several frames, and those that have waited longest come first.
class PathPlanner final : public CacheService {
public:
    static void ask(Runtime& runtime, Instance self, Vec2 goal);
    // Up to date, for the behavior that `self` is seen by.
    ObstacleMap& mapFor(Runtime& runtime, Instance self);

    void beginLayout(Runtime& runtime) override { restore(runtime, {}); }
    void before(Runtime& runtime, Phase phase) override;
    void restore(Runtime& runtime, const Data& saved) override;

private:
    std::map<std::pair<TypeIndex, std::uint32_t>, ObstacleMap> maps_;
    bool mayHaveRequests_ = true;
};

} // namespace topple
