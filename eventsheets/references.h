#pragma once

#include "eventsheets/check_sheet.h"

namespace topple {

// Something that events refer to by name. A BareBuiltIn is a System expression written as a variable would be: `time`.
// A family is an Object, and a parameter is a Variable that its function declares.
struct Referent {
    enum class Kind {
        Object,
        Behavior,
        InstanceVariable,
        Variable,
        Layer,
        Layout,
        Filter,
        Assembly,
        Sound,
        File,
        Group,
        Function,
        BareBuiltIn,
        Animation,
        ImagePoint,
        Element,
    };

    Kind kind = Kind::Object;
    std::string name;
    std::string object;  // Whose it is. A family's behavior or variable is used through its members too.
    EventId declaration; // For a variable that a sheet declares.

    bool operator==(const Referent&) const = default;
};

struct Reference {
    enum class Site { Object, Behavior, Call, WholeArgument, InExpression, TextInExpression };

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

struct Replacement {
    Reference reference;
    std::string name;
};
void rewriteReferences(Sheet& sheet, std::vector<Replacement> replacements);

// For each parameter of an edited function, the index that it had before. Nothing for a new one.
using ParameterOrigins = std::vector<std::optional<size_t>>;

struct ParameterChange {
    std::vector<Variable> before;
    std::vector<Variable> after;
    ParameterOrigins origins;
};
// Keeps each value of a function's calls with its parameter. A new parameter gets its default.
void rearrangeCalls(Sheet& sheet, std::vector<Reference> calls, const ParameterChange& change);

// What an instruction refers to, each once, in reading order.
std::vector<Referent> referentsIn(const Instruction& instruction, bool isCondition, const Scope& scope);

// Whether the value of an expression that stands alone is a name of the referent's kind, as that of `LayoutName` is.
bool givesNameLike(std::string_view source, const Scope& scope, const Referent& referent);
// Renames within an expression that stands alone, as in a game test.
std::string renamedInExpression(std::string source, const Scope& scope, const Referent& referent,
                                std::string_view newName);

} // namespace topple
