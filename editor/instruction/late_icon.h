#pragma once

#include <QIcon>
#include <string>

namespace topple {

class Workspace;

// An `objectIcon` that is rendered only when it is first painted, for lists of hundreds.
QIcon lateObjectIcon(Workspace& workspace, const std::string& objectName);

} // namespace topple
