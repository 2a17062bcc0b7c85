#pragma once

#include "eventsheets/lexer.h"
#include "eventsheets/symbols.h"

// Help with a half-typed expression. A cursor is a byte offset into its text.
namespace topple {

struct Completion {
    enum class Kind { Variable, Object, Behavior, BuiltIn };

    Kind kind = Kind::Variable;
    std::string name;      // Or "Physics.VelocityX": a behavior's expressions are offered with its object's own.
    std::string insertion; // The name, and the dot or opening parenthesis that must follow it.
    Message label;         // With the parameters, if it has any.
    Message help;
    Message category;
};

struct Completions {
    Span replaced; // The name at the cursor, if any.
    std::vector<Completion> items;
};

// Every name that could stand at the cursor. None within a text or a number.
Completions namesAt(std::string_view source, size_t cursor, const Scope& scope);
// Those of them that match what is typed so far, the best first. Letters may be left out: "vlx" finds VelocityX.
Completions completionsAt(std::string_view source, size_t cursor, const Scope& scope);

struct OpenCall {
    const ExpressionDescriptor* builtIn = nullptr;
    size_t argument = 0; // From 0.
};

// The innermost call whose parentheses hold the cursor.
std::optional<OpenCall> callAt(std::string_view source, size_t cursor, const Scope& scope);

} // namespace topple
