#pragma once

class QWidget;

namespace topple {

class Workspace;

// Asks for a new name for the object of the first selected instance.
void askToRenameSelectedObject(Workspace& workspace, QWidget& parent);

} // namespace topple
