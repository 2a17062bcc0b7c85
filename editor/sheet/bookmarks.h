#pragma once

#include "model/check_project.h"

#include <QString>

class QMenu;

namespace topple {

class Workspace;

// The bookmark after or before a place, going through all the sheets in order and around again. A place with no event
// stands for the top of its sheet.
std::optional<Place> bookmarkBeside(const Project& project, const Place& from, bool isAfter);

// Adds an entry for each, of all the sheets.
void listBookmarks(QMenu& menu, const Workspace& workspace, const std::function<void(const Place&)>& goTo);

} // namespace topple
