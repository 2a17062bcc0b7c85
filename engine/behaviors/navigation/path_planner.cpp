#include "engine/behaviors/navigation/path_planner.h"

#include "engine/behaviors/navigation/path_search.h"

namespace topple {
namespace {

// Once so many cells have been searched in a frame, no further search starts in it.
constexpr size_t kCellsSearchedPerFrame = 20'000;

std::vector<Instance> waitingForPaths(Runtime& runtime) {
    std::vector<Instance> waiting;
    for (Table& table : runtime.world.tables())
        for (const Component& behavior : table.blueprint().behaviors)
            if (behavior.kind != nullptr && behavior.kind->id == kPathfindingKind)
                for (Row row = 0; row < table.size(); ++row)
                    if (const Instance self{table, row, behavior.base}; self[route::kSearch] == route::kWaiting)
                        waiting.push_back(self);
    return waiting;
}

size_t planRoute(Runtime& runtime, ObstacleMap& map, Instance self) {
    const Vec2 goal{self[route::kGoalX], self[route::kGoalY]};
    const FoundPath path =
        isFinite(self.position()) && isFinite(goal)
            ? findPath(runtime, map, {self.position(), goal, self[route::kDiagonals] != 0, self[route::kSmooth] != 0})
            : FoundPath();
    if (path.gaveUp)
        runtime.notices.warnAbout(
            self.table.blueprint().object,
            TR("Pathfinding", "{0} gave up looking for a path after about two million cells. Try a larger cell size."));
    NumberList& nodes = self[route::kNodes];
    nodes.clear();
    for (const Vec2 node : path.nodes)
        nodes.insert(nodes.end(), {node.x, node.y});
    self[route::kNextNode] = 0;
    self[route::kSearch] = nodes.empty() ? route::kFailed : route::kFound;
    return path.work;
}

} // namespace

void PathPlanner::ask(Runtime& runtime, Instance self, Vec2 goal) {
    if (std::exchange(self[route::kSearch], route::kWaiting) != route::kWaiting)
        self[route::kAskedAt] = static_cast<double>(runtime.clock.frame);
    self[route::kGoalX] = goal.x;
    self[route::kGoalY] = goal.y;
    runtime.service<PathPlanner>().mayHaveRequests_ = true;
}

ObstacleMap& PathPlanner::mapFor(Runtime& runtime, Instance self) {
    ObstacleMap& map = maps_[{self.table.blueprint().type, self.base.component}];
    map.update(runtime, self);
    return map;
}

void PathPlanner::before(Runtime& runtime, Phase phase) {
    if (phase != Phase::Move || !mayHaveRequests_)
        return;
    const std::vector<Instance> waiting = waitingForPaths(runtime);
    std::vector<std::pair<double, size_t>> order;
    order.reserve(waiting.size());
    for (const Instance& self : waiting)
        order.emplace_back(std::isnan(self[route::kAskedAt]) ? 0 : self[route::kAskedAt], order.size());
    std::sort(order.begin(), order.end());

    std::map<const Component*, ObstacleMap*> updated;
    size_t work = 0;
    for (const auto& [askedAt, index] : order) {
        if (work >= kCellsSearchedPerFrame)
            return;
        ObstacleMap*& map = updated[&waiting[index].component()];
        if (map == nullptr)
            map = &mapFor(runtime, waiting[index]);
        work += planRoute(runtime, *map, waiting[index]);
    }
    mayHaveRequests_ = false;
}

void PathPlanner::restore(Runtime& /*runtime*/, const Data& /*saved*/) {
    maps_.clear();
    mayHaveRequests_ = true;
}

} // namespace topple
