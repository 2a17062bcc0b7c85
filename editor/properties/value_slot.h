#pragma once

#include "eventsheets/descriptors.h"
#include "model/project.h"

#include <functional>

namespace topple {

// Where an object keeps one value, and where an instance keeps its own. Null means not set, both ways.
struct ValueSlot {
    PropertyDescriptor property;
    std::function<Data(const ObjectType&)> ofObject;
    std::function<void(ObjectType&, const Data&)> setOnObject;
    std::function<Data(const PlacedInstance&)> ofInstance;
    std::function<void(PlacedInstance&, const Data&)> setOnInstance;

    // What the game will use. A value that is not valid counts as not set.
    Data valueFor(const ObjectType& object, const PlacedInstance* instance = nullptr) const;
};

ValueSlot sizeSlot();
ValueSlot propertySlot(const PropertyDescriptor& property);
ValueSlot behaviorSlot(const std::string& behavior, const PropertyDescriptor& property);
ValueSlot variableSlot(const Variable& variable);

} // namespace topple
