#include "engine/physics/advice/physics_advice.h"

#include "engine/behaviors/movement/solid_index.h"
#include "engine/physics/advice/remedies.h"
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
    bool isSolidOnly = false; // It stops Platform and the like, and no body.
    bool mayBeFloor = true;
};

// If the layout has a fixed body or a joint, its author knows how to hold things up, and only a Solid can mislead.
std::vector<PlacedThing> thingsWithoutFooting(World& world, const Layout& layout) {
    const std::vector<std::optional<InstanceKey>> created = world.load(layout);
    bool hasFooting = !layout.joints.empty();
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
            hasFooting = hasFooting || (physics != nullptr && !body::isDynamic(self));
            if (layer->parallax == Vec2{1, 1} && table.blueprint().kind.kind->id != "Text")
                things.push_back({&table.blueprint().object, placed.id, self.placement().bounds(),
                                  physics != nullptr && body::isDynamic(self) && body::isEnabled(self) &&
                                      self[body::kGravityScale] > 0,
                                  physics == nullptr && table.blueprint().behaviorOfKind(kSolidKind) != nullptr});
        }
    }
    for (PlacedThing& thing : things)
        thing.mayBeFloor = !hasFooting || thing.isSolidOnly;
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

std::optional<Problem> adviceForLayout(World& world, const Layout& layout, const Catalogue& catalogue) {
    const std::vector<PlacedThing> things = thingsWithoutFooting(world, layout);
    const auto width = [](const PlacedThing& thing) { return thing.bounds.size().x; };
    // Only the narrowest that falls is considered, which keeps a large layout quick.
    const PlacedThing* faller = nullptr;
    for (const PlacedThing& thing : things)
        if (thing.falls && (faller == nullptr || width(thing) < width(*faller)))
            faller = &thing;
    const PlacedThing* floor = nullptr;
    for (const PlacedThing& thing : things)
        if (faller != nullptr && thing.mayBeFloor && looksLikeFloorFor(thing, *faller) &&
            (floor == nullptr || width(thing) > width(*floor)))
            floor = &thing;
    if (floor == nullptr)
        return std::nullopt;
    Phrase cause =
        floor->falls
            ? TR("Physics", "{1} will fall along with {0}. If it is a floor, set its Physics Type to Fixed.")
            : TR("Physics", "{0} will fall through {1}. If that is a floor, give it Physics too, with the Type Fixed.");
    if (floor->isSolidOnly)
        cause = TR(
            "Physics",
            "{0} will fall through {1}: Solid stops Platform and the other movements, but not Physics. Give {1} Physics too, with the Type Fixed.");
    Problem problem =
        problemIn(layout, Severity::Warning, {cause, faller->object->name, floor->object->name}, floor->id);
    problem.remedy = floor->falls ? fixingOfInstance(layout.id, floor->id, floor->object->name)
                                  : fixedBodyFor(*floor->object, catalogue);
    return problem;
}

} // namespace

std::vector<Problem> floorAdvice(const Project& project, const Catalogue& catalogue) {
    std::vector<Problem> advice;
    if (project.physics.gravity.y <= 0)
        return advice;
    World world(project, catalogue);
    for (const Shared<Layout>& layout : project.layouts) {
        try {
            if (auto problem = adviceForLayout(world, *layout, catalogue))
                advice.push_back(std::move(*problem));
        } catch (const GameHalt& tooLarge) {
            advice.push_back(problemIn(*layout, Severity::Error, tooLarge.cause));
        }
    }
    return advice;
}

} // namespace topple
