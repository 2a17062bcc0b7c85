#pragma once

#include "eventsheets/check_sheet.h"

namespace topple {

// Something that events refer to by name. A BareBuiltIn is a System expression written as a variable would be: `time`.
struct Referent {
    enum class Kind { Object, Behavior, InstanceVariable, Variable, Layer, Layout, Filter, Assembly, BareBuiltIn };

    Kind kind = Kind::Object;
    std::string name;
    std::string object;  // Whose behavior or instance variable it is.
    EventId declaration; // For a variable that a sheet declares.
};

struct Reference {
    enum class Site { Object, Behavior, WholeArgument, InExpression, TextInExpression };

    EventId event;
    int eventNumber = 0;
    InstructionId instruction;
    Site site = Site::Object;
    std::string parameter;
    Span span;
};

// The one walk behind both renaming and "where is this used?". Disabled events count too.
std::vector<Reference> findReferences(const Sheet& sheet, const Symbols& symbols, const Referent& referent);
void rewriteReferences(Sheet& sheet, const std::vector<Reference>& references, std::string_view newName);

// The same for an expression that stands alone, as in a game test.
std::string renamedInExpression(std::string source, const Scope& scope, const Referent& referent,
                                std::string_view newName);

} // namespace topple
