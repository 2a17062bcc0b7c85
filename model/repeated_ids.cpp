#include "model/repeated_ids.h"

#include "base/hash.h"
#include "base/json.h"
#include "model/joints.h"

namespace topple {
namespace {

class SeenIds {
public:
    // Loading has already given each thing an `id` of its own, which comes back as it is once it is written out.
    void admit(auto& thing) {
        if (thing.savedId.isNull())
            return;
        std::vector<Data>& holders = holders_[savedIdKey(thing.savedId)];
        if (!holders.empty())
            thing.savedId = hexText(thing.id.bits);
        holders.push_back(thing.savedId);
    }

    void admitAll(EventList& events) {
        for (Shared<Event>& shared : events) {
            Event& event = shared.edit();
            admit(event);
            for (auto* list : {&event.conditions, &event.actions})
                for (Instruction& instruction : *list)
                    admit(instruction);
            admitAll(event.children);
        }
    }

    void relink(std::vector<PlacedJoint>& joints, const std::vector<PlacedInstance*>& instances) const {
        std::map<std::string, size_t> copiesSoFar;
        std::set<std::string> ends;
        for (PlacedJoint& joint : joints) {
            const size_t copy = copiesSoFar[jsonLine(Data::List{
                joint.kind, joint.body, joint.other, joint.properties["anchor"], joint.properties["tag"]})]++;
            for (Data* end : {&joint.body, &joint.other}) {
                if (const auto found = holders_.find(savedIdKey(*end));
                    copy > 0 && !end->isNull() && found != holders_.end() && copy < found->second.size())
                    *end = found->second[copy];
                ends.insert(savedIdKey(*end));
            }
        }
        std::map<std::string, std::string> unheld; // The old ids, by the new.
        for (const auto& [old, holders] : holders_)
            for (const Data& holder : holders)
                if (ends.contains(old) && !ends.contains(savedIdKey(holder)))
                    unheld.emplace(savedIdKey(holder), old);
        for (PlacedInstance* instance : instances)
            if (const auto found = unheld.find(savedIdKey(instance->savedId)); found != unheld.end())
                instance->properties.set(kRepeatedIdKey, found->second);
    }

private:
    std::map<std::string, std::vector<Data>> holders_; // By the id in the file: the ids that they have now.
};

} // namespace

void repairRepeatedIds(Project& project) {
    const auto hasId = [](const PlacedInstance& instance) { return !instance.savedId.isNull(); };
    const auto repair = [](std::vector<PlacedJoint>& joints, const std::vector<PlacedInstance*>& instances) {
        SeenIds seen;
        for (PlacedInstance* instance : instances)
            seen.admit(*instance);
        seen.relink(joints, instances);
    };
    for (Shared<Layout>& layout : project.layouts) {
        std::vector<PlacedInstance*> instances;
        for (Shared<Layer>& layer : layout.edit().layers)
            for (PlacedInstance* instance : layer.edit().instances.editWhere(hasId))
                instances.push_back(instance);
        repair(layout.edit().joints, instances);
    }
    for (Shared<Assembly>& assembly : project.assemblies) {
        std::vector<PlacedInstance*> instances;
        for (PlacedInstance& instance : assembly.edit().instances)
            instances.push_back(&instance);
        repair(assembly.edit().joints, instances);
    }
    SeenIds inEvents;
    for (Shared<Sheet>& sheet : project.sheets)
        inEvents.admitAll(sheet.edit().events);
}

void forgetRepeatedId(Project& project, InstanceId id) {
    for (Shared<Layout>& layout : project.layouts)
        if (findInstance(*layout, id) != nullptr)
            editInstance(layout.edit(), id)->properties.erase(kRepeatedIdKey);
    for (Shared<Assembly>& assembly : project.assemblies)
        for (PlacedInstance& instance : assembly.edit().instances)
            if (instance.id == id)
                instance.properties.erase(kRepeatedIdKey);
}

} // namespace topple
