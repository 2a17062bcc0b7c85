#include "player/render/letterbox.h"

namespace topple {

Letterbox letterboxOf(Vec2 viewport, Vec2 surface) {
    if (!(viewport.x > 0 && viewport.y > 0 && surface.x > 0 && surface.y > 0) || !isFinite(viewport))
        return {.surface = surface};
    const double scale = std::min(surface.x / viewport.x, surface.y / viewport.y);
    const Vec2 size{std::round(viewport.x * scale), std::round(viewport.y * scale)};
    return {surface, {std::floor((surface.x - size.x) / 2), std::floor((surface.y - size.y) / 2)}, size, scale};
}

} // namespace topple
