#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace topple {

// sRGB, not premultiplied.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    bool operator==(const Color&) const = default;
};

// "#rgb", "#rrggbb" or "#rrggbbaa".
std::optional<Color> parseColor(std::string_view text);
// "#rrggbb", with alpha only when it is not opaque.
std::string colorText(Color color);

// A color as events hold it: 0xRRGGBB, with 255 - alpha above that.
double colorNumber(Color color);
Color colorFromNumber(double number);

} // namespace topple
