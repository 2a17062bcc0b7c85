#include "model/assembly_edits.h"

#include "model/joint_edits.h"
#include "model/joint_following.h"

namespace topple {
namespace {

class IdRenewal {
public:
    explicit IdRenewal(std::vector<PlacedJoint>& joints) {
        for (PlacedJoint& joint : joints) {
            joint.id = JointId::random();
            for (Data* end : {&joint.body, &joint.other})
                if (!end->isNull())
                    *end = unclaimed_.try_emplace(savedIdKey(*end), newSavedId()).first->second;
        }
    }

    void renew(std::vector<PlacedInstance>& instances) {
        for (PlacedInstance& instance : instances) {
            instance.id = InstanceId::random();
            if (instance.savedId.isNull())
                continue;
            const auto claimed = unclaimed_.extract(savedIdKey(instance.savedId));
            instance.savedId = claimed ? claimed.mapped() : Data();
        }
    }

private:
    std::map<std::string, Data> unclaimed_; // New saved ids, by the keys of the old.
};

} // namespace

Assembly assemblyOf(const Layout& layout, const std::vector<InstanceId>& instances) {
    const std::set<InstanceId> ids(instances.begin(), instances.end());
    Assembly parts;
    for (const Shared<Layer>& layer : layout.layers)
        for (const PlacedInstance& instance : layer->instances)
            if (ids.contains(instance.id))
                parts.instances.push_back(instance);
    const JoinedInstances joined(layout);
    const auto isTaken = [&](const Data& end) {
        const PlacedInstance* instance = joined.find(end);
        return instance != nullptr && ids.contains(instance->id);
    };
    for (const PlacedJoint& joint : layout.joints)
        if (isTaken(joint.body) && (joint.other.isNull() || isTaken(joint.other)))
            parts.joints.push_back(joint);
    return parts;
}

Layout layoutOfAssembly(const Assembly& assembly) {
    return {.layers = {Layer{.instances = InstanceList(assembly.instances)}}, .joints = assembly.joints};
}

Assembly withFreshIds(Assembly parts) {
    IdRenewal(parts.joints).renew(parts.instances);
    return parts;
}

Layout withFreshIds(Layout layout) {
    layout.id = LayoutId::random();
    IdRenewal renewal(layout.joints);
    for (Shared<Layer>& layer : layout.layers) {
        layer.edit().id = LayerId::random();
        std::vector<PlacedInstance> instances = layer->instances.toVector();
        renewal.renew(instances);
        layer.edit().instances = InstanceList(std::move(instances));
    }
    return layout;
}

void moveAssembly(Assembly& parts, Vec2 distance) {
    if (distance == Vec2())
        return;
    for (PlacedInstance& instance : parts.instances)
        instance.position = tidyPlace(instance.position + distance);
    for (PlacedJoint& joint : parts.joints)
        carryLayoutPoints(joint, distance);
}

AssemblyId saveAssembly(Project& draft, const std::string& name, Assembly parts) {
    const std::optional<size_t> index = indexOfName(draft.assemblies, name);
    if (!index)
        draft.assemblies.emplace_back(
            Assembly{.id = AssemblyId::random(), .name = name, .file = {draft.embedsNewParts}});
    Assembly& assembly = draft.assemblies[index.value_or(draft.assemblies.size() - 1)].edit();
    parts = withFreshIds(std::move(parts));
    assembly.instances = std::move(parts.instances);
    assembly.joints = std::move(parts.joints);
    return assembly.id;
}

void removeAssembly(Project& draft, AssemblyId id) {
    std::erase_if(draft.assemblies, [id](const Shared<Assembly>& assembly) { return assembly->id == id; });
}

} // namespace topple
