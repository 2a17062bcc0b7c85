#pragma once

#include "eventsheets/descriptors.h"
#include "eventsheets/lexer.h"

namespace topple {

struct ObjectSymbol;
struct BehaviorSymbol;
struct VariableSymbol;

enum class Severity { Warning, Error };

struct Diagnostic {
    Severity severity = Severity::Error;
    Message message;
    Span span; // Empty when no one part of an expression is at fault.
};

bool hasErrors(const std::vector<Diagnostic>& diagnostics);

enum class Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
};

struct Expression;

// One step of `Ball(2).Physics.VelocityX`.
struct NamePart {
    std::string name;
    Span span;
    bool hasParentheses = false;
    std::vector<Expression> arguments;
};

// What a name was found to mean. The pointers lead into the Symbols and the Catalogue.
struct Meaning {
    const ObjectSymbol* object = nullptr;
    const BehaviorSymbol* behavior = nullptr;
    const VariableSymbol* variable = nullptr; // The object's, if there is one.
    const ExpressionDescriptor* builtIn = nullptr;
};

struct Expression {
    enum class Kind { Missing, Number, Text, Name, Negation, Binary, Conditional };

    Kind kind = Kind::Missing;
    Span span;
    double number = 0;
    std::string text;
    Operator op = Operator::Add;
    std::vector<Expression> operands;
    std::vector<NamePart> path;
    size_t depth = 1;

    // Filled in by the checker.
    ValueType type = ValueType::Unknown;
    Meaning meaning;
};

// Always gives a tree, so that half-typed text can be checked and coloured. Reports only the first syntax error.
Expression parseExpression(std::string_view source, std::vector<Diagnostic>& diagnostics);

} // namespace topple
