#pragma once

#include "base/ids.h"

class QWidget;

namespace topple {

class Workspace;

// Asks when the game is to stop at the event, and sets that breakpoint.
void editBreakpoint(QWidget& parent, Workspace& workspace, EventId event);

} // namespace topple
