#pragma once

#include "editor/properties/form.h"
#include "editor/properties/value_slot.h"

// Edits of an object and of the instances that are selected. Whatever is gone by now is passed over.
namespace topple {

struct EditTarget {
    ObjectId object; // Or a family. None for instances of several objects, or of an unknown one.
    LayoutId layout;
    Shared<std::set<InstanceId>> instances;

    bool holds(const PlacedInstance& instance) const { return instances->contains(instance.id); }
    // From back to front. Unshares only the layers that hold one.
    std::vector<PlacedInstance*> editInstances(Project& draft) const;
};

// An object with nothing set stands in for an unknown one.
const ObjectType& objectOrBlank(const Shared<ObjectType>* object);

// A value that equals the object's is not kept as the instance's own.
Status changeOnInstances(Project& draft, const EditTarget& target, const ValueSlot& slot, const Change& change);
// The selected instances give up their own values, so that the edit can be seen. Other instances keep theirs.
Status changeOnObject(Project& draft, const EditTarget& target, const ValueSlot& slot, const Change& change);
void resetOnInstances(Project& draft, const EditTarget& target, const ValueSlot& slot);

// They go in front of what is there.
void moveInstancesToLayer(Project& draft, const EditTarget& target, LayerId layer);

} // namespace topple
