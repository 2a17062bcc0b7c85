#include "model/joint_following.h"

#include "model/assembly_edits.h"
#include "model/joint_edits.h"

#include <unordered_map>

namespace topple {
namespace {

// One end of a joint, before and after the edit.
struct EndMotion {
    Placement before;
    Placement after;

    bool isResized() const { return before.size != after.size; }
};

Placement placementIn(const Project& project, const PlacedInstance& instance) {
    const ObjectType* object = findNamed(project.objects, instance.object);
    return {.position = instance.position,
            .size = instance.size.value_or(object != nullptr ? object->size : ObjectType().size),
            .angle = instance.angle};
}

// Nothing is taken for smaller than a pixel, so an anchor comes back from a size of zero.
double growthBetween(double before, double after) {
    const auto extent = [](double side) { return side < 0 ? std::min(side, -1.0) : std::max(side, 1.0); };
    return extent(after) / extent(before);
}

void scaleAnchor(PlacedJoint& joint, const char* key, const EndMotion& end) {
    const Vec2 growth{growthBetween(end.before.size.x, end.after.size.x),
                      growthBetween(end.before.size.y, end.after.size.y)};
    if (const std::optional<Vec2> anchor = asPair(joint.properties[key]); anchor && end.isResized())
        joint.properties.set(key, tidyPlace(scaled(*anchor, growth)));
}

// Those in chunks that the other layout does not share.
std::vector<const PlacedInstance*> unsharedInstances(const Layout& layout, const Layout& other) {
    std::set<const std::vector<PlacedInstance>*> shared;
    for (const Shared<Layer>& layer : other.layers)
        for (const InstanceList::Chunk& chunk : layer->instances.chunks())
            shared.insert(&*chunk);
    std::vector<const PlacedInstance*> found;
    for (const Shared<Layer>& layer : layout.layers)
        for (const InstanceList::Chunk& chunk : layer->instances.chunks())
            if (!shared.contains(&*chunk))
                for (const PlacedInstance& instance : *chunk)
                    found.push_back(&instance);
    return found;
}

bool hasAnyInstanceMoved(const Layout& before, const Layout& after) {
    std::unordered_map<std::uint64_t, Vec2> positions;
    for (const PlacedInstance* instance : unsharedInstances(before, after))
        positions.emplace(instance->id.bits, instance->position);
    const std::vector<const PlacedInstance*> edited = unsharedInstances(after, before);
    return std::any_of(edited.begin(), edited.end(), [&](const PlacedInstance* instance) {
        const auto old = positions.find(instance->id.bits);
        return old != positions.end() && old->second != instance->position;
    });
}

class JointFollower {
public:
    JointFollower(const Project& before, const Layout& layoutBefore, const Project& after, const Layout& layoutAfter)
        : before_(before),
          after_(after),
          instancesBefore_(layoutBefore),
          instancesAfter_(layoutAfter),
          hasAnyMoved_(hasAnyInstanceMoved(layoutBefore, layoutAfter)),
          areObjectsSame_(before.objects == after.objects) {}

    bool isUntouched(const PlacedJoint& joint) const {
        return areObjectsSame_ && instancesBefore_.find(joint.body) == instancesAfter_.find(joint.body) &&
               instancesBefore_.find(joint.other) == instancesAfter_.find(joint.other);
    }

    // Nothing if its instances stand as they stood.
    std::optional<PlacedJoint> followed(PlacedJoint joint) const {
        const std::optional<EndMotion> body = motionOf(joint.body);
        const std::optional<EndMotion> other = motionOf(joint.other);
        if (!body || (body->before == body->after && (!other || other->before == other->after)))
            return std::nullopt;
        scaleAnchor(joint, "anchor", *body);
        if (other)
            scaleAnchor(joint, "otherAnchor", *other);
        // Turning a pendulum's bob on the spot must not swing its pivot around it.
        if (!hasAnyMoved_ || body->isResized())
            return joint;
        const Degrees turn = body->after.angle - body->before.angle;
        const Vec2 shift = body->after.position - rotated(body->before.position, turn);
        constexpr double kRounding = 0.1;
        if (!other || length(shift + rotated(other->before.position, turn) - other->after.position) < kRounding)
            carryLayoutPoints(joint, shift, turn);
        return joint;
    }

private:
    std::optional<EndMotion> motionOf(const Data& end) const {
        const PlacedInstance* old = instancesBefore_.find(end);
        const PlacedInstance* now = instancesAfter_.find(end);
        if (old == nullptr || now == nullptr)
            return std::nullopt;
        return EndMotion{placementIn(before_, *old), placementIn(after_, *now)};
    }

    const Project& before_;
    const Project& after_;
    JoinedInstances instancesBefore_;
    JoinedInstances instancesAfter_;
    bool hasAnyMoved_;
    bool areObjectsSame_;
};

std::vector<PlacedJoint> followedJoints(const Project& before, const Layout& layoutBefore, const Project& after,
                                        const Layout& layoutAfter) {
    const JointFollower follower(before, layoutBefore, after, layoutAfter);
    std::map<JointId, const PlacedJoint*> old;
    for (const PlacedJoint& joint : layoutBefore.joints)
        old.emplace(joint.id, &joint);
    std::vector<PlacedJoint> joints = layoutAfter.joints;
    for (PlacedJoint& joint : joints)
        if (const auto found = old.find(joint.id); found != old.end() && !follower.isUntouched(*found->second))
            joint = follower.followed(*found->second).value_or(joint);
    return joints;
}

template <class Part>
void followIn(const Project& before, Project& draft, std::vector<Shared<Part>> Project::* parts,
              const std::function<Layout(const Part&)>& layoutOf) {
    const bool areObjectsSame = before.objects == draft.objects;
    for (Shared<Part>& part : draft.*parts) {
        const Part* old = findById(before.*parts, part->id);
        if (old == nullptr || part->joints.empty() || (old == &*part && areObjectsSame))
            continue;
        if (auto joints = followedJoints(before, layoutOf(*old), draft, layoutOf(*part)); joints != part->joints)
            part.edit().joints = std::move(joints);
    }
}

} // namespace

void makeJointsFollow(const Project& before, Project& draft) {
    followIn<Layout>(before, draft, &Project::layouts, [](const Layout& layout) { return layout; });
    followIn<Assembly>(before, draft, &Project::assemblies, layoutOfAssembly);
}

void carryLayoutPoints(PlacedJoint& joint, Vec2 shift, Degrees turn) {
    PlacedJoint moved = joint;
    moveLayoutPoints(moved, shift, turn);
    for (const Field& field : moved.properties)
        if (field.value != joint.properties[field.name])
            joint.properties.set(field.name, tidyPlace(field.value.pair()));
}

} // namespace topple
