#pragma once

#include "player/render/picture_source.h"
#include "player/render/textures.h"

namespace topple {

// Where textures live: the graphics card.
class TextureDevice {
public:
    static constexpr int kLongestSide = 4096;

    virtual ~TextureDevice() = default;

    // With no pixels, it is only given its size.
    virtual TextureId upload(const Bitmap& bitmap) = 0;
    virtual void write(TextureId texture, int left, int top, const Bitmap& bitmap) = 0;
    virtual void release(TextureId texture) = 0;
};

} // namespace topple
