#include "model/joint_edits.h"

#include "model/properties.h"

namespace topple {
namespace {

Data savedIdFor(Layout& layout, InstanceId id) {
    const PlacedInstance* instance = findInstance(layout, id);
    if (instance == nullptr)
        return {};
    // After a merge, an earlier instance may have the same one.
    if (JoinedInstances(layout).find(instance->savedId) == instance)
        return instance->savedId;
    return editInstance(layout, id)->savedId = newSavedId();
}

// Those that no instance answers to any longer.
class LostEnds {
public:
    void note(const auto& instances, const InstanceTest& isDoomed) {
        for (const PlacedInstance& instance : instances)
            if (!instance.savedId.isNull())
                (isDoomed(instance) ? doomed_ : spared_).insert(savedIdKey(instance.savedId));
    }

    void removeTheirJoints(std::vector<PlacedJoint>& joints) const {
        std::erase_if(joints, [&](const PlacedJoint& joint) { return isLost(joint.body) || isLost(joint.other); });
    }

private:
    bool isLost(const Data& end) const {
        return !end.isNull() && doomed_.contains(savedIdKey(end)) && !spared_.contains(savedIdKey(end));
    }

    std::set<std::string> doomed_;
    std::set<std::string> spared_;
};

// For a kind with one anchor, which counts from the body.
void keepPlaceOnNewBody(PlacedJoint& joint, const KindDescriptor& kind, const PlacedInstance& from,
                        const PlacedInstance& to) {
    const Fields values = jointValues(joint, kind);
    setJointValue(joint, kind, "anchor", anchorAtPoint(&to, pointOfAnchor(&from, values["anchor"].pair())));
    setJointValue(joint, kind, "axis", turnBetween(to.angle, from.angle + values["axis"].number()));
}

} // namespace

const PlacedJoint* findJoint(const Layout& layout, JointId id) {
    for (const PlacedJoint& joint : layout.joints)
        if (joint.id == id)
            return &joint;
    return nullptr;
}

PlacedJoint* editJoint(Layout& layout, JointId id) {
    for (PlacedJoint& joint : layout.joints)
        if (joint.id == id)
            return &joint;
    return nullptr;
}

JoinedInstances::JoinedInstances(const Layout& layout) {
    for (const Shared<Layer>& layer : layout.layers)
        for (const PlacedInstance& instance : layer->instances)
            if (!instance.savedId.isNull())
                byKey_.emplace(savedIdKey(instance.savedId), &instance);
}

const PlacedInstance* JoinedInstances::find(const Data& savedId) const {
    const auto found = savedId.isNull() ? byKey_.end() : byKey_.find(savedIdKey(savedId));
    return found != byKey_.end() ? found->second : nullptr;
}

Data newSavedId() {
    constexpr int kDigits = 12;
    constexpr std::string_view kHex = "0123456789abcdef";
    std::string text;
    for (std::uint64_t bits = randomIdBits(); text.size() < kDigits; bits /= kHex.size())
        text += kHex[bits % kHex.size()];
    return text;
}

JointId placeJoint(Layout& layout, std::string kind, InstanceId body, InstanceId other, Fields properties) {
    if (findInstance(layout, body) == nullptr || body == other)
        return {};
    layout.joints.push_back({JointId::random(), std::move(kind), savedIdFor(layout, body), savedIdFor(layout, other),
                             std::move(properties)});
    return layout.joints.back().id;
}

void removeJoint(Layout& layout, JointId id) {
    std::erase_if(layout.joints, [id](const PlacedJoint& joint) { return joint.id == id; });
}

Fields jointValues(const PlacedJoint& joint, const KindDescriptor& kind) {
    Fields values;
    for (const PropertyDescriptor& property : kind.properties)
        values.append(property.id, propertyValue(property, joint.properties));
    return values;
}

void setJointValue(PlacedJoint& joint, const KindDescriptor& kind, std::string_view property, const Data& value) {
    const auto set = [&](std::string_view id) {
        const PropertyDescriptor* descriptor = kind.findProperty(id);
        if (descriptor != nullptr && value == descriptor->fallback)
            joint.properties.erase(id);
        else if (descriptor != nullptr)
            joint.properties.set(id, value);
    };
    set(property);
    if (property != "lower" && property != "upper")
        return;
    if (const Fields values = jointValues(joint, kind); values["lower"].number() > values["upper"].number())
        set(property == "lower" ? "upper" : "lower");
}

void swapJointEnds(Layout& layout, JointId id, const KindDescriptor& kind) {
    PlacedJoint* joint = editJoint(layout, id);
    if (joint == nullptr)
        return;
    const JoinedInstances joined(layout);
    const PlacedInstance* body = joined.find(joint->body);
    const PlacedInstance* other = joined.find(joint->other);
    if (body == nullptr || other == nullptr)
        return;
    std::swap(joint->body, joint->other);
    const Fields values = jointValues(*joint, kind);
    if (const double ratio = values["ratio"].number(); ratio != 0)
        setJointValue(*joint, kind, "ratio", 1 / ratio);
    if (values.find("otherAnchor") == nullptr) {
        keepPlaceOnNewBody(*joint, kind, *body, *other);
        return;
    }
    for (const auto& [first, second] : {std::pair("anchor", "otherAnchor"), std::pair("pulley", "otherPulley")}) {
        setJointValue(*joint, kind, first, values[second]);
        setJointValue(*joint, kind, second, values[first]);
    }
}

void rejoin(Layout& layout, JointId id, const KindDescriptor& kind, JointSide side, InstanceId instance) {
    PlacedJoint* joint = editJoint(layout, id);
    const bool isBody = side == JointSide::Body;
    if (joint == nullptr || (findInstance(layout, instance) == nullptr && (isBody || instance)))
        return;
    const Data savedId = savedIdFor(layout, instance);
    Data& end = isBody ? joint->body : joint->other;
    if (savedId == end)
        return;
    if (savedId == (isBody ? joint->other : joint->body)) {
        swapJointEnds(layout, id, kind);
        return;
    }
    const JoinedInstances joined(layout);
    const PlacedInstance* from = joined.find(std::exchange(end, savedId));
    const PlacedInstance* to = joined.find(savedId);
    if (kind.findProperty("otherAnchor") != nullptr) {
        const char* key = isBody ? "anchor" : "otherAnchor";
        const Vec2 point = pointOfAnchor(from, jointValues(*joint, kind)[key].pair());
        setJointValue(*joint, kind, key, to != nullptr ? Vec2() : tidyPlace(point));
    } else if (isBody && from != nullptr && to != nullptr) {
        keepPlaceOnNewBody(*joint, kind, *from, *to);
    }
}

void removeInstancesIf(Layout& layout, const InstanceTest& isDoomed) {
    LostEnds lost;
    for (Shared<Layer>& layer : layout.layers) {
        lost.note(layer->instances, isDoomed);
        if (std::any_of(layer->instances.begin(), layer->instances.end(), isDoomed))
            layer.edit().instances.eraseWhere(isDoomed);
    }
    lost.removeTheirJoints(layout.joints);
}

void removeInstancesIf(Assembly& assembly, const InstanceTest& isDoomed) {
    LostEnds lost;
    lost.note(assembly.instances, isDoomed);
    std::erase_if(assembly.instances, isDoomed);
    lost.removeTheirJoints(assembly.joints);
}

Vec2 pointOfAnchor(const PlacedInstance* instance, Vec2 anchor) {
    return instance != nullptr ? instance->position + rotated(anchor, instance->angle) : anchor;
}

Vec2 anchorAtPoint(const PlacedInstance* instance, Vec2 point) {
    return tidyPlace(instance != nullptr ? rotated(point - instance->position, -instance->angle) : point);
}

Vec2 tidyPlace(Vec2 place) {
    const auto rounded = [](double number) {
        // Adding zero turns -0 into 0.
        return std::isnan(number) ? 0
                                  : std::round(std::clamp(number, -kMaxLayoutSize, kMaxLayoutSize) * 1000) / 1000 + 0.0;
    };
    return {rounded(place.x), rounded(place.y)};
}

} // namespace topple
