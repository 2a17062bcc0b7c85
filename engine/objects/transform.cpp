#include "engine/events/declare.h"
#include "engine/objects/kinds.h"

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
         TR("Objects", "Set position to {object}"), TR("Objects", "Moves it at once to where another object is.")},
        Parameters(parameter::object()), [](Runtime& runtime, Instance self, Pickable other) {
            if (const Pick pick = runtime.picks.of(other); pick.count > 0)
                self.moveTo(runtime.world.instance(other, runtime.picks.rowAt(pick, self.row % pick.count)).position());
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
    kind.fieldExpression("Height", TR("Objects", "In pixels."), Column::Height);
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
                    const Vec2 own = self.table.blueprint().object.size;
                    self.resize(
                        {std::copysign(own.x * scale, self.size().x), std::copysign(own.y * scale, self.size().y)});
                });
    kind.action({"set-mirrored", TR("Objects", "Set mirrored"), TR("Objects", "Set mirrored to {mirrored}"),
                 TR("Objects", "Makes it face the other way, left for right.")},
                Parameters(parameter::flag("mirrored", TR("Objects", "Mirrored"))), [](Instance self, bool isMirrored) {
                    self[Column::Width] = std::copysign(self[Column::Width], isMirrored ? -1.0 : 1.0);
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
    kind.action({"set-angle", TR("Objects", "Set angle"), TR("Objects", "Set angle to {angle}"),
                 TR("Objects", "0 points right, 90 down and -90 up.")},
                Parameters(parameter::angle("angle", TR("Objects", "Angle"))),
                [](Instance self, Degrees angle) { self.turnTo(angle); });
    kind.action({"rotate", TR("Objects", "Rotate"), TR("Objects", "Rotate clockwise by {angle}"),
                 TR("Objects", "Turns it from where it points now. A negative angle turns it the other way.")},
                Parameters(parameter::angle("angle", TR("Objects", "Angle"), "15")),
                [](Instance self, Degrees angle) { self.turnTo(self[Column::Angle] + angle); });
    kind.action({"set-angle-toward-position", TR("Objects", "Set angle toward position"),
                 TR("Objects", "Point at ({x}, {y})"),
                 TR("Objects", "Turns it to face a point. Mouse.X and Mouse.Y aim it at the pointer.")},
                Parameters(parameter::x(), parameter::y()),
                [](Instance self, double x, double y) { self.turnTo(angleOf(Vec2{x, y} - self.position())); });
}

} // namespace

void declareTransform(KindBuilder& kind) {
    declarePosition(kind);
    declareSize(kind);
    declareAngle(kind);
}

} // namespace topple
