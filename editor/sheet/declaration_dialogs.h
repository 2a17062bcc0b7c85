#pragma once

#include "eventsheets/references.h"

class QWidget;

// These only ask. Each gives `initial` with the answers filled in, or nothing if it is canceled. One with no name is
// new.
namespace topple {

class Workspace;

std::optional<Event> askForGroup(const Workspace& workspace, QWidget* parent, const Event& initial);
// There must be a sheet other than `owner`.
std::optional<Event> askForInclude(const Workspace& workspace, QWidget* parent, SheetId owner, const Event& initial);

struct FunctionAnswer {
    Event function;
    ParameterOrigins origins;
};
std::optional<FunctionAnswer> askForFunction(const Workspace& workspace, QWidget* parent, const Event& initial);

} // namespace topple
