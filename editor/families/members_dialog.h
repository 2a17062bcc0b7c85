#pragma once

#include "editor/core/workspace.h"

namespace topple {

struct MembersChoice {
    std::string name;
    std::vector<std::string> members; // Those that were there before come first, in their order.
};

struct MembersQuestion {
    QString title; // Also the label for undo.
    QString explanation;
    bool asksForName = false;
    MembersChoice initial;
    std::vector<std::string> candidates;
    // Tried on a copy after every click, so that the dialog can say what will not do.
    std::function<Status(Project& draft, const MembersChoice& choice)> edit;
};

// Lets the user tick objects and families, and makes the edit as one undo step. False when it is cancelled.
bool askForMembers(Workspace& workspace, QWidget* parent, const MembersQuestion& question);

} // namespace topple
