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

    void relink(std::vector<PlacedJoint>& joints) const {
        std::map<std::string, size_t> copiesSoFar;
        for (PlacedJoint& joint : joints) {
            const size_t copy = copiesSoFar[jsonLine(
                Data::List{joint.kind, joint.body, joint.other, joint.properties["anchor"], joint.properties["tag"]})]++;
            for (Data* end : {&joint.body, &joint.other})
                if (const auto found = holders_.find(savedIdKey(*end));
                    copy > 0 && !end->isNull() && found != holders_.end() && copy < found->second.size())
                    *end = found->second[copy];
        }
    }

private:
    std::map<std::string, std::vector<Data>> holders_; // By the id in the file: the ids that they have now.
};

} // namespace

void repairRepeatedIds(Project& project) {
    const auto hasId = [](const PlacedInstance& instance) { return !instance.savedId.isNull(); };
    for (Shared<Layout>& layout : project.layouts) {
        SeenIds seen;
        for (Shared<Layer>& layer : layout.edit().layers)
            for (PlacedInstance* instance : layer.edit().instances.editWhere(hasId))
                seen.admit(*instance);
        seen.relink(layout.edit().joints);
    }
    for (Shared<Assembly>& assembly : project.assemblies) {
        SeenIds seen;
        for (PlacedInstance& instance : assembly.edit().instances)
            seen.admit(instance);
        seen.relink(assembly.edit().joints);
    }
    SeenIds inEvents;
    for (Shared<Sheet>& sheet : project.sheets)
        inEvents.admitAll(sheet.edit().events);
}

} // namespace topple
