#pragma once

#include "editor/properties/property_field.h"

namespace topple {

PropertyField* makeChoiceField(const FormRow& row);
// Lists the project's collision filters. If the row has an option, that comes first and stands for a null value.
PropertyField* makeFilterField(Workspace& workspace, const FormRow& row);
// For a font or a data file.
PropertyField* makeAssetField(Workspace& workspace, const FormRow& row);

} // namespace topple
