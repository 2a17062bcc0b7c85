#pragma once

#include "base/data.h"
#include "eventsheets/lexer.h"

#include <functional>

// The pieces of a table's patterns, and of the expressions that come of them.
namespace topple {

// `$2`, `@name` or `%Helper`, with what may follow it: `[choices]`, `:modifier` or `?fallback`.
struct PatternReference {
    size_t start = 0;
    size_t end = 0;
    char sign = '$';
    std::string name;
    std::optional<std::string> choices;
    std::string modifier;
    std::string fallback;

    bool isAll(std::string_view pattern) const { return start == 0 && end == pattern.size(); }
};

std::vector<PatternReference> referencesIn(std::string_view pattern);
// Each gets parentheses where it needs them.
std::string filledPattern(std::string_view pattern, const std::function<std::string(const PatternReference&)>& valueOf);
// `isIndex` is for Construct 2's instructions, which count their choices. Nothing when none matches.
std::optional<std::string> chosenFrom(std::string_view choices, const Data& value, bool isIndex);

// A text as it is, and anything else as JSON.
std::string plainTextOf(const Data& value);
// Each is nothing unless the whole expression is one. A number may be a sum of numbers, or the like.
std::optional<std::string> textConstantOf(std::string_view expression);
std::optional<double> numberConstantOf(std::string_view expression);
std::optional<std::string> colorConstantOf(std::string_view expression);
// Without tags such as [b] and [color=red].
std::string withoutBbCode(std::string_view text);

} // namespace topple
