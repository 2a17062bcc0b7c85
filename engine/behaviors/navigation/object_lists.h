#pragma once

#include "engine/events/declare.h"

namespace topple {

struct ListedObject {
    Pickable object;
    double cost = 0; // Only in the list of path costs.
};

// The obstacles, targets and path costs that events have given to a behavior. They belong to its object, and not to an
// instance, so they also hold for the instances that are created later, and in later layouts.
class ObjectLists final : public Service {
public:
    enum class List { Obstacles, Targets, Costs };
    using Entries = std::vector<ListedObject>;

    static constexpr const char* kName = "objectLists";

    // For the behavior that `self` is seen by.
    const Entries& of(Instance self, List list) const;
    void add(const Component& behavior, const Blueprint& owner, List list, ListedObject entry);
    void clear(const Component& behavior, const Blueprint& owner, List list);

    void beginLayout(Runtime& runtime) override { world_ = &runtime.world; }
    Data saved() const override;
    void restore(Runtime& runtime, const Data& saved) override;

private:
    // The object, and FieldBase::component.
    using Key = std::tuple<TypeIndex, std::uint32_t, List>;

    const World* world_ = nullptr;
    std::map<Key, Entries> lists_;
    Entries none_;
};

// The first takes the object, and for costs a number. Both run once, even when there is no instance.
CompileInstruction addingTo(ObjectLists::List list);
CompileInstruction clearing(ObjectLists::List list);

// Every instance of it that is not destroyed.
template <class Visit>
void forEachLiving(Runtime& runtime, Pickable what, Visit visit) {
    for (Table* table : runtime.world.roster(what).members) {
        runtime.spend(table->size());
        for (Row row = 0; row < table->size(); ++row)
            if (const Instance instance{*table, row, {}}; !instance.isDestroyed())
                visit(instance);
    }
}

} // namespace topple
