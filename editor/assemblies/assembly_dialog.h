#pragma once

class QWidget;

namespace topple {

class Workspace;

// Asks for a name, and saves the selected instances and their joints under it, with the origin at their middle.
// With none selected, it says what to do first.
void askToSaveAssembly(Workspace& workspace, QWidget& parent);

} // namespace topple
