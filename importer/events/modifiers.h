#pragma once

#include "importer/events/row_context.h"

// What a table's `:modifier` does to a parameter.
namespace topple {

// With no modifier, it is converted as an expression. Throws RowDoesNotFit and NoCounterpart.
std::string modifiedValue(RowContext& context, const std::string& modifier, const Data& value);

// Newer releases wrap the name of a file or a sound.
std::string bareNameOf(const Data& value);
// What an asset has become, or else `name`.
std::string lookedUp(const std::map<std::string, std::string>& table, const std::string& name);
// Null unless all the layouts that run the sheet agree on its name.
const SourceLayer* layerMeantBy(const RowContext& context, const std::string& expression);

} // namespace topple
