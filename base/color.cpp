#include "base/color.h"

#include <charconv>
#include <fmt/core.h>

namespace topple {
namespace {

std::uint8_t byteAt(std::uint32_t bits, unsigned index) {
    return static_cast<std::uint8_t>(bits >> (8 * index));
}

} // namespace

std::optional<Color> parseColor(std::string_view text) {
    if (!text.starts_with('#'))
        return std::nullopt;
    std::string digits(text.substr(1));
    if (digits.size() == 3)
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    if (digits.size() == 6)
        digits += "ff";
    std::uint32_t bits = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 8 || std::from_chars(digits.data(), end, bits, 16).ptr != end)
        return std::nullopt;
    return Color{byteAt(bits, 3), byteAt(bits, 2), byteAt(bits, 1), byteAt(bits, 0)};
}

std::string colorText(Color color) {
    const std::string opaque = fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
    return color.alpha == 255 ? opaque : fmt::format("{}{:02x}", opaque, color.alpha);
}

double colorNumber(Color color) {
    return (((255.0 - color.alpha) * 256 + color.red) * 256 + color.green) * 256 + color.blue;
}

Color colorFromNumber(double number) {
    const std::uint32_t bits = number >= 0 && number < 0x1p32 ? static_cast<std::uint32_t>(number) : 0;
    return {byteAt(bits, 2), byteAt(bits, 1), byteAt(bits, 0), byteAt(~bits, 3)};
}

} // namespace topple
