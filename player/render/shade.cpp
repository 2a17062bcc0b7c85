#include "player/render/shade.h"

#include "base/text.h"

namespace topple {
namespace {

Color fadedTo(Color color, float opacity) {
    const float share = opacity > 0 ? std::min(opacity, 1.0F) : 0;
    color.alpha = static_cast<std::uint8_t>(std::lrint(static_cast<float>(color.alpha) * share));
    return color;
}

} // namespace

Color multiplied(Color a, Color b) {
    const auto times = [](int one, int other) { return static_cast<std::uint8_t>((one * other + 127) / 255); };
    return {times(a.red, b.red), times(a.green, b.green), times(a.blue, b.blue), times(a.alpha, b.alpha)};
}

Color shadeOf(const DrawItem& item, const DrawLayer& layer) {
    return item.opacity == 1 && layer.opacity == 1 ? item.tint
                                                   : fadedTo(fadedTo(item.tint, item.opacity), layer.opacity);
}

Color backgroundOf(const DrawLayer& layer) {
    return fadedTo(layer.background, layer.opacity);
}

bool mayHoldEmoji(std::string_view text) {
    for (size_t at = 0; at < text.size();) {
        const char32_t character = nextCharacter(text, at);
        // Symbols, the selector that asks for color, and pictographs.
        if ((character >= 0x2100 && character < 0x2C00) || character == 0xFE0F ||
            (character >= 0x1F000 && character < 0x20000))
            return true;
    }
    return false;
}

} // namespace topple
