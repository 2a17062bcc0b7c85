#include "engine/events/declare.h"
#include "engine/objects/kinds.h"
#include "engine/objects/sprite/image_points.h"

namespace topple {
namespace {

void declarePosition(KindBuilder& kind) {
    kind.category(TR("Objects", "Position"));
    kind.fieldExpression("X", TR("Objects", "Pixels from the layout's left edge."), Column::X);
    kind.fieldExpression("Y", TR("Objects", "Pixels down from the layout's top edge."), Column::Y);
    kind.expression("Left", TR("Objects", "The X of its leftmost point."),
                    [](Instance self) { return self.placement().bounds().min.x; });
    kind.expression("Top", TR("Objects", "The Y of its highest point."),
                    [](Instance self) { return self.placement().bounds().min.y; });
    kind.expression("Right", TR("Objects", "The X of its rightmost point."),
                    [](Instance self) { return self.placement().bounds().max.x; });
    kind.expression("Bottom", TR("Objects", "The Y of its lowest point."),
                    [](Instance self) { return self.placement().bounds().max.y; });

    kind.expression("MiddleX", TR("Objects", "The X of its middle, wherever its origin is."),
                    [](Instance self) { return self.placement().pointAt({0.5, 0.5}).x; });
    kind.expression("MiddleY", TR("Objects", "The Y of its middle, wherever its origin is."),
                    [](Instance self) { return self.placement().pointAt({0.5, 0.5}).y; });

    kind.comparison({"compare-x", TR("Objects", "Compare X"), TR("Objects", "X is {op} {value}"),
                     TR("Objects", "Keeps the instances whose X passes the test. X grows to the right.")},
                    "X");
    kind.comparison({"compare-y", TR("Objects", "Compare Y"), TR("Objects", "Y is {op} {value}"),
                     TR("Objects", "Keeps the instances whose Y passes the test. Y grows downward.")},
                    "Y");
    kind.condition({"is-on-screen", TR("Objects", "Is on screen"), TR("Objects", "Is on screen"),
                    TR("Objects", "Keeps the instances that are at least partly in view.")},
                   Parameters(), [](Runtime& runtime, Instance self) {
                       return self.placement().bounds().touches(runtime.world.view().visibleArea(self.layer()));
                   });
    kind.condition({"is-outside-layout", TR("Objects", "Is outside layout"), TR("Objects", "Is outside the layout"),
                    TR("Objects", "Keeps the instances that have wholly left the layout.")},
                   Parameters(), [](Runtime& runtime, Instance self) {
                       return !self.placement().bounds().touches({{}, runtime.world.layoutSize()});
                   });
}

void declareMoves(KindBuilder& kind) {
    kind.action({"set-position", TR("Objects", "Set position"), TR("Objects", "Set position to ({x}, {y})"),
                 TR("Objects", "Moves it there at once. A physics body keeps its velocity.")},
                Parameters(parameter::x(), parameter::y()),
                [](Instance self, double x, double y) { self.moveTo({x, y}); });
    kind.action({"set-x", TR("Objects", "Set X"), TR("Objects", "Set X to {x}"),
                 TR("Objects", "Moves it left or right at once.")},
                Parameters(parameter::x()), [](Instance self, double x) { self[Column::X] = x; });
    kind.action(
        {"set-y", TR("Objects", "Set Y"), TR("Objects", "Set Y to {y}"), TR("Objects", "Moves it up or down at once.")},
        Parameters(parameter::y()), [](Instance self, double y) { self[Column::Y] = y; });
    kind.action(
        {"set-position-to-object", TR("Objects", "Set position to another object"),
         TR("Objects", "Set position to {object}"),
         TR("Objects", "Moves it at once to where another object is, or to one of that object's image points.")},
        Parameters(parameter::object(),
                   parameter::extra(parameter::anyValue("targetPoint", TR("Objects", "At image point")))),
        [](Runtime& runtime, Instance self, Pickable object, const NumberOrName& point) {
            if (const Pick pick = runtime.picks.of(object); pick.count > 0) {
                const Instance other = runtime.world.instance(object, runtime.picks.rowAt(pick, self.row % pick.count));
                self.moveTo(imagePointOf(runtime, other, point).value_or(other.position()));
            }
        });
    const auto distance = parameter::number("distance", TR("Objects", "Distance in pixels"), "10");
    kind.action({"move-forward", TR("Objects", "Move forward"), TR("Objects", "Move forward {distance} pixels"),
                 TR("Objects", "Moves it in the direction of its angle.")},
                Parameters(distance), [](Instance self, double pixels) {
                    self.moveTo(self.position() + unitVector(self[Column::Angle]) * pixels);
                });
    kind.action(
        {"move-at-angle", TR("Objects", "Move at angle"), TR("Objects", "Move {distance} pixels at {angle}"),
         TR("Objects", "Moves it in any direction: 0 is right, 90 is down and -90 is up.")},
        Parameters(parameter::angle("angle", TR("Objects", "Angle")), distance),
        [](Instance self, Degrees angle, double pixels) { self.moveTo(self.position() + unitVector(angle) * pixels); });
}

void declareSize(KindBuilder& kind) {
    kind.category(TR("Objects", "Size"));
    kind.fieldExpression("Width", TR("Objects", "In pixels. Negative while it is mirrored."), Column::Width);
    kind.fieldExpression("Height", TR("Objects", "In pixels. Negative while it is flipped."), Column::Height);
    kind.comparison({"compare-width", TR("Objects", "Compare width"), TR("Objects", "Width is {op} {value}"),
                     TR("Objects", "Keeps the instances whose width passes the test.")},
                    "Width");
    kind.comparison({"compare-height", TR("Objects", "Compare height"), TR("Objects", "Height is {op} {value}"),
                     TR("Objects", "Keeps the instances whose height passes the test.")},
                    "Height");

    const auto width = parameter::number("width", TR("Objects", "Width"), "32");
    const auto height = parameter::number("height", TR("Objects", "Height"), "32");
    const Phrase help = TR("Objects", "In pixels. A physics body changes size, and mass, with it.");
    kind.action({"set-size", TR("Objects", "Set size"), TR("Objects", "Set size to {width} by {height}"), help},
                Parameters(width, height),
                [](Instance self, double across, double down) { self.resize({across, down}); });
    kind.action({"set-width", TR("Objects", "Set width"), TR("Objects", "Set width to {width}"), help},
                Parameters(width), [](Instance self, double pixels) { self[Column::Width] = pixels; });
    kind.action({"set-height", TR("Objects", "Set height"), TR("Objects", "Set height to {height}"), help},
                Parameters(height), [](Instance self, double pixels) { self[Column::Height] = pixels; });
    kind.action({"set-scale", TR("Objects", "Set scale"), TR("Objects", "Set scale to {scale}"),
                 TR("Objects", "1 is the object's own size, 2 is double and 0.5 is half.")},
                Parameters(parameter::number("scale", TR("Objects", "Scale"), "1")), [](Instance self, double scale) {
                    const Vec2 own = scaled(self.table.blueprint().object.size, self.contour().scale);
                    self.resize(
                        {std::copysign(own.x * scale, self.size().x), std::copysign(own.y * scale, self.size().y)});
                });
}

void declareMirroring(KindBuilder& kind) {
    kind.condition({"is-mirrored", TR("Objects", "Is mirrored"), TR("Objects", "Is mirrored"),
                    TR("Objects", "Keeps the instances that face the other way, left for right.")},
                   Parameters(), [](Instance self) { return std::signbit(self[Column::Width]); });
    kind.condition({"is-flipped", TR("Objects", "Is flipped"), TR("Objects", "Is flipped"),
                    TR("Objects", "Keeps the instances that are upside down.")},
                   Parameters(), [](Instance self) { return std::signbit(self[Column::Height]); });
    kind.action({"set-mirrored", TR("Objects", "Set mirrored"), TR("Objects", "Set mirrored to {mirrored}"),
                 TR("Objects", "Makes it face the other way, left for right.")},
                Parameters(parameter::flag("mirrored", TR("Objects", "Mirrored"))), [](Instance self, bool isMirrored) {
                    self[Column::Width] = std::copysign(self[Column::Width], isMirrored ? -1.0 : 1.0);
                });
    kind.action({"set-flipped", TR("Objects", "Set flipped"), TR("Objects", "Set flipped to {flipped}"),
                 TR("Objects", "Turns its picture upside down, top for bottom.")},
                Parameters(parameter::flag("flipped", TR("Objects", "Flipped"))), [](Instance self, bool isFlipped) {
                    self[Column::Height] = std::copysign(self[Column::Height], isFlipped ? -1.0 : 1.0);
                });
}

void declareAngle(KindBuilder& kind) {
    kind.category(TR("Objects", "Angle"));
    kind.fieldExpression("Angle", TR("Objects", "Degrees clockwise from pointing right, from 0 up to 360."),
                         Column::Angle);
    kind.condition(
        {"is-between-angles", TR("Objects", "Is between angles"), TR("Objects", "Angle is between {from} and {to}"),
         TR("Objects",
            "Keeps the instances that point into the arc going clockwise from the first angle to the second.")},
        Parameters(parameter::angle("from", TR("Objects", "From")), parameter::angle("to", TR("Objects", "To"), "90")),
        [](Instance self, Degrees from, Degrees to) {
            return to - from >= 360 || normalized(self[Column::Angle] - from) <= normalized(to - from);
        });
    kind.condition({"is-within-angle", TR("Objects", "Is within angle"),
                    TR("Objects", "Angle is within {within} of {angle}"),
                    TR("Objects", "Keeps the instances that point nearly this way.")},
                   Parameters(parameter::angle("within", TR("Objects", "Within"), "5"),
                              parameter::angle("angle", TR("Objects", "Angle"))),
                   [](Instance self, Degrees within, Degrees angle) {
                       return std::abs(turnBetween(self[Column::Angle], angle)) <= within;
                   });
    kind.condition({"is-clockwise-from", TR("Objects", "Is clockwise from"),
                    TR("Objects", "Angle is clockwise from {angle}"),
                    TR("Objects", "Keeps the instances that point up to half a turn clockwise from this angle.")},
                   Parameters(parameter::angle("angle", TR("Objects", "Angle"))),
                   [](Instance self, Degrees angle) { return turnBetween(angle, self[Column::Angle]) > 0; });
}

void rotateToward(Instance self, Degrees target, Degrees step) {
    const Degrees turn = turnBetween(self[Column::Angle], target);
    self.turnTo(std::abs(turn) <= step ? target : self[Column::Angle] + (turn < 0 ? -step : step));
}

void declareTurns(KindBuilder& kind) {
    kind.action({"set-angle", TR("Objects", "Set angle"), TR("Objects", "Set angle to {angle}"),
                 TR("Objects", "0 points right, 90 down and -90 up.")},
                Parameters(parameter::angle("angle", TR("Objects", "Angle"))),
                [](Instance self, Degrees angle) { self.turnTo(angle); });
    kind.action({"rotate", TR("Objects", "Rotate"), TR("Objects", "Rotate clockwise by {angle}"),
                 TR("Objects", "Turns it from where it points now. A negative angle turns it the other way.")},
                Parameters(parameter::angle("angle", TR("Objects", "Angle"), "15")),
                [](Instance self, Degrees angle) { self.turnTo(self[Column::Angle] + angle); });
    kind.action({"rotate-counterclockwise", TR("Objects", "Rotate counterclockwise"),
                 TR("Objects", "Rotate counterclockwise by {angle}"),
                 TR("Objects", "Turns it to its left from where it points now.")},
                Parameters(parameter::angle("angle", TR("Objects", "Angle"), "15")),
                [](Instance self, Degrees angle) { self.turnTo(self[Column::Angle] - angle); });
    const auto step = parameter::angle("step", TR("Objects", "By at most"), "5");
    const Phrase stepHelp = TR(
        "Objects",
        "Turns it a step the shorter way round, and never too far. For 90 degrees a second, use 90 * dt on every frame.");
    kind.action({"rotate-toward-angle", TR("Objects", "Rotate toward angle"),
                 TR("Objects", "Rotate {step} toward {angle}"), stepHelp},
                Parameters(step, parameter::angle("angle", TR("Objects", "Angle"))),
                [](Instance self, Degrees most, Degrees angle) { rotateToward(self, angle, most); });
    kind.action({"rotate-toward-position", TR("Objects", "Rotate toward position"),
                 TR("Objects", "Rotate {step} toward ({x}, {y})"), stepHelp},
                Parameters(step, parameter::x(), parameter::y()), [](Instance self, Degrees most, double x, double y) {
                    rotateToward(self, angleOf(Vec2{x, y} - self.position()), most);
                });
    kind.action({"set-angle-toward-position", TR("Objects", "Set angle toward position"),
                 TR("Objects", "Point at ({x}, {y})"),
                 TR("Objects", "Turns it to face a point. Mouse.X and Mouse.Y aim it at the pointer.")},
                Parameters(parameter::x(), parameter::y()),
                [](Instance self, double x, double y) { self.turnTo(angleOf(Vec2{x, y} - self.position())); });
}

} // namespace

void declareTransform(KindBuilder& kind) {
    declarePosition(kind);
    declareMoves(kind);
    declareSize(kind);
    declareMirroring(kind);
    declareAngle(kind);
    declareTurns(kind);
}

} // namespace topple
