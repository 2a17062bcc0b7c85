#include "engine/events/declare.h"
#include "engine/objects/curves/terrain_shape.h"
#include "engine/objects/kinds.h"

namespace topple {
namespace {

struct TerrainFields {
    ListField points;
    NumberField closed;
    NumberField smooth;
    NumberField filled;
    NumberField thickness;
    NumberField fillColor;
    NumberField strokeColor;
};

// The shapes of one object's instances. Of all that a shape depends on, events can change only the size.
class TerrainShapes {
public:
    const std::shared_ptr<const TerrainShape>& of(Instance self, const TerrainFields& fields) {
        if (byUid_.size() > 2 * size_t{self.table.size()})
            std::erase_if(byUid_, [&](const auto& entry) { return !self.table.rowOf(entry.first); });
        Entry& entry = byUid_[self.uid()];
        if (!entry.shape || entry.size != self.size()) {
            // Instances that events create are all alike.
            if (TerrainPlan plan = planOf(self, fields); !latest_ || plan != latestPlan_) {
                latest_ = std::make_shared<const TerrainShape>(shapeOf(plan));
                latestPlan_ = std::move(plan);
            }
            entry = {self.size(), latest_};
        }
        return entry.shape;
    }

private:
    struct Entry {
        Vec2 size;
        std::shared_ptr<const TerrainShape> shape;
    };

    static TerrainPlan planOf(Instance self, const TerrainFields& fields) {
        return {{pointsIn(self[fields.points]), self[fields.closed] != 0, self[fields.smooth] != 0},
                self[fields.filled] != 0,
                self[fields.thickness],
                self.size(),
                self.table.blueprint().contours.front().origin};
    }

    std::map<Uid, Entry> byUid_;
    TerrainPlan latestPlan_;
    std::shared_ptr<const TerrainShape> latest_;
};

const std::shared_ptr<const TerrainShape>& terrainShapeOf(Instance self, const TerrainFields& fields) {
    const auto& shapes = std::any_cast<const std::shared_ptr<TerrainShapes>&>(self.table.blueprint().kind.prepared);
    // A behavior may be the one that asks, with its own columns in mind.
    return shapes->of({self.table, self.row, {}}, fields);
}

TerrainFields declareTerrainProperties(KindBuilder& kind) {
    const auto flag = [&](const char* id, Phrase label, Phrase help, bool fallback) {
        return kind.numberProperty(
            {.id = id, .label = label, .help = help, .kind = PropertyKind::Flag, .fallback = fallback});
    };
    const auto color = [&](const char* id, Phrase label, Phrase help, const char* fallback) {
        return kind.numberProperty(
            {.id = id, .label = label, .help = help, .kind = PropertyKind::Color, .fallback = fallback});
    };
    kind.property(
        {.id = "points",
         .label = TR("Terrain", "Curve"),
         .help = TR("Terrain", "The points that it runs through. Double-click it in the layout to move them."),
         .kind = PropertyKind::Curve,
         .fallback =
             Data::fromPoints({{0, 0.625}, {0.125, 0.625}, {0.375, 0}, {0.625, 0.5}, {0.8125, 0.25}, {1, 0.5}})});
    return {
        kind.listField("points"),
        flag("closed", TR("Terrain", "Closed"),
             TR("Terrain", "Joins the last point to the first: an island, or a ring if it is not filled."), false),
        flag("smooth", TR("Terrain", "Smooth"),
             TR("Terrain", "Bends gently through the points, instead of going straight from one to the next."), true),
        flag(
            "filled", TR("Terrain", "Filled"),
            TR("Terrain",
               "Makes it solid inside or, if it is open, down to its bottom edge. Otherwise only the stroke is solid."),
            true),
        kind.numberProperty(
            {.id = "thickness",
             .label = TR("Terrain", "Thickness"),
             .help = TR(
                 "Terrain",
                 "Of the stroke along the curve, in pixels. When it is filled, the stroke lies inside, like grass on earth."),
             .fallback = 12,
             .minimum = 0,
             .maximum = 1000}),
        color("fillColor", TR("Terrain", "Fill color"), TR("Terrain", "The color of its inside, when it is filled."),
              "#8a5f3e"),
        color("strokeColor", TR("Terrain", "Stroke color"), TR("Terrain", "The color along the curve."), "#5cb947"),
    };
}

void declareTerrainInstructions(KindBuilder& kind, const TerrainFields& fields) {
    const auto surface = [fields](Instance self, double x) {
        return surfaceAt(terrainShapeOf(self, fields)->solid, self.placement(), x)
            .value_or(SurfacePoint{self[Column::Y]});
    };
    kind.expression(
        "SurfaceY", TR("Terrain", "The Y of its top at this X. Beyond its ends, that of the nearer end."),
        [surface](Instance self, double x) { return surface(self, x).y; }, TR("Parameters", "X"));
    kind.expression(
        "SurfaceAngle",
        TR("Terrain", "The slope of its top at this X, in degrees: 0 is level, and above 0 it falls to the right."),
        [surface](Instance self, double x) { return surface(self, x).slope; }, TR("Parameters", "X"));
    kind.category(TR("Objects", "Appearance"));
    kind.action({"set-fill-color", TR("Terrain", "Set fill color"), TR("Terrain", "Set fill color to {color}"),
                 TR("Terrain", "The color of its inside, when it is filled.")},
                Parameters(parameter::color("#8a5f3e")),
                [fields](Instance self, double color) { self[fields.fillColor] = color; });
    kind.action({"set-stroke-color", TR("Terrain", "Set stroke color"), TR("Terrain", "Set stroke color to {color}"),
                 TR("Terrain", "The color along the curve.")},
                Parameters(parameter::color("#5cb947")),
                [fields](Instance self, double color) { self[fields.strokeColor] = color; });
}

} // namespace

KindDescriptor terrainKind() {
    KindBuilder kind({.id = kTerrainKind,
                      .name = TR("Terrain", "Terrain"),
                      .help = TR("Terrain", "Ground that you draw as a curve: hills, a ramp, a cave, a pinball orbit."),
                      .icon = "image-alt",
                      .category = category::kGround,
                      .suggestedSize = {480, 160}});
    const TerrainFields fields = declareTerrainProperties(kind);
    declareTerrainInstructions(kind, fields);
    declareCommon(kind);
    KindCode& code = kind.code();
    code.prepare = [](Blueprint& blueprint, const Fields& /*properties*/) {
        blueprint.contours.front().outline.form = Outline::Form::Own;
        return std::any(std::make_shared<TerrainShapes>());
    };
    code.ownShape = [fields](Instance self) {
        const auto& shape = terrainShapeOf(self, fields);
        return std::shared_ptr<const OwnShape>(shape, &shape->solid);
    };
    code.look = [](const Blueprint& /*blueprint*/, DrawList& /*list*/) { return DrawItem{Figure::Path}; };
    code.draw = [fields](Instance self, DrawItem& item, DrawList& list, World& /*world*/) {
        const auto& shape = terrainShapeOf(self, fields);
        item.color = colorFromNumber(self[fields.fillColor]);
        item.resource = static_cast<std::uint32_t>(list.paths.size());
        list.paths.push_back({{shape, &shape->picture}, colorFromNumber(self[fields.strokeColor]), shape->strokeWidth});
    };
    return kind.finish();
}

} // namespace topple
