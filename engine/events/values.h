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

// The parts between the separators. With none, each character is a part. Empty text has no parts.
std::vector<std::string_view> splitText(Runtime& runtime, std::string_view text, std::string_view separator);

} // namespace topple
