#include "engine/behaviors/navigation/path_smoothing.h"

// Lengths here are in cells.
namespace topple {
namespace {

constexpr double kLongestShortCut = 256;
constexpr double kCellRounding = 1e-6;

struct Waypoint {
    Vec2 at;
    float leastCost = 0; // Of the cells since the one before, both included.
};

double gapToCell(Vec2 point, MapCell cell) {
    const Vec2 offset = point - cell.middle();
    return std::max(std::abs(offset.x), std::abs(offset.y)) - 0.5;
}

// The part of the line, as fractions of it, that is within `reach` of `middle` along one axis.
std::pair<double, double> stretchNear(double from, double to, double middle, double reach) {
    if (from == to)
        return std::abs(from - middle) < reach ? std::pair{0.0, 1.0} : std::pair{1.0, 0.0};
    const double first = (middle - reach - from) / (to - from);
    const double second = (middle + reach - from) / (to - from);
    return {std::max(std::min(first, second), 0.0), std::min(std::max(first, second), 1.0)};
}

// One that starts or ends close to a wall may stay that close to it.
bool passesTooNear(Vec2 from, Vec2 to, MapCell cell) {
    constexpr double kLeastGap = 1e-3;
    const double reach =
        0.5 + std::clamp(std::min(gapToCell(from, cell), gapToCell(to, cell)), kLeastGap, 0.5) - kCellRounding;
    const auto across = stretchNear(from.x, to.x, cell.middle().x, reach);
    const auto down = stretchNear(from.y, to.y, cell.middle().y, reach);
    return std::max(across.first, down.first) < std::min(across.second, down.second);
}

bool isShortCutClear(ObstacleMap& map, Vec2 from, Vec2 to, float mostCost) {
    constexpr double kFarthestCell = 1.5 * kMaxLayoutSize;
    if (!(length(to - from) <= kLongestShortCut && length(from) <= kFarthestCell))
        return false;
    const auto whole = [](double at) { return static_cast<int>(std::floor(at)); };
    for (int column = whole(std::min(from.x, to.x) - 0.5); column <= whole(std::max(from.x, to.x) + 0.5); ++column) {
        const auto [enters, leaves] = stretchNear(from.x, to.x, column + 0.5, 1);
        const double first = from.y + (to.y - from.y) * enters;
        const double last = from.y + (to.y - from.y) * leaves;
        for (int row = whole(std::min(first, last) - 0.5); enters < leaves && row <= whole(std::max(first, last) + 0.5);
             ++row)
            if (map.costOf({column, row}) > mostCost && passesTooNear(from, to, {column, row}))
                return false;
    }
    return true;
}

// Where the way turns, and the two cells at each end, which the true ends may have to be joined to.
std::vector<Waypoint> waypointsOf(ObstacleMap& map, const std::vector<MapCell>& cells, const PathRequest& request) {
    std::vector<Waypoint> waypoints{{request.from / map.cellSize()}};
    float leastCost = ObstacleMap::kBlocked;
    for (size_t index = 0; index < cells.size(); ++index) {
        const Vec2 middle = cells[index].middle();
        leastCost = std::min(leastCost, map.costOf(cells[index]));
        if (index < 2 || index + 2 >= cells.size() ||
            middle - cells[index - 1].middle() != cells[index + 1].middle() - middle)
            waypoints.push_back({middle, std::exchange(leastCost, map.costOf(cells[index]))});
    }
    waypoints.push_back({request.to / map.cellSize(), leastCost});
    return waypoints;
}

// The last waypoint that can be reached in a straight line from the one at `anchor`.
size_t farthestFrom(ObstacleMap& map, const std::vector<Waypoint>& waypoints, size_t anchor, bool isSmooth) {
    const Vec2 from = waypoints[anchor].at;
    size_t reached = anchor + 1;
    float leastCost = waypoints[reached].leastCost;
    for (; reached + 1 < waypoints.size(); ++reached) {
        const Waypoint& next = waypoints[reached + 1];
        leastCost = std::min(leastCost, next.leastCost);
        const Vec2 sofar = waypoints[reached].at - from;
        const bool goesStraightOn =
            cross(sofar, next.at - from) == 0 && dot(sofar, next.at - waypoints[reached].at) >= 0;
        // Even a path along the grid does not go back to the middle of its first cell, if it need not.
        const bool mayCut = isSmooth || (anchor == 0 && reached == 1);
        if (!goesStraightOn && !(mayCut && isShortCutClear(map, from, next.at, leastCost)))
            break;
    }
    return reached;
}

} // namespace

Polygon nodesAlong(ObstacleMap& map, const std::vector<MapCell>& cells, const PathRequest& request) {
    const std::vector<Waypoint> waypoints = waypointsOf(map, cells, request);
    const bool isSmooth = request.isSmooth && request.hasDiagonals;
    Polygon nodes;
    if (isSmooth && isShortCutClear(map, waypoints.front().at, waypoints.back().at, 0))
        return {request.to};
    for (size_t anchor = 0; anchor + 1 < waypoints.size();) {
        anchor = farthestFrom(map, waypoints, anchor, isSmooth);
        nodes.push_back(anchor + 1 < waypoints.size() ? waypoints[anchor].at * map.cellSize() : request.to);
    }
    return nodes;
}

} // namespace topple
