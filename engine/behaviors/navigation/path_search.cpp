#include "engine/behaviors/navigation/path_search.h"

#include "engine/behaviors/navigation/path_smoothing.h"

#include <queue>

namespace topple {
namespace {

constexpr std::array<MapCell, 8> kMapSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
// The root of 2, in so few bits that sums are exact, and ways of the same length tie.
constexpr double kDiagonalLength = 1448.0 / 1024;

// A* over the cells. It never cuts the corner of a blocked one.
class CellSearch {
public:
    enum class Outcome { Found, NoWay, GaveUp };

    CellSearch(Runtime& runtime, ObstacleMap& map, bool hasDiagonals)
        : runtime_(runtime), map_(map), stepCount_(hasDiagonals ? 8 : 4) {}

    size_t work() const { return work_; }

    Outcome run(MapCell start, MapCell goal, size_t mostCells) {
        map_.beginSearch();
        goal_ = goal;
        open_ = {};
        map_.spotAt(start).arrival = 1;
        open_.push({0, 0, start});
        for (const size_t before = work_; !open_.empty();) {
            const MapCell cell = open_.top().cell;
            open_.pop();
            if (cell == goal)
                return Outcome::Found;
            if (std::exchange(map_.spotAt(cell).isDone, true))
                continue;
            if (++work_ - before > mostCells || map_.chunksInSearch() > ObstacleMap::kMaxChunks)
                return Outcome::GaveUp;
            runtime_.spend(25);
            openNeighborsOf(cell);
        }
        return Outcome::NoWay;
    }

    // Of the last run, which found one.
    std::vector<MapCell> wayFrom(MapCell start) {
        std::vector<MapCell> cells{goal_};
        while (cells.back() != start) {
            const MapCell step = kMapSteps[map_.spotAt(cells.back()).arrival - 1U];
            cells.push_back({cells.back().column - step.column, cells.back().row - step.row});
        }
        std::reverse(cells.begin(), cells.end());
        return cells;
    }

private:
    struct Open {
        double whole;
        double left;
        MapCell cell;

        // Whether it comes later. No two cells tie, so every library's heap gives the same order.
        bool operator<(const Open& other) const {
            if (whole != other.whole)
                return whole > other.whole;
            if (left != other.left)
                return left > other.left;
            return cell.row != other.cell.row ? cell.row > other.cell.row : cell.column > other.cell.column;
        }
    };

    double leastLeftFrom(MapCell cell) const {
        const double across = std::abs(cell.column - goal_.column);
        const double down = std::abs(cell.row - goal_.row);
        return across + down - (stepCount_ == 8 ? (2 - kDiagonalLength) * std::min(across, down) : 0);
    }

    void openNeighborsOf(MapCell cell) {
        const double sofar = map_.spotAt(cell).best;
        std::array<float, 8> costs{};
        for (size_t step = 0; step < stepCount_; ++step) {
            const bool isDiagonal = step >= 4;
            // A diagonal step brushes the cells on both sides.
            const float beside = isDiagonal ? std::max(costs[step % 4], costs[(step + 1) % 4]) : 0;
            if (beside == ObstacleMap::kBlocked)
                continue;
            const MapCell next{cell.column + kMapSteps[step].column, cell.row + kMapSteps[step].row};
            ObstacleMap::Spot& spot = map_.spotAt(next);
            costs[step] = spot.cost;
            const double best = sofar + (isDiagonal ? kDiagonalLength : 1) * (1.0 + std::max(spot.cost, beside));
            if (spot.cost == ObstacleMap::kBlocked || (spot.arrival != 0 && spot.best <= best))
                continue;
            spot.best = best;
            spot.arrival = static_cast<std::uint8_t>(step + 1);
            const double left = leastLeftFrom(next);
            open_.push({best + left, left, next});
        }
    }

    Runtime& runtime_;
    ObstacleMap& map_;
    size_t stepCount_;
    MapCell goal_;
    std::priority_queue<Open> open_;
    size_t work_ = 0;
};

// The nearest first, and of those the one nearest to `toward`.
std::vector<MapCell> freeCellsAround(ObstacleMap& map, Vec2 point, Vec2 toward, int reach) {
    const MapCell own = map.cellAt(point);
    std::vector<MapCell> cells;
    for (int row = own.row - reach; row <= own.row + reach; ++row)
        for (int column = own.column - reach; column <= own.column + reach; ++column)
            if (!map.isBlocked({column, row}))
                cells.push_back({column, row});
    const auto distances = [&](MapCell cell) {
        const Vec2 middle = cell.middle() * map.cellSize();
        return std::pair{length(middle - point), length(middle - toward)};
    };
    std::stable_sort(cells.begin(), cells.end(), [&](MapCell a, MapCell b) { return distances(a) < distances(b); });
    return cells;
}

// A point beside a thin wall shares a cell with it, and must not be taken for one on its other side.
std::optional<MapCell> freeCellFor(ObstacleMap& map, Vec2 point, Vec2 toward) {
    constexpr int kBeside = 2;
    constexpr int kFarthestFreeCell = 16;
    if (!map.isBlocked(map.cellAt(point)))
        return map.cellAt(point);
    std::vector<MapCell> cells = freeCellsAround(map, point, toward, kBeside);
    for (const MapCell cell : cells)
        if (!map.isWallBetween(point, cell.middle() * map.cellSize()))
            return cell;
    if (cells.empty())
        cells = freeCellsAround(map, point, toward, kFarthestFreeCell);
    return cells.empty() ? std::nullopt : std::optional(cells.front());
}

CellSearch::Outcome searchBetween(CellSearch& search, MapCell start, MapCell goal) {
    constexpr size_t kShortSearch = 8192;
    const CellSearch::Outcome outcome = search.run(start, goal, kShortSearch);
    if (outcome != CellSearch::Outcome::GaveUp)
        return outcome;
    // A goal that is walled in shows that at once from its own side.
    if (search.run(goal, start, kShortSearch) == CellSearch::Outcome::NoWay)
        return CellSearch::Outcome::NoWay;
    return search.run(start, goal, ~size_t{0});
}

} // namespace

FoundPath findPath(Runtime& runtime, ObstacleMap& map, const PathRequest& request) {
    constexpr size_t kLeastWork = 16;
    map.beginSearch();
    const std::optional<MapCell> start = freeCellFor(map, request.from, request.to);
    const std::optional<MapCell> goal = freeCellFor(map, request.to, request.from);
    if (!start || !goal)
        return {.work = kLeastWork};
    CellSearch search(runtime, map, request.hasDiagonals);
    const CellSearch::Outcome outcome = searchBetween(search, *start, *goal);
    FoundPath path{{}, outcome == CellSearch::Outcome::GaveUp, kLeastWork + search.work()};
    if (outcome != CellSearch::Outcome::Found)
        return path;
    const bool isReachable = *goal == map.cellAt(request.to) && map.contains(request.to);
    const Vec2 end = isReachable ? request.to : goal->middle() * map.cellSize();
    path.nodes = nodesAlong(map, search.wayFrom(*start), {request.from, end, request.hasDiagonals, request.isSmooth});
    return path;
}

} // namespace topple
