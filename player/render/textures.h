#pragma once

#include "engine/draw_list.h"

namespace topple {

// Zero is none.
using TextureId = unsigned;

struct ImageTexture {
    TextureId texture = 0;
    Vec2 size;   // These two in texels.
    Vec2 corner; // Not zero where the texture holds other images too.
    Vec2 texel;  // As a fraction of the texture.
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
    // A texture to itself is for an image that repeats, or that will soon be gone.
    virtual ImageTexture image(const std::string& path, Vec2 shownSize, bool isAlone) = 0;
    // `visible` is the local rectangle that is in sight.
    virtual TextTexture text(const TextBlock& block, Color color, Vec2 boxSize, const Bounds& visible,
                             double scale) = 0;
};

} // namespace topple
