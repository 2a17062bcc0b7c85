#include "engine/physics/advice/physics_advice.h"

#include "engine/physics/body_fields.h"
#include "engine/world/notices.h"
#include "engine/world/world.h"

namespace topple {
namespace {

struct PlacedThing {
    const ObjectType* object;
    InstanceId id;
    Bounds bounds;
    bool falls = false;
};

// Nothing if the layout has a fixed body or a joint: then its author knows how to hold things up.
std::vector<PlacedThing> thingsWithoutFooting(World& world, const Layout& layout) {
    const std::vector<std::optional<InstanceKey>> created = world.load(layout);
    if (!layout.joints.empty())
        return {};
    std::vector<PlacedThing> things;
    auto next = created.begin();
    for (const Shared<Layer>& layer : layout.layers) {
        for (const PlacedInstance& placed : layer->instances) {
            const std::optional<InstanceKey> key = *next++;
            if (!key)
                continue;
            Table& table = world.table(key->type);
            const Component* physics = table.blueprint().behaviorOfKind(kPhysicsKind);
            const Instance self{table, table.rowOf(key->uid).value(), physics != nullptr ? physics->base : FieldBase{}};
            if (physics != nullptr && !body::isDynamic(self))
                return {};
            if (layer->parallax == Vec2{1, 1} && table.blueprint().kind.kind->id != "Text")
                things.push_back({&table.blueprint().object, placed.id, self.placement().bounds(),
                                  physics != nullptr && body::isEnabled(self) && self[body::kGravityScale] > 0});
        }
    }
    return things;
}

bool looksLikeFloorFor(const PlacedThing& floor, const PlacedThing& faller) {
    const Vec2 middle = (faller.bounds.min + faller.bounds.max) / 2;
    return floor.bounds.min.y > middle.y && floor.bounds.min.x < middle.x && middle.x < floor.bounds.max.x &&
           floor.bounds.size().x >= 2 * faller.bounds.size().x;
}

Problem problemIn(const Layout& layout, Severity severity, Message cause, InstanceId instance = {}) {
    const Place place{.layout = layout.id, .instance = instance};
    return {severity, std::move(cause), place, layout.name, layout.file.path, severity == Severity::Error};
}

std::optional<Problem> adviceForLayout(World& world, const Layout& layout) {
    const std::vector<PlacedThing> things = thingsWithoutFooting(world, layout);
    const auto width = [](const PlacedThing& thing) { return thing.bounds.size().x; };
    // Only the narrowest that falls is considered, which keeps a large layout quick.
    const PlacedThing* faller = nullptr;
    for (const PlacedThing& thing : things)
        if (thing.falls && (faller == nullptr || width(thing) < width(*faller)))
            faller = &thing;
    const PlacedThing* floor = nullptr;
    for (const PlacedThing& thing : things)
        if (faller != nullptr && looksLikeFloorFor(thing, *faller) &&
            (floor == nullptr || width(thing) > width(*floor)))
            floor = &thing;
    if (floor == nullptr)
        return std::nullopt;
    const Phrase cause =
        floor->falls
            ? TR("Physics", "{1} will fall along with {0}. If it is a floor, set its Physics Type to Fixed.")
            : TR("Physics", "{0} will fall through {1}. If that is a floor, give it Physics too, with the Type Fixed.");
    return problemIn(layout, Severity::Warning, {cause, faller->object->name, floor->object->name}, floor->id);
}

} // namespace

std::vector<Problem> floorAdvice(const Project& project, const Catalogue& catalogue) {
    std::vector<Problem> advice;
    if (project.physics.gravity.y <= 0)
        return advice;
    World world(project, catalogue);
    for (const Shared<Layout>& layout : project.layouts) {
        try {
            if (auto problem = adviceForLayout(world, *layout))
                advice.push_back(std::move(*problem));
        } catch (const GameHalt& tooLarge) {
            advice.push_back(problemIn(*layout, Severity::Error, tooLarge.cause));
        }
    }
    return advice;
}

} // namespace topple
