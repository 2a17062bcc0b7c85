#include "engine/behaviors/movement/movement_kinds.h"
#include "engine/behaviors/movement/mover.h"
#include "engine/behaviors/movement/settings.h"
#include "engine/behaviors/movement/steering.h"
#include "engine/objects/kinds.h"

namespace topple {
namespace {

constexpr Cause kReachedCell;
// In the order of Arrow.
constexpr std::array<Vec2, 4> kCellSteps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

struct TileMovementFields {
    SteeringFields steering;
    NumberField speed;
    NumberField cellWidth;
    NumberField cellHeight;
    NumberField offsetX;
    NumberField offsetY;
    MoverFields mover;
    NumberField enabled;
    NumberField isMoving;
    NumberField heedsSolids; // On a step that a control began.
    NumberField targetX;     // In px, as the grid may change on the way.
    NumberField targetY;
};

// One instance on its grid.
class GridWalker {
public:
    GridWalker(Instance self, const TileMovementFields& fields) : self_(self), fields_(fields) {}

    Vec2 cellAt(Vec2 position) const {
        const Vec2 local = position - offset();
        return {std::floor(local.x / cellSize().x + 0.5), std::floor(local.y / cellSize().y + 0.5)};
    }
    Vec2 placeOf(Vec2 cell) const { return offset() + scaled(cell, cellSize()); }
    Vec2 cell() const { return cellAt(self_.position()); }
    bool isMoving() const { return self_[fields_.isMoving] != 0; }
    Vec2 target() const { return isMoving() ? Vec2{self_[fields_.targetX], self_[fields_.targetY]} : self_.position(); }

    void headFor(Vec2 place, bool heedsSolids) const {
        self_[fields_.isMoving] = 1;
        self_[fields_.heedsSolids] = heedsSolids ? 1 : 0;
        self_[fields_.targetX] = place.x;
        self_[fields_.targetY] = place.y;
    }

    std::optional<SolidHit> solidInWay(Mover& mover, Vec2 step) const {
        return mover.probe().sweep(self_.position(), placeOf(cell() + step) - self_.position(),
                                   {.passesOverlapped = true});
    }

    // Of two controls, the first that is not barred.
    void beginStep(Mover& mover, Vec2 input) const {
        for (const Vec2 step : {Vec2{input.x, 0}, Vec2{0, input.y}}) {
            if (step == Vec2())
                continue;
            const auto hit = solidInWay(mover, step);
            if (!hit) {
                headFor(placeOf(cell() + step), true);
                return;
            }
            mover.noteBump(hit->solid);
        }
    }

    // Gives the distance that is left over, if it has got there.
    std::optional<double> advance(Mover& mover, double distance) const {
        const Vec2 way = target() - self_.position();
        const double away = length(way);
        const bool reaches = away <= distance + kTouchDepth;
        const Vec2 by = reaches ? way : way / away * distance;
        if (self_[fields_.heedsSolids] == 0) {
            self_.moveTo(self_.position() + by);
        } else if (mover.move(by, {.passesOverlapped = true})) {
            // Something has got into the cell first.
            const Vec2 back = std::abs(way.x) > std::abs(way.y) ? Vec2{std::copysign(1.0, way.x), 0}
                                                                : Vec2{0, std::copysign(1.0, way.y)};
            headFor(placeOf(cellAt(target()) - back), false);
            return std::nullopt;
        }
        if (!reaches)
            return std::nullopt;
        self_.moveTo(target());
        self_[fields_.isMoving] = 0;
        return std::max(0.0, distance - away);
    }

private:
    Vec2 cellSize() const {
        return {std::max(1.0, self_[fields_.cellWidth]), std::max(1.0, self_[fields_.cellHeight])};
    }
    Vec2 offset() const { return {self_[fields_.offsetX], self_[fields_.offsetY]}; }

