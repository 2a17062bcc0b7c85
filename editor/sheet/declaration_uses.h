#pragma once

#include "eventsheets/descriptors.h"
#include "model/project.h"

#include <QString>

namespace topple {

// Which of the events that stay use a variable, function or group among those that are removed. Empty if none does.
QString reportOnDeclarations(const Project& project, const Catalogue& catalogue, const EventList& removed);

} // namespace topple
