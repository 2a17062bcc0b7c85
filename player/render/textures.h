#pragma once

#include "engine/draw_list.h"

namespace topple {

// Zero is none.
using TextureId = unsigned;

struct ImageTexture {
    TextureId texture = 0;
    Vec2 size; // In texels.
};

struct TextTexture {
    TextureId texture = 0;
    Bounds area; // Where it goes, in the item's local pixels.
};

// What the batcher needs to know of images and texts. Sizes that are "shown" are in device pixels.
class Textures {
public:
    virtual ~Textures() = default;

    virtual Vec2 naturalSize(const std::string& path) = 0;
    virtual ImageTexture image(const std::string& path, Vec2 shownSize) = 0;
    // `visible` is the local rectangle that is in sight.
    virtual TextTexture text(const TextBlock& block, Color color, Vec2 boxSize, const Bounds& visible,
                             double scale) = 0;
};

} // namespace topple
