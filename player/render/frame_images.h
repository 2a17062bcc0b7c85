#pragma once

#include "player/render/textures.h"

#include <optional>

namespace topple {

// Remembers what Textures has said of one list's images, so that it is asked once for each, and not for each sprite.
class FrameImages {
public:
    struct Piece {
        ImageTexture stored;
        std::optional<Bounds> texels; // Of the stored image: see texelsOf. Nothing if there is nothing to draw.
        Bounds area;                  // Those texels, and those that may be read, as fractions of the texture.
        Bounds limits;
    };

    FrameImages(const DrawList& list, Textures& textures)
        : list_(list), textures_(textures), images_(list.images.size()) {}

    Vec2 naturalSize(std::uint32_t resource);
    // `shownSize` is that of the whole image, in device pixels. Good until the next call.
    const Piece& piece(std::uint32_t resource, Vec2 shownSize, const Bounds& source);
    ImageTexture repeating(std::uint32_t resource, Vec2 shownSize) {
        return textures_.image(list_.images[resource], shownSize, true);
    }

private:
    struct Version {
        Bounds shownSizes; // Any size between two that it was given for would get it too.
        std::optional<Bounds> source;
        Piece piece;
    };
    struct Image {
        Vec2 naturalSize; // Zero until it is needed.
        std::vector<Version> versions;
    };

    Version& newVersion(std::uint32_t resource, Vec2 shownSize);
    void cut(Version& version, std::uint32_t resource, const Bounds& source);

    const DrawList& list_;
    Textures& textures_;
    std::vector<Image> images_;
};

} // namespace topple
