#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace topple {

// How a game's viewport is fitted to a window of another shape.
enum class Scaling {
    Letterbox,   // As large as it fits, between bars.
    WholeNumber, // The same, but only at 1, 2, 3... times its size, unless it has to shrink.
    Fill,        // No bars: what reaches past the window is cut off.
};
inline constexpr std::array kScalingIds{"letterbox", "whole-number", "fill"};

inline std::optional<Scaling> scalingNamed(std::string_view id) {
    for (size_t index = 0; index < kScalingIds.size(); ++index)
        if (id == kScalingIds.at(index))
            return static_cast<Scaling>(index);
    return std::nullopt;
}

} // namespace topple