    Instance self_;
    const TileMovementFields& fields_;
};

// True if it has reached a cell.
bool moveOnGrid(Runtime& runtime, Instance self, const TileMovementFields& fields, Vec2 input) {
    const GridWalker walker(self, fields);
    Mover mover(runtime, self, fields.mover);
    if (!mover.displacement() && !walker.isMoving())
        self.moveTo(walker.placeOf(walker.cell()));
    else if (mover.displacement().value_or(Vec2()) != Vec2() && self[fields.heedsSolids] != 0)
        self[fields.isMoving] = 0;

    std::optional<double> distance = self[fields.speed] * runtime.dtOf(self);
    bool hasReached = false;
    if (walker.isMoving()) {
        distance = walker.advance(mover, *distance);
        hasReached = distance.has_value();
    }
    // What is left of the frame goes into the next step, so that a held key gives an even pace.
    if (distance && !(hasReached && *distance < kTouchDepth)) {
        walker.beginStep(mover, input);
        hasReached = (walker.isMoving() && walker.advance(mover, *distance)) || hasReached;
    }
    mover.rest();
    return hasReached;
}

void playTileMovement(Runtime& runtime, Instance self, const TileMovementFields& fields) {
    const Vec2 input = takeSteering(runtime, self, fields.steering).direction();
    if (self[fields.enabled] != 0 && runtime.dtOf(self) > 0 && moveOnGrid(runtime, self, fields, input))
        fireMovementTrigger(runtime, kReachedCell, self);
}

TileMovementFields declareTileMovementFields(KindBuilder& kind) {
    const auto size = [&](const char* id, Phrase label) {
        return kind.numberProperty({.id = id,
                                    .label = label,
                                    .help = TR("TileMovement", "The length of one step, in pixels."),
                                    .fallback = 32,
                                    .minimum = 1});
    };
    const auto offset = [&](const char* id, Phrase label) {
        return kind.numberProperty(
            {.id = id,
             .label = label,
             .help = TR(
                 "TileMovement",
                 "Where its origin is in cell (0, 0). To stand in the middle of a tilemap's tiles, use half a tile."),
             .fallback = 0});
    };
    return {
        declareSteering(
            kind,
            TR("Movement",
               "The arrow keys move it. For other keys, or for an enemy, turn this off and use “Simulate control”."),
            arrowChoices()),
        kind.setting({.id = "speed",
                      .label = TR("Movement", "Speed"),
                      .help = TR("TileMovement", "How fast it goes from cell to cell, in pixels per second."),
                      .fallback = 100,
                      .minimum = 0,
                      .step = 10},
                     {TR("Movement", "Set speed"), TR("Movement", "Set speed to {value}"), "Speed"}),
        size("gridWidth", TR("TileMovement", "Cell width")),
        size("gridHeight", TR("TileMovement", "Cell height")),
        offset("gridOffsetX", TR("TileMovement", "Grid offset X")),
        offset("gridOffsetY", TR("TileMovement", "Grid offset Y")),
        declareMover(kind),
        declareMovementEnabled(kind),
        kind.numberField("isMoving"),
        kind.numberField("heedsSolids"),
        kind.numberField("targetX"),
        kind.numberField("targetY")};
}

void declareGridReadings(KindBuilder& kind, const TileMovementFields& fields) {
    const auto targetCell = [fields](Instance self) {
        const GridWalker walker(self, fields);
        return walker.cellAt(walker.target());
    };
    kind.expression("GridX", TR("TileMovement", "The column of the cell that it is nearest to."),
                    [fields](Instance self) { return GridWalker(self, fields).cell().x; });
    kind.expression("GridY", TR("TileMovement", "The row of the cell that it is nearest to."),
                    [fields](Instance self) { return GridWalker(self, fields).cell().y; });
    kind.expression("GridTargetX", TR("TileMovement", "The column of the cell that it is heading for, or stands in."),
                    [targetCell](Instance self) { return targetCell(self).x; });
    kind.expression("GridTargetY", TR("TileMovement", "The row of the cell that it is heading for, or stands in."),
                    [targetCell](Instance self) { return targetCell(self).y; });
    kind.expression("TargetX", TR("MoveTo", "The X of the point that it is heading for. With none, its own."),
                    [fields](Instance self) { return GridWalker(self, fields).target().x; });
    kind.expression("TargetY", TR("MoveTo", "The Y of the point that it is heading for. With none, its own."),
                    [fields](Instance self) { return GridWalker(self, fields).target().y; });

    const auto direction = parameter::choice("direction", TR("TileMovement", "Direction"), arrowChoices());
    kind.condition(kIsMovingCondition, Parameters(),
                   [field = fields.isMoving](Instance self) { return self[field] != 0; });
    kind.condition({"is-moving-direction", TR("TileMovement", "Is moving in direction"),
                    TR("TileMovement", "Is moving {direction}"),
                    TR("TileMovement", "Keeps the instances that are on their way to a cell on that side.")},
                   Parameters(direction), [fields](Instance self, size_t arrow) {
                       return dot(GridWalker(self, fields).target() - self.position(), kCellSteps.at(arrow)) > 0;
                   });
    kind.condition(
        {"can-move-direction", TR("TileMovement", "Can move in direction"), TR("TileMovement", "Can move {direction}"),
         TR("TileMovement", "Keeps the instances that have no solid in the way to the next cell on that side.")},
        Parameters(direction), [fields](Runtime& runtime, Instance self, size_t arrow) {
            Mover mover(runtime, self, fields.mover);
            return !GridWalker(self, fields).solidInWay(mover, kCellSteps.at(arrow));
        });
    kind.trigger(kReachedCell,
                 {"on-arrived", TR("TileMovement", "On cell reached"), TR("TileMovement", "On cell reached"),
                  TR("TileMovement", "Runs at the end of each step, even if it walks straight on.")});
}

void declareGridActions(KindBuilder& kind, const TileMovementFields& fields) {
    kind.action({"set-grid-position", TR("TileMovement", "Go to cell"), TR("TileMovement", "Go to cell ({x}, {y})"),
                 TR("TileMovement", "Puts it in a cell, at once or by gliding straight there. Solids do not stop it.")},
                Parameters(parameter::number("x", TR("TileMovement", "Column")),
                           parameter::number("y", TR("TileMovement", "Row")),
                           parameter::extra(parameter::flag("glide", TR("TileMovement", "Glide there"), false))),
                [fields](Instance self, double column, double row, bool glides) {
                    const GridWalker walker(self, fields);
                    const Vec2 place = walker.placeOf({std::round(column), std::round(row)});
                    self[fields.isMoving] = 0;
                    if (glides)
                        walker.headFor(place, false);
                    else
                        self.moveTo(place);
                });
    kind.action({"set-grid", TR("TileMovement", "Set grid"),
                 TR("TileMovement", "Set grid to cells of {width} by {height}, from ({x}, {y})"),
                 TR("TileMovement",
                    "Changes the size of the cells, and where cell (0, 0) is. Its next step ends on the new grid.")},
                Parameters(parameter::number("width", TR("TileMovement", "Cell width"), "32"),
                           parameter::number("height", TR("TileMovement", "Cell height"), "32"), parameter::x(),
                           parameter::y()),
                [fields](Instance self, double width, double height, double x, double y) {
                    self[fields.cellWidth] = width;
                    self[fields.cellHeight] = height;
                    self[fields.offsetX] = x;
                    self[fields.offsetY] = y;
                });
}

} // namespace

KindDescriptor tileMovementKind() {
    KindBuilder kind(
        {.id = "TileMovement",
         .name = TR("TileMovement", "Tile movement"),
         .help = TR(
             "TileMovement",
             "Steps from cell to cell of a grid, as in a maze or a puzzle. It starts in the nearest cell, and solids stop it."),
         .icon = "grid-3x3",
         .role = KindRole::Behavior,
         .category = category::kMovement});
    const TileMovementFields fields = declareTileMovementFields(kind);
    declareGridActions(kind, fields);
    declareGridReadings(kind, fields);
    kind.during(Phase::Move, [fields](Runtime& runtime, Instance self) { playTileMovement(runtime, self, fields); });
    return kind.finish();
}

} // namespace topple
