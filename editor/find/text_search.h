#pragma once

#include "editor/find/findings.h"

namespace topple {

struct TextQuery {
    QString text;
    bool isWholeWords = false;
    SheetId sheet; // None for the whole project.
};

// The rows that hold every word of the query, in any case: in what they read, or in a value that they do not show.
// In the whole project, the names of its parts are searched too.
Findings findText(const Workspace& workspace, const TextQuery& query);

} // namespace topple
