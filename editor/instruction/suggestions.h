#pragma once

#include "eventsheets/symbols.h"
#include "model/project.h"

#include <QString>

namespace topple {

struct SuggestedValue {
    std::string expression;
    QString label;
};

// Elements, image points and animations are those of the scope's `self`, or of its members. Gives no Tags.
std::vector<SuggestedValue> suggestedValues(Suggestions kind, const Project& project, const Catalogue& catalogue,
                                            const Scope& scope);

// For a parameter of one of the catalogue's instructions.
std::vector<SuggestedValue> suggestedValues(const ParameterDescriptor& parameter, const Project& project,
                                            const Catalogue& catalogue, const Scope& scope);

// For the button that lists them.
QString suggestionsTitle(Suggestions kind);
// How to get some, where there are none.
QString adviceForNoSuggestions(Suggestions kind);

} // namespace topple
