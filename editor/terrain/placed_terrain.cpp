#include "editor/terrain/placed_terrain.h"

#include "editor/core/qt_text.h"
#include "editor/layout/grid.h"
#include "engine/physics/body_fields.h"
#include "model/filter_edits.h"
#include "model/joints.h"

namespace topple {
namespace {

// Leaves room for handles, and something to fill under the lowest point.
constexpr double kShortestTerrainSide = 16;

Placement fittedPlacement(const PlacedTerrain& terrain) {
    const Placement& old = terrain.placement;
    const Vec2 mirror{old.size.x < 0 ? -1.0 : 1.0, old.size.y < 0 ? -1.0 : 1.0};
    Bounds box;
    for (const Vec2 point : traced(terrain.curve))
        box.include(scaled(point, mirror));
    if (terrain.hasBottom())
        box.max.y = std::max(box.max.y + kShortestTerrainSide, terrain.bottom * mirror.y);
    const Vec2 size =
        tidy({std::max(box.size().x, kShortestTerrainSide), std::max(box.size().y, kShortestTerrainSide)});
    const Vec2 origin = (box.min + box.max) / 2 + scaled(old.origin - Vec2{0.5, 0.5}, size);
    return {tidy(terrain.toLayout(scaled(origin, mirror))), scaled(size, mirror), old.origin, old.angle};
}

// With just enough digits for a thousandth of a pixel.
double tidyFraction(double fraction, double side) {
    double steps = 1000;
    while (steps < 1000 * std::abs(side))
        steps *= 10;
    return std::round(fraction * steps) / steps + 0.0;
}

void changeInstance(Project& draft, LayoutId id, InstanceId instance,
                    const std::function<void(PlacedInstance&)>& change) {
    Layout* layout = editById(draft.layouts, id);
    if (PlacedInstance* edited = layout != nullptr ? editInstance(*layout, instance) : nullptr) {
        const PlacedInstance before = *edited;
        change(*edited);
        keepAnchorsInPlace(*layout, before, *edited);
    }
}

} // namespace

void keepAnchorsInPlace(Layout& layout, const PlacedInstance& before, const PlacedInstance& after) {
    const std::string key = savedIdKey(before.savedId);
    if (key.empty() || (before.position == after.position && before.angle == after.angle))
        return;
    const auto keep = [&](PlacedJoint& joint, const char* anchor) {
        const Vec2 point = before.position + rotated(joint.properties[anchor].pair(), before.angle);
        joint.properties.set(anchor, tidy(rotated(point - after.position, -after.angle)));
    };
    for (PlacedJoint& joint : layout.joints) {
        if (savedIdKey(joint.body) == key)
            keep(joint, "anchor");
        if (savedIdKey(joint.other) == key && !joint.properties["otherAnchor"].isNull())
            keep(joint, "otherAnchor");
    }
}

std::optional<PlacedTerrain> terrainOf(const Project& project, const Catalogue& catalogue,
                                       const PlacedInstance& instance) {
    const std::optional<TerrainPlan> plan = terrainPlanOf(project, catalogue, instance);
    if (!plan)
        return std::nullopt;
    const Placement placement{instance.position, plan->size, plan->origin, instance.angle};
    PlacedTerrain terrain{instance.id,    placement,      plan->curve, (1 - plan->origin.y) * plan->size.y,
                          plan->isFilled, plan->thickness};
    // Tidied, so that the points that an edit leaves alone do not creep.
    for (Vec2& point : terrain.curve.points)
        point = terrain.toLocal(tidy(placement.pointAt(point)));
    return terrain;
}

OwnShape solidOf(const PlacedTerrain& terrain) {
    TerrainPlan plan{terrain.curve, terrain.isFilled, terrain.thickness, terrain.placement.size,
                     terrain.placement.origin};
    for (Vec2& point : plan.curve.points)
        point = terrain.placement.fractionAt(terrain.toLayout(point));
    return shapeOf(plan).solid;
}

void reshapeTerrain(Project& draft, const Catalogue& catalogue, LayoutId layout, const PlacedTerrain& terrain) {
    if (terrain.curve.points.empty())
        return;
    const Placement fitted = fittedPlacement(terrain);
    Polygon fractions;
    for (const Vec2 point : terrain.curve.points) {
        const Vec2 fraction = fitted.fractionAt(terrain.toLayout(point));
        fractions.push_back({tidyFraction(fraction.x, fitted.size.x), tidyFraction(fraction.y, fitted.size.y)});
    }
    changeInstance(draft, layout, terrain.id, [&](PlacedInstance& instance) {
        const std::optional<PlacedTerrain> old = terrainOf(draft, catalogue, instance);
        if (!old)
            return;
        instance.position = fitted.position;
        instance.size = fitted.size;
        instance.angle = fitted.angle;
        instance.properties.set("points", Data::fromPoints(fractions));
        if (old->curve.isClosed != terrain.curve.isClosed)
            instance.properties.set("closed", terrain.curve.isClosed);
    });
}

void restoreTerrain(Project& draft, LayoutId layout, const PlacedInstance& original) {
    changeInstance(draft, layout, original.id, [&](PlacedInstance& instance) {
        instance.position = original.position;
        instance.size = original.size;
        instance.angle = original.angle;
        for (const char* id : {"points", "closed"}) {
            if (const Data* value = original.properties.find(id))
                instance.properties.set(id, *value);
            else
                instance.properties.erase(id);
        }
    });
}

void giveFirstTerrainABody(Project& draft, const Catalogue& catalogue, const PlacedInstance& instance) {
    for (const Shared<Layout>& layout : draft.layouts)
        for (const Shared<Layer>& layer : layout->layers)
            for (const PlacedInstance& other : layer->instances)
                if (other.id != instance.id && sameName(other.object, instance.object))
                    return;
    const ObjectId id = findNamed(draft.objects, instance.object)->id;
    const KindDescriptor& physics = *catalogue.find(KindRole::Behavior, kPhysicsKind);
    if (addBehaviorWithFilter(draft, id, physics, translated(TR("Filters", "Default")).toStdString()))
        editById(draft.objects, id)->behaviors.back().properties.set("type", "fixed");
}

} // namespace topple
