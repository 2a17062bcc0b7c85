#include "engine/behaviors/navigation/navigation.h"
#include "engine/behaviors/navigation/path_planner.h"
#include "engine/objects/kinds.h"

namespace topple {
namespace {

constexpr Cause kPathFound;
constexpr Cause kPathFailed;
constexpr Cause kPathEndReached;

struct PathFields {
    NumberField maxSpeed;
    NumberField acceleration;
    NumberField deceleration;
    NumberField rotates;
    NumberField rotateSpeed;
    NumberField enabled;
    NumberField isMoving; // Or will be, once the path that it waits for is found.
    NumberField speed;
    NumberField heading;
    NumberField searchTicket;
    NumberField moveTicket;
};

// It keeps exactly to the lines between the nodes, so no speed takes it through a wall. Only its picture turns slowly.
class PathFollower {
public:
    PathFollower(Instance self, const PathFields& fields) : self_(self), fields_(fields) {}

    size_t nextNode() const {
        const double next = self_[route::kNextNode];
        return next > 0 ? static_cast<size_t>(std::min(next, static_cast<double>(route::nodeCount(self_)))) : 0;
    }
    bool hasWayLeft() const { return nextNode() < route::nodeCount(self_); }
    bool isMoving() const { return self_[fields_.isMoving] != 0 && hasWayLeft(); }

    void stop() const {
        self_[fields_.isMoving] = 0;
        self_[fields_.speed] = 0;
    }

    void update(Runtime& runtime) const {
        if (const double search = self_[route::kSearch]; search == route::kFound || search == route::kFailed) {
            self_[route::kSearch] = route::kIdle;
            if (search == route::kFailed)
                stop();
            runtime.fire(search == route::kFound ? kPathFound : kPathFailed, self_);
        }
        const double dt = runtime.dtOf(self_);
        if (!isMoving() || self_[fields_.enabled] == 0 || dt <= 0 || self_.isDestroyed())
            return;
        self_[fields_.speed] = speedAfter(dt);
        advance(self_[fields_.speed] * dt);
        if (self_[fields_.rotates] != 0)
            turnToward(self_, self_[fields_.heading], self_[fields_.rotateSpeed] * dt);
        if (!hasWayLeft()) {
            stop();
            runtime.fire(kPathEndReached, self_);
        }
    }

private:
    // It need not be measured beyond `enough`.
    double wayLeft(double enough) const {
        double left = 0;
        Vec2 from = self_.position();
        for (size_t node = nextNode(); node < route::nodeCount(self_) && left < enough; ++node) {
            const Vec2 to = route::nodeAt(self_, node);
            left += length(to - std::exchange(from, to));
        }
        return left;
    }

    double speedAfter(double dt) const {
        const double most = self_[fields_.maxSpeed];
        const double gain = self_[fields_.acceleration];
        const double braking = self_[fields_.deceleration];
        const double speed = gain > 0 ? std::min(self_[fields_.speed] + gain * dt, most) : most;
        return braking > 0 ? std::min(speed, std::sqrt(2 * braking * wayLeft(speed * speed / (2 * braking)))) : speed;
    }

    void advance(double distance) const {
        while (hasWayLeft()) {
            const Vec2 node = route::nodeAt(self_, nextNode());
            const Vec2 way = node - self_.position();
            if (length(way) > 1e-9)
                self_[fields_.heading] = angleOf(way);
            if (length(way) > distance + 1e-9) {
                self_.moveTo(self_.position() + way * (distance / length(way)));
                return;
            }
            distance = std::max(distance - length(way), 0.0);
            self_.moveTo(node);
            self_[route::kNextNode] = static_cast<double>(nextNode() + 1);
        }
    }

