#pragma once

#include "engine/events/nodes.h"

namespace topple {

// NaN is neither less nor greater than anything, which would break the sort: it goes last.
inline bool sortsBefore(double a, double b) {
    return a < b || (!std::isnan(a) && std::isnan(b));
}

// Numbers come before texts.
inline bool sortsBefore(const NumberOrName& a, const NumberOrName& b) {
    return std::holds_alternative<double>(a) && std::holds_alternative<double>(b)
               ? sortsBefore(std::get<double>(a), std::get<double>(b))
               : a < b;
}

// Goes through the parts between the separators, and spends the steps for as far as it has gone. With no separator,
// each character is a part. Empty text has no parts.
class TextParts {
public:
    TextParts(Runtime& runtime, std::string_view text, std::string_view separator)
        : runtime_(runtime), text_(text), separator_(separator) {}

    // Nothing after the last.
    std::optional<std::string_view> next();

private:
    size_t endOfPart();

    Runtime& runtime_;
    std::string_view text_;
    std::string_view separator_;
    size_t at_ = 0;
};

} // namespace topple
