#pragma once

#include "editor/properties/slot_edits.h"

namespace topple {

// Makes the rows for the values of a family, or of an object and those of its instances that are selected.
struct SlotRows {
    Workspace& workspace;
    const ObjectType* object; // With what it inherits. Null for instances of several objects, or of an unknown one.
    EditTarget target;
    std::vector<const PlacedInstance*> instances;
    Reach reach = Reach::Object;

    FormRow row(const std::string& keyPrefix, const ValueSlot& slot, Reach editReach) const;
    // Its edits reach the object if an instance cannot have a value of its own.
    void addProperty(const std::string& keyPrefix, const ValueSlot& slot, Form& form) const;
};

} // namespace topple