    Instance self_;
    const PathFields& fields_;
};

// In the order of path_planner.h.
void declareRoute(KindBuilder& kind) {
    kind.listField("nodes");
    for (const char* name : {"nextNode", "search", "askedAt", "goalX", "goalY"})
        kind.numberField(name);
    kind.property(
        {.id = "cellSize",
         .label = TR("Pathfinding", "Cell size"),
         .help = TR(
             "Pathfinding",
             "Paths are found on a grid of squares this many pixels wide. Make it about the size of the object, or of your tiles."),
         .fallback = 32,
         .minimum = 2,
         .maximum = 10000,
         .perInstance = false});
    kind.property(
        {.id = "cellBorder",
         .label = TR("Pathfinding", "Cell border"),
         .help = TR(
             "Pathfinding",
             "Pixels of extra room to keep from obstacles. Below 0, an obstacle may reach that far into a cell without blocking it."),
         .fallback = 0,
         .minimum = -10000,
         .maximum = 10000,
         .perInstance = false});
    declareObstacles(kind);
    kind.setting({.id = "diagonals",
                  .label = TR("Pathfinding", "Diagonals"),
                  .help = TR("Pathfinding", "Lets paths go at a slant. Otherwise they go only across and up or down."),
                  .kind = PropertyKind::Flag,
                  .fallback = true},
                 {TR("Pathfinding", "Set diagonals"), TR("Pathfinding", "Set diagonals to {value}")});
    kind.setting({.id = "smooth",
                  .label = TR("Pathfinding", "Direct lines"),
                  .help = TR("Pathfinding",
                             "With diagonals, goes straight wherever there is room, instead of from cell to cell."),
                  .kind = PropertyKind::Flag,
                  .fallback = true},
                 {TR("Pathfinding", "Set direct lines"), TR("Pathfinding", "Set direct lines to {value}")});
}

PathFields declarePathProperties(KindBuilder& kind) {
    return {
        kind.setting({.id = "maxSpeed",
                      .label = TR("Pathfinding", "Max speed"),
                      .help = TR("Pathfinding", "How fast it can go, in pixels per second."),
                      .fallback = 200,
                      .minimum = 0,
                      .step = 10},
                     {TR("Pathfinding", "Set max speed"), TR("Pathfinding", "Set max speed to {value}"), "MaxSpeed"}),
        kind.setting(
            {.id = "acceleration",
             .label = TR("Pathfinding", "Acceleration"),
             .help =
                 TR("Pathfinding", "The pixels per second that it gains in a second. With 0 it starts at full speed."),
             .fallback = 1000,
             .minimum = 0,
             .step = 100,
             .whenZero = TR("Pathfinding", "At once")},
            {TR("Pathfinding", "Set acceleration"), TR("Pathfinding", "Set acceleration to {value}"), "Acceleration"}),
        kind.setting(
            {.id = "deceleration",
             .label = TR("Pathfinding", "Deceleration"),
             .help =
                 TR("Pathfinding",
                    "The pixels per second that it loses in a second, near the end. With 0 it arrives at full speed."),
             .fallback = 2000,
             .minimum = 0,
             .step = 100,
             .whenZero = TR("Pathfinding", "At once")},
            {TR("Pathfinding", "Set deceleration"), TR("Pathfinding", "Set deceleration to {value}"), "Deceleration"}),
        kind.setting({.id = "rotate",
                      .label = TR("Pathfinding", "Rotate"),
                      .help = TR("Pathfinding", "Turns it to face the way that it goes."),
                      .kind = PropertyKind::Flag,
                      .fallback = true},
                     {TR("Pathfinding", "Set rotating"), TR("Pathfinding", "Set rotating to {value}")}),
        kind.setting(
            {.id = "rotateSpeed",
             .label = TR("Pathfinding", "Rotate speed"),
             .help = TR("Pathfinding",
                        "How fast it turns, in degrees per second. It keeps to its path however slowly it turns."),
             .fallback = 360,
             .minimum = 0,
             .step = 10},
            {TR("Pathfinding", "Set rotate speed"), TR("Pathfinding", "Set rotate speed to {value}"), "RotateSpeed"}),
        kind.enabledSwitch(TR("Pathfinding", "While this is off, it stays where it is. It can still find paths.")),
        kind.numberField("isMoving"),
        kind.numberField("speed"),
        kind.numberField("heading"),
        kind.numberField("searchTicket"),
        kind.numberField("moveTicket"),
    };
}

void declarePathSearching(KindBuilder& kind, const PathFields& fields) {
    kind.category(TR("Pathfinding", "Finding a path"));
    const auto find = [fields](Runtime& runtime, Instance self, double x, double y) {
        PathPlanner::ask(runtime, self, {x, y});
        self[fields.searchTicket] = runtime.beginErrand(self);
    };
    kind.action(
        {"find-path", TR("Pathfinding", "Find path"), TR("Pathfinding", "Find a path to ({x}, {y})"),
         TR("Pathfinding",
            "Looks for a way round the obstacles, to that point or the nearest free cell. “On path found” runs in the next frame, or soon after.")},
        Parameters(parameter::x(), parameter::y()), find);
    kind.action(
        {"regenerate-map", TR("Pathfinding", "Regenerate obstacle map"),
         TR("Pathfinding", "Regenerate the obstacle map and find the way again"),
         TR("Pathfinding",
            "If it is on its way, finds a new path to the same place: use it when a door has opened or closed. “Find path” always sees the obstacles as they are.")},
        Parameters(), [fields, find](Runtime& runtime, Instance self) {
            if (PathFollower(self, fields).isMoving())
                find(runtime, self, self[route::kGoalX], self[route::kGoalY]);
        });
    kind.custom(
        InstructionRole::Action,
        {"add-path-cost", TR("Pathfinding", "Add path cost"),
         TR("Pathfinding", "Make {object} cost {cost} more to cross"),
         TR("Pathfinding",
            "For mud or danger. With a cost of 3, paths go up to 3 cells out of their way to avoid each cell that it covers.")},
        Parameters(parameter::object(), parameter::number("cost", TR("Pathfinding", "Cost"), "3")),
        addingTo(ObjectLists::List::Costs));
    kind.custom(InstructionRole::Action,
                {"clear-path-costs", TR("Pathfinding", "Clear path costs"), TR("Pathfinding", "Clear the path costs"),
                 TR("Pathfinding", "Undoes every “Add path cost”, for all instances of this object.")},
                Parameters(), clearing(ObjectLists::List::Costs));
    kind.trigger(kPathFound, {"on-path-found", TR("Pathfinding", "On path found"), TR("Pathfinding", "On path found"),
                              TR("Pathfinding", "Runs when “Find path” has found a way. Use “Move along path” here.")});
    kind.trigger(kPathFailed, {"on-path-failed", TR("Pathfinding", "On failed to find path"),
                               TR("Pathfinding", "On failed to find a path"),
                               TR("Pathfinding", "Runs when there is no way. It has then stopped, and has no path.")});
    kind.condition({"is-finding-path", TR("Pathfinding", "Is finding a path"), TR("Pathfinding", "Is finding a path"),
                    TR("Pathfinding", "True from “Find path” until the answer comes.")},
                   Parameters(), [](Instance self) { return self[route::kSearch] != route::kIdle; });
    kind.condition(
        {"is-position-blocked", TR("Pathfinding", "Is position blocked"), TR("Pathfinding", "({x}, {y}) is blocked"),
         TR("Pathfinding", "True if the cell at that point has an obstacle in it, or is outside the layout.")},
        Parameters(parameter::x(), parameter::y()), [](Runtime& runtime, Instance self, double x, double y) {
            ObstacleMap& map = runtime.service<PathPlanner>().mapFor(runtime, self);
            map.beginSearch();
            return !map.contains({x, y}) || map.isBlocked(map.cellAt({x, y}));
        });
    kind.expression("CellSize", TR("Pathfinding", "The width of one cell of its grid, in pixels."),
                    [](Instance self) { return self.component().properties["cellSize"].number(); });
}

void declarePathMoving(KindBuilder& kind, const PathFields& fields) {
    kind.category(TR("Pathfinding", "Moving along it"));
    kind.action(
        {"move-along-path", TR("Pathfinding", "Move along path"), TR("Pathfinding", "Move along the path"),
         TR("Pathfinding",
            "Starts it on its path, or on the one that it is finding. It changes to any new path that it finds on the way.")},
        Parameters(), [fields](Runtime& runtime, Instance self) {
            if (!PathFollower(self, fields).hasWayLeft() && self[route::kSearch] == route::kIdle)
                return;
            // From a standstill, it does not set off along a path that is about to be replaced.
            if (std::exchange(self[fields.isMoving], 1) == 0 && self[route::kSearch] == route::kWaiting)
                self[route::kNodes].clear();
            self[fields.moveTicket] = runtime.beginErrand(self);
        });
    kind.action({"stop", TR("Pathfinding", "Stop"), TR("Pathfinding", "Stop moving along the path"),
                 TR("Pathfinding", "Stops it at once. “Move along path” makes it go on.")},
                Parameters(), [fields](Instance self) { PathFollower(self, fields).stop(); });
    kind.action(
        {"set-speed", TR("Pathfinding", "Set speed"), TR("Pathfinding", "Set speed to {value}"),
         TR("Pathfinding", "Its speed at this moment, up to the max speed. It goes on accelerating from there.")},
        Parameters(parameter::number("value", TR("Pathfinding", "Speed"), "100")),
        [fields](Instance self, double speed) {
            self[fields.speed] = std::max(std::min(speed, self[fields.maxSpeed]), 0.0);
        });
    kind.trigger(kPathEndReached, {"on-arrived", TR("Pathfinding", "On arrived"), TR("Pathfinding", "On arrived"),
                                   TR("Pathfinding", "Runs when it reaches the end of its path.")});
    kind.condition({"is-moving", TR("Pathfinding", "Is moving along path"),
                    TR("Pathfinding", "Is moving along its path"),
                    TR("Pathfinding", "True from when it sets off until it arrives or is stopped.")},
                   Parameters(), [fields](Instance self) { return PathFollower(self, fields).isMoving(); });
    kind.fieldExpression("Speed", TR("Pathfinding", "How fast it is going, in pixels per second."), fields.speed);
    kind.comparison({"compare-speed", TR("Pathfinding", "Compare speed"), TR("Pathfinding", "Speed is {op} {value}"),
                     TR("Pathfinding", "Keeps the instances whose speed passes the test.")},
                    "Speed");
    kind.fieldExpression("MovingAngle", TR("Pathfinding", "The direction in which it is going, in degrees."),
                         fields.heading);
}

void declarePathNodes(KindBuilder& kind, const PathFields& fields) {
    const auto node = [](Instance self, double index) {
        return index >= 0 && index < static_cast<double>(route::nodeCount(self))
                   ? route::nodeAt(self, static_cast<size_t>(index))
                   : Vec2();
    };
    kind.expression("NodeCount",
                    TR("Pathfinding", "How many points its path has: each corner, and the end. 0 if it has none."),
                    [](Instance self) { return route::nodeCount(self); });
    kind.expression(
        "NodeX", TR("Pathfinding", "The X of a point of its path, counting from 0."),
        [node](Instance self, double index) { return node(self, index).x; }, TR("Pathfinding", "Node"));
    kind.expression(
        "NodeY", TR("Pathfinding", "The Y of a point of its path, counting from 0."),
        [node](Instance self, double index) { return node(self, index).y; }, TR("Pathfinding", "Node"));
    kind.expression("CurrentNode", TR("Pathfinding", "The point of its path that it is heading for, counting from 0."),
                    [fields](Instance self) { return PathFollower(self, fields).nextNode(); });
}

} // namespace

KindDescriptor pathfindingKind() {
    KindBuilder kind(
        {.id = kPathfindingKind,
         .name = TR("Pathfinding", "Pathfinding"),
         .help = TR("Pathfinding", "Finds a way round walls to any place, and moves along it: for enemies that chase."),
         .icon = "signpost-split",
         .role = KindRole::Behavior,
         .category = category::kEnemies});
    declareRoute(kind);
    kind.service<PathPlanner>("pathPlanner");
    const PathFields fields = declarePathProperties(kind);
    declarePathSearching(kind, fields);
    declarePathMoving(kind, fields);
    declarePathNodes(kind, fields);
    kind.during(Phase::Move, [fields](Runtime& runtime, Instance self) { PathFollower(self, fields).update(runtime); });
    kind.code().isOnErrand = [fields](Instance self, double ticket) {
        return (ticket == self[fields.searchTicket] && self[route::kSearch] != route::kIdle) ||
               (ticket == self[fields.moveTicket] && self[fields.isMoving] != 0);
    };
    return kind.finish();
}

} // namespace topple
