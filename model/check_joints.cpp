#include "model/check_joints.h"

#include "base/number_text.h"
#include "model/check_properties.h"
#include "model/joints.h"
#include "model/properties.h"
#include "model/traits.h"

namespace topple {
namespace {

Message labelOfJoint(const PlacedJoint& joint, size_t index, const KindDescriptor* kind) {
    const Message name = kind != nullptr ? Message(kind->name) : Message(TR("Checker", "Joint"));
    const std::string& tag = joint.properties["tag"].text();
    return tag.empty() ? Message(TR("Checker", "{0} {1}"), name, std::to_string(index + 1))
                       : Message(TR("Checker", "{0} “{1}”"), name, tag);
}

void checkLimits(const Reporter& report, const PlacedJoint& joint, const KindDescriptor& kind) {
    const auto valueOf = [&](const char* id) {
        const PropertyDescriptor* property = kind.findProperty(id);
        return property != nullptr ? propertyValue(*property, joint.properties).number() : 0;
    };
    if (valueOf("limited") != 0 && valueOf("lower") > valueOf("upper"))
        report.add(Severity::Error, {TR("Checker", "The lower limit, {0}, is above the upper limit, {1}."),
                                     numberText(valueOf("lower")), numberText(valueOf("upper"))});
}

// Finds the first reason why a joint would do nothing.
class EndsChecker {
public:
    EndsChecker(const std::vector<PlacedJoint>& joints, const JointEnds& ends, const Project& project,
                const Catalogue& catalogue)
        : joints_(joints), ends_(ends), project_(project), physics_(catalogue.find(KindRole::Behavior, "Physics")) {}

    std::optional<Message> faultIn(const PlacedJoint& joint) const {
        const PlacedInstance* body = instanceAt(joint.body);
        const PlacedInstance* other = instanceAt(joint.other);
        if (body == nullptr || (other == nullptr && !joint.other.isNull()))
            return TR("Checker", "An instance that this joint holds is missing, so the joint is left out.");
        if (body == other)
            return Message(TR("Checker", "This joins {0} to itself, so it is left out."), body->object);
        for (const PlacedInstance* end : {body, other})
            if (end != nullptr && physicsOf(*end) == nullptr)
                return Message(TR("Checker", "{0} has no Physics behavior, so this joint is left out."), end->object);
        if (!isDynamic(*body) && (other == nullptr || !isDynamic(*other)))
            return TR("Checker", "Neither end of this joint is a dynamic body, so it moves nothing.");
        return sameName(joint.kind, "gear") ? faultInGear(*body, other) : std::nullopt;
    }

private:
    const PlacedInstance* instanceAt(const Data& savedId) const {
        const auto found = ends_.find(savedIdKey(savedId));
        return found != ends_.end() ? found->second : nullptr;
    }

    const Behavior* physicsOf(const PlacedInstance& instance) const {
        const ObjectType* object = findNamed(project_.objects, instance.object);
        return object != nullptr && physics_ != nullptr ? behaviorOfKind(project_, *object, physics_->id) : nullptr;
    }

    bool isDynamic(const PlacedInstance& instance) const {
        const Behavior& physics = *physicsOf(instance);
        return propertyValue(*physics_->findProperty("type"), physics.properties,
                             instance.behaviors[physics.name].fields()) == Data("dynamic");
    }

    std::optional<Message> faultInGear(const PlacedInstance& body, const PlacedInstance* other) const {
        if (other == nullptr)
            return TR("Checker", "A gear joint needs two bodies, so this one is left out.");
        for (const PlacedInstance* end : {&body, other}) {
            const auto isItsMount = [&](const PlacedJoint& each) {
                return (sameName(each.kind, "revolute") || sameName(each.kind, "prismatic")) &&
                       instanceAt(each.body) == end;
            };
            if (std::none_of(joints_.begin(), joints_.end(), isItsMount))
                return Message(
                    TR("Checker", "{0} needs a revolute or prismatic joint of its own before a gear can drive it."),
                    end->object);
        }
        return std::nullopt;
    }

    const std::vector<PlacedJoint>& joints_;
    const JointEnds& ends_;
    const Project& project_;
    const KindDescriptor* physics_;
};

} // namespace

void checkJoints(const Reporter& ofPart, const std::vector<PlacedJoint>& joints, const JointEnds& ends,
                 const Project& project, const Catalogue& catalogue) {
    const EndsChecker endsChecker(joints, ends, project, catalogue);
    for (size_t index = 0; index < joints.size(); ++index) {
        const PlacedJoint& joint = joints[index];
        Reporter report = ofPart.within(labelOfJoint(joint, index, catalogue.find(KindRole::Joint, joint.kind)));
        report.about.place.joint = joint.id;
        const KindDescriptor* kind = checkedKind(report, catalogue, KindRole::Joint, joint.kind);
        if (kind == nullptr)
            continue;
        checkProperties(report, joint.properties, *kind, {project, {}, {"kind", "body", "other"}});
        checkLimits(report, joint, *kind);
        if (auto fault = endsChecker.faultIn(joint))
            report.add(Severity::Warning, std::move(*fault));
    }
}

} // namespace topple
