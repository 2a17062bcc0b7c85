#include "player/render/letterbox.h"

namespace topple {

Letterbox letterboxOf(Vec2 viewport, Vec2 surface, Scaling scaling) {
    if (!(viewport.x > 0 && viewport.y > 0 && surface.x > 0 && surface.y > 0) || !isFinite(viewport))
        return {.surface = surface};
    // A graphics card draws no longer a side.
    constexpr double kLongestSide = 16384;
    double scale = std::min(surface.x / viewport.x, surface.y / viewport.y);
    if (scaling == Scaling::WholeNumber && scale > 1)
        scale = std::floor(scale);
    if (scaling == Scaling::Fill)
        scale = std::min(std::max(surface.x / viewport.x, surface.y / viewport.y),
                         kLongestSide / std::max(viewport.x, viewport.y));
    const Vec2 size{std::round(viewport.x * scale), std::round(viewport.y * scale)};
    return {surface, {std::floor((surface.x - size.x) / 2), std::floor((surface.y - size.y) / 2)}, size, scale};
}

} // namespace topple
