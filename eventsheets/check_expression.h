#pragma once

#include "eventsheets/expression.h"
#include "eventsheets/symbols.h"

namespace topple {

struct CheckedExpression {
    Expression tree; // With every type and meaning filled in, unless there are errors.
    std::vector<Diagnostic> diagnostics;
};

// Only `expected` = Number refuses anything: a number can always be shown as text.
CheckedExpression checkExpression(std::string_view source, const Scope& scope, ValueType expected = ValueType::Unknown);

// "distance(x1, y1, x2, y2)".
Message signatureOf(const ExpressionDescriptor& builtIn);

} // namespace topple
