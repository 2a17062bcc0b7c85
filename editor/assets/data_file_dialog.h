#pragma once

#include "editor/core/workspace.h"

// Each shows a data file as plain text, and edits the project in one undo step.
namespace topple {

// Selects the new file.
void askForNewDataFile(Workspace& workspace, QWidget* parent);
void editDataFile(Workspace& workspace, QWidget* parent, const std::string& path);

} // namespace topple
