#pragma once

#include <optional>
#include <string>
#include <string_view>

// Numbers as text, with a decimal point whatever the locale says.
namespace topple {

// The shortest text that reads back as the same number; "NaN", "Infinity" and "-Infinity" otherwise.
std::string numberText(double number);
// As numberText, after rounding to at most so many decimals.
std::string roundedNumberText(double number, int decimals = 10);

// The whole text, spaces around it aside, as a finite number.
std::optional<double> parseNumber(std::string_view text);

struct LeadingNumber {
    double value;
    size_t length; // In bytes, leading spaces included.
};
// The number that the text starts with, such as -2.5 in "-2.5px".
std::optional<LeadingNumber> parseLeadingNumber(std::string_view text);

} // namespace topple
