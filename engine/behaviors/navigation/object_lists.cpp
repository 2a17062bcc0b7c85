#include "engine/behaviors/navigation/object_lists.h"

namespace topple {
namespace {

constexpr std::array<const char*, 3> kListNames{"obstacles", "targets", "costs"};

template <class Change>
CompiledInstruction changingLists(const InstructionBinding& binding, const Change& change) {
    return stepFrom([members = binding.self.members, change](Runtime& runtime) {
        for (const InstanceSource::Member& member : members)
            change(runtime, Instance{*member.table, 0, member.base}.component(), member.table->blueprint());
    });
}

} // namespace

const ObjectLists::Entries& ObjectLists::of(Instance self, List list) const {
    const auto found = lists_.find({self.table.blueprint().type, self.base.component, list});
    return found != lists_.end() ? found->second : none_;
}

void ObjectLists::add(const Component& behavior, const Blueprint& owner, List list, ListedObject entry) {
    Entries& entries = lists_[{owner.type, behavior.base.component, list}];
    const auto known = std::find_if(entries.begin(), entries.end(),
                                    [&](const ListedObject& each) { return each.object == entry.object; });
    if (known != entries.end())
        *known = entry;
    else
        entries.push_back(entry);
}

void ObjectLists::clear(const Component& behavior, const Blueprint& owner, List list) {
    lists_.erase({owner.type, behavior.base.component, list});
}

Data ObjectLists::saved() const {
    Data::List saved;
    for (const auto& [key, entries] : lists_) {
        const auto [type, component, list] = key;
        const Blueprint& owner = world_->tables()[static_cast<size_t>(type)].blueprint();
        for (const ListedObject& entry : entries)
            saved.emplace_back(Fields{{"owner", owner.object.name},
                                      {"behavior", owner.behaviors[component - 1].name},
                                      {"list", kListNames[static_cast<size_t>(list)]},
                                      {"object", world_->nameOf(entry.object)},
                                      {"cost", entry.cost}});
    }
    return saved.empty() ? Data() : Data(std::move(saved));
}

void ObjectLists::restore(Runtime& runtime, const Data& saved) {
    world_ = &runtime.world;
    lists_.clear();
    for (const Data& item : saved.list()) {
        const Fields& entry = item.fields();
        const auto owner = world_->named(entry["owner"].text());
        const auto object = world_->named(entry["object"].text());
        const auto* list = std::find(kListNames.data(), kListNames.data() + kListNames.size(), entry["list"].text());
        const auto index = static_cast<size_t>(list - kListNames.data());
        if (!owner || !object || world_->roster(*owner).isFamily || index == kListNames.size())
            continue;
        const Blueprint& blueprint = world_->roster(*owner).members.front()->blueprint();
        if (const Component* behavior = findNamed(blueprint.behaviors, entry["behavior"].text()))
            add(*behavior, blueprint, static_cast<List>(index), {*object, entry["cost"].number()});
    }
}

CompileInstruction addingTo(ObjectLists::List list) {
    return [list](const InstructionBinding& binding) {
        const NumberPtr cost = list == ObjectLists::List::Costs ? binding.number(1) : nullptr;
        return changingLists(binding, [list, cost, object = binding.arguments[0].object](
                                          Runtime& runtime, const Component& behavior, const Blueprint& owner) {
            const ListedObject entry{object, cost ? cost->value(runtime) : 0};
            if (isUsableMeasure(entry.cost))
                runtime.service<ObjectLists>().add(behavior, owner, list, entry);
            else
                warnOfUnusableMeasure(runtime, &runtime.world.table(owner.type));
        });
    };
}

CompileInstruction clearing(ObjectLists::List list) {
    return [list](const InstructionBinding& binding) {
        return changingLists(binding, [list](Runtime& runtime, const Component& behavior, const Blueprint& owner) {
            runtime.service<ObjectLists>().clear(behavior, owner, list);
        });
    };
}

} // namespace topple
