#include "base/number_text.h"
#include "engine/objects/colored.h"
#include "engine/objects/curves/curve.h"
#include "engine/objects/curves/line_strokes.h"
#include "engine/objects/kinds.h"
#include "engine/world/saved_tables.h"

namespace topple {
namespace {

constexpr size_t kMostLinePoints = 10'000;
constexpr double kThickestLine = 1000;

struct LineFields {
    NumberField color;
    NumberField thickness;
    NumberField style;
    TextField jointTag;
    NumberField jointHolder; // The UID, plus 1, of the instance whose joints alone are drawn. 0 for none.
    ListField points;
};

// In the order of LineStyle.
std::vector<Choice> lineStyles() {
    return {{"solid", TR("Line", "Solid")}, {"dashed", TR("Line", "Dashed")}, {"dotted", TR("Line", "Dotted")}};
}

LineFields declareLineProperties(KindBuilder& kind) {
    return {
        declareColor(kind, "#6b7a94", TR("Line", "The color of the line.")),
        kind.numberProperty({.id = "thickness",
                             .label = TR("Line", "Thickness"),
                             .help = TR("Line", "The width of the line, in pixels."),
                             .fallback = 4,
                             .minimum = 0,
                             .maximum = kThickestLine}),
        kind.numberProperty({.id = "style",
                             .label = TR("Line", "Style"),
                             .help = TR("Line", "Dashes and dots grow with the thickness."),
                             .kind = PropertyKind::Choice,
                             .fallback = "solid",
                             .choices = lineStyles()}),
        kind.textProperty(
            {.id = "jointTag",
             .label = TR("Line", "Joint tag"),
             .help = TR(
                 "Line",
                 "Draws along every joint that has this tag, to show a rope or a rod. Leave it empty to draw only through points."),
             .kind = PropertyKind::Text,
             .fallback = "",
             .suggestions = Suggestions::JointTags}),
        kind.numberField("jointHolder"),
        kind.listField("points"),
    };
}

// Of the point's X in the list. Points are numbered from 1.
std::optional<size_t> offsetOfPoint(const NumberList& coordinates, double number) {
    if (number >= 1 && 2 * std::floor(number) <= static_cast<double>(coordinates.size()))
        return 2 * (static_cast<size_t>(number) - 1);
    return std::nullopt;
}

std::optional<size_t> offsetOrWarning(Runtime& runtime, Instance self, ListField points, double number) {
    const auto offset = offsetOfPoint(self[points], number);
    if (!offset)
        runtime.warn(TR("Line", "The line has no point {0}. Points are numbered from 1."), numberText(number));
    return offset;
}

void declarePointActions(KindBuilder& kind, ListField points) {
    const Parameter<double> point = parameter::number("point", TR("Line", "Point number"), "1");
    kind.action(
        {"add-point", TR("Line", "Add point"), TR("Line", "Add the point ({x}, {y})"),
         TR("Line", "Draws the line on to this place in the layout.")},
        Parameters(parameter::x(), parameter::y()), [points](Runtime& runtime, Instance self, double x, double y) {
            if (self[points].size() < 2 * kMostLinePoints)
                self[points].insert(self[points].end(), {x, y});
            else
                runtime.warn(TR("Line", "A line can have at most {0} points. Clear or remove some before adding more."),
                             numberText(kMostLinePoints));
        });
    kind.action({"set-point", TR("Line", "Set point"), TR("Line", "Set point {point} to ({x}, {y})"),
                 TR("Line", "Moves one of its points to a place in the layout. The first is number 1.")},
                Parameters(point, parameter::x(), parameter::y()),
                [points](Runtime& runtime, Instance self, double number, double x, double y) {
                    if (const auto offset = offsetOrWarning(runtime, self, points, number)) {
                        self[points][*offset] = x;
                        self[points][*offset + 1] = y;
                    }
                });
    kind.action({"remove-point", TR("Line", "Remove point"), TR("Line", "Remove point {point}"),
                 TR("Line", "Takes one point out. Removing number 1, the oldest, keeps a trail short.")},
                Parameters(point), [points](Runtime& runtime, Instance self, double number) {
                    if (const auto offset = offsetOrWarning(runtime, self, points, number)) {
                        runtime.spend(self[points].size() / 16);
                        const auto first = self[points].begin() + static_cast<std::ptrdiff_t>(*offset);
                        self[points].erase(first, first + 2);
                    }
                });
    kind.action({"clear-points", TR("Line", "Clear points"), TR("Line", "Clear the points"),
                 TR("Line", "Removes all its points, so that it can be drawn anew.")},
                Parameters(), [points](Instance self) { self[points].clear(); });
}

void declarePointExpressions(KindBuilder& kind, ListField points) {
    kind.expression("PointCount", TR("Line", "How many points it has."),
                    [points](Instance self) { return self[points].size() / 2; });
    const auto coordinate = [points](size_t axis) {
        return [points, axis](Instance self, double number) {
            const auto offset = offsetOfPoint(self[points], number);
            return offset ? self[points][*offset + axis] : 0.0;
        };
    };
    const Phrase label = TR("Line", "Point number");
    kind.expression("PointX", TR("Line", "The X of a point, counted from 1. 0 if there is no such point."),
                    coordinate(0), label);
    kind.expression("PointY", TR("Line", "The Y of a point, counted from 1. 0 if there is no such point."),
                    coordinate(1), label);
    kind.comparison({"compare-point-count", TR("Line", "Compare point count"),
                     TR("Line", "The number of points is {op} {value}"),
                     TR("Line", "Keeps the lines whose number of points passes the test.")},
                    "PointCount");
}

void declareJointFollowing(KindBuilder& kind, const LineFields& fields) {
    Parameter<std::string> tag = parameter::text("tag", TR("Line", "Joint tag"));
    tag.descriptor.suggestions = Suggestions::JointTags;
    kind.fieldExpression("JointTag", TR("Line", "The tag of the joints that it draws along."), fields.jointTag);
    kind.action({"draw-along-joints", TR("Line", "Draw along joints"), TR("Line", "Draw along the joints tagged {tag}"),
                 TR("Line", "From now on it follows every joint that has this tag. An empty tag stops that.")},
                Parameters(tag), [fields](Instance self, const std::string& wanted) {
                    self[fields.jointTag] = wanted;
                    self[fields.jointHolder] = 0;
                });
    kind.action(
        {"draw-along-joints-of", TR("Line", "Draw along an object's joints"),
         TR("Line", "Draw along the joints of {object} tagged {tag}"),
         TR("Line",
            "From now on it follows the joints of the picked instance that have this tag or, if the tag is empty, all of them.")},
        Parameters(parameter::object(), tag),
        [fields](Runtime& runtime, Instance self, Pickable type, const std::string& wanted) {
            if (const auto row = runtime.rowAtCursor(type)) {
                self[fields.jointTag] = wanted;
                self[fields.jointHolder] = runtime.world.instance(type, *row)[Column::Uid] + 1;
            }
        });
}

void declareLineAppearance(KindBuilder& kind, const LineFields& fields) {
    kind.fieldExpression("Thickness", TR("Line", "The width of the line, in pixels."), fields.thickness);
    kind.action({"set-thickness", TR("Line", "Set thickness"), TR("Line", "Set thickness to {value}"),
                 TR("Line", "The width of the line, in pixels.")},
                Parameters(parameter::number("value", TR("Line", "Thickness"), "4")),
                [fields](Instance self, double thickness) {
                    self[fields.thickness] = std::clamp(thickness, 0.0, kThickestLine);
                });
    kind.action({"set-style", TR("Line", "Set style"), TR("Line", "Set style to {value}"),
                 TR("Line", "Dashes and dots grow with the thickness.")},
                Parameters(parameter::choice("value", TR("Line", "Style"), lineStyles())),
                [fields](Instance self, size_t style) {
                    if (style < lineStyles().size())
                        self[fields.style] = static_cast<double>(style);
                });
}

void drawLine(Instance self, const LineFields& fields, DrawItem& item, DrawList& list, World& world) {
    auto shape = std::make_shared<PathShape>();
    const double holder = self[fields.jointHolder];
    if (holder > 0 || !self[fields.jointTag].empty())
        shape->strokes = strokesAlongJoints(world, self[fields.jointTag],
                                            holder > 0 ? std::optional(savedWhole<Uid>(holder - 1)) : std::nullopt);
    if (!self[fields.points].empty())
        shape->strokes.push_back({pointsIn(self[fields.points])});
    if (list.showsHidden)
        shape->strokes.push_back(sampleStroke(item.placement));
    item.placement = {};
    item.resource = static_cast<std::uint32_t>(list.paths.size());
    const double thickness = std::max(self[fields.thickness], list.showsHidden ? 1.0 : 0.0);
    list.paths.push_back(
        {std::move(shape), colorFromNumber(self[fields.color]), thickness, fromNumber<LineStyle>(self[fields.style])});
}

} // namespace

KindDescriptor lineKind() {
    KindBuilder kind(
        {.id = "Line",
         .name = TR("Line", "Line"),
         .help = TR("Line", "Draws through points that events set, or along joints: an aiming arc, a trail, a rope."),
         .icon = "bezier2",
         .category = category::kGround,
         .suggestedSize = {64, 40}});
    const LineFields fields = declareLineProperties(kind);
    declareLineAppearance(kind, fields);
    kind.category(TR("Line", "Points"));
    declarePointActions(kind, fields.points);
    declarePointExpressions(kind, fields.points);
    kind.category(TR("Line", "Joints"));
    declareJointFollowing(kind, fields);
    declareCommon(kind);
    kind.code().prepare = [](Blueprint& blueprint, const Fields& /*properties*/) {
        // Its rectangle is only a handle in the editor, so nothing overlaps it.
        blueprint.contours.front().outline.form = Outline::Form::Custom;
        blueprint.contours.front().outline.convexPieces.clear();
        return std::any();
    };
    kind.code().look = [](const Blueprint& /*blueprint*/, DrawList& /*list*/) { return DrawItem{Figure::Path}; };
    kind.code().draw = [fields](Instance self, DrawItem& item, DrawList& list, World& world) {
        drawLine(self, fields, item, list, world);
    };
    return kind.finish();
}

} // namespace topple
