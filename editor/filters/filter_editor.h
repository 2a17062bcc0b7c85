#pragma once

#include <string>

class QWidget;

namespace topple {

class Workspace;

// Edits the project's collision groups and filters in a dialog, and returns when that is closed. Each change in it is
// an undo step of its own, so filters may have been added, renamed or deleted by then.
void showFilterEditor(Workspace& workspace, QWidget* parent);
// The same, starting at one filter. Gives the name of the one that was looked at last; empty if there are none.
std::string showFilterEditorAt(Workspace& workspace, QWidget* parent, const std::string& filter);

} // namespace topple
