#pragma once

#include "base/result.h"
#include "eventsheets/descriptors.h"
#include "model/project.h"

namespace topple {

// The value in its one proper form (a number for "12", a choice as the catalogue spells it), or what is wrong with it.
Result<Data> normalizedProperty(const PropertyDescriptor& property, const Data& value);

bool isOnlyOutOfRange(const PropertyDescriptor& property, const Data& value);

// The instance's own value, else the object's, else the default. A number is kept in range, and any other value that
// is not valid counts as not set.
Data propertyValue(const PropertyDescriptor& property, const Fields& ofObject, const Fields& ofInstance = {});

// The instance's own initial value if it is of the variable's type, else the object's.
Data variableValue(const Variable& variable, const Fields& ofInstance);
// Nothing when it cannot be read as the variable's type.
std::optional<Data> asValueOf(const Variable& variable, const Data& value);

// The paths of the images that an object uses.
std::vector<std::string> imagesOf(const ObjectType& object, const Catalogue& catalogue);

} // namespace topple
