#pragma once

#include "editor/core/selection.h"
#include "eventsheets/references.h"

#include <QStringList>

namespace topple {

// What would go with a part of the project, and what would miss it, in paragraphs. Empty if nothing would.
QString removalReport(const Project& project, const Catalogue& catalogue, const Subject& part);

// "Main, event 3", each once.
QStringList eventsUsing(const Project& project, const Catalogue& catalogue, const Referent& referent);

} // namespace topple
