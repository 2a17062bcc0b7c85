#pragma once

#include "eventsheets/symbols.h"
#include "model/project.h"

#include <QString>

namespace topple {

struct SuggestedValue {
    std::string expression;
    QString label;
};

// Elements and image points are those of the scope's `self`.
std::vector<SuggestedValue> suggestedValues(Suggestions kind, const Project& project, const Catalogue& catalogue,
                                            const Scope& scope);

// For the button that lists them.
QString suggestionsTitle(Suggestions kind);
// How to get some, where there are none.
QString adviceForNoSuggestions(Suggestions kind);

} // namespace topple
