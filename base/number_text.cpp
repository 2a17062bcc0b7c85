#include "base/number_text.h"

#include "base/text.h"

#include <cmath>
#include <fast_float/fast_float.h>
#include <fmt/core.h>

namespace topple {

std::string numberText(double number) {
    if (std::isnan(number))
        return "NaN";
    if (std::isinf(number))
        return number > 0 ? "Infinity" : "-Infinity";
    if (number == 0)
        return "0";
    std::string shortest = fmt::format("{}", number);
    if (shortest.find('e') == std::string::npos || std::abs(number) < 1e-10 || std::abs(number) >= 1e21)
        return shortest;
    // Players should not meet exponents in a score or a timer.
    for (int decimals = 0;; ++decimals) {
        std::string plain = fmt::format("{:.{}f}", number, decimals);
        if (parseNumber(plain) == number)
            return plain;
    }
}

std::string roundedNumberText(double number, int decimals) {
    if (!std::isfinite(number) || number == std::floor(number))
        return numberText(number);
    return numberText(parseNumber(fmt::format("{:.{}f}", number, decimals)).value_or(number));
}

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    const auto number = parseLeadingNumber(text);
    if (!number || number->length != text.size() || !std::isfinite(number->value))
        return std::nullopt;
    return number->value;
}

std::optional<LeadingNumber> parseLeadingNumber(std::string_view text) {
    size_t start = std::min(text.find_first_not_of(" \t\r\n"), text.size());
    const bool isNegative = text.substr(start).starts_with('-');
    if (isNegative || text.substr(start).starts_with('+'))
        ++start;
    // The library would also take "nan" and "inf", as in "information".
    if (start == text.size() || (text[start] != '.' && (text[start] < '0' || text[start] > '9')))
        return std::nullopt;
    double value = 0;
    const auto [end, error] = fast_float::from_chars(text.data() + start, text.data() + text.size(), value);
    if (error == std::errc::invalid_argument)
        return std::nullopt;
    return LeadingNumber{isNegative ? -value : value, static_cast<size_t>(end - text.data())};
}

} // namespace topple
