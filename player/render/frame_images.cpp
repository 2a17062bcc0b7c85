#include "player/render/frame_images.h"

#include "player/render/image_pieces.h"

namespace topple {

Vec2 FrameImages::naturalSize(std::uint32_t resource) {
    if (images_[resource].naturalSize == Vec2{})
        images_[resource].naturalSize = textures_.naturalSize(list_.images[resource]);
    return images_[resource].naturalSize;
}

const FrameImages::Piece& FrameImages::piece(std::uint32_t resource, Vec2 shownSize, const Bounds& source) {
    Version* version = nullptr;
    for (Version& each : images_[resource].versions)
        version = each.shownSizes.touches({shownSize, shownSize}) ? &each : version;
    if (version == nullptr)
        version = &newVersion(resource, shownSize);
    if (version->source != source)
        cut(*version, resource, source);
    return version->piece;
}

[[gnu::noinline]] FrameImages::Version& FrameImages::newVersion(std::uint32_t resource, Vec2 shownSize) {
    const ImageTexture stored =
        textures_.image(list_.images[resource], shownSize, list_.snapshots.contains(list_.images[resource]));
    std::vector<Version>& versions = images_[resource].versions;
    const auto known = std::find_if(versions.begin(), versions.end(), [&](const Version& each) {
        return each.piece.stored.texture == stored.texture && each.piece.stored.corner == stored.corner;
    });
    Version& version = known != versions.end() ? *known : versions.emplace_back(Version{.piece = {stored}});
    // A size of zero stands for the natural one, which is not the smallest.
    if (shownSize.x > 0 && shownSize.y > 0)
        version.shownSizes.include(shownSize);
    return version;
}

[[gnu::noinline]] void FrameImages::cut(Version& version, std::uint32_t resource, const Bounds& source) {
    version.source = source;
    Piece& piece = version.piece;
    piece.texels =
        piece.stored.texture != 0 ? texelsOf(source, naturalSize(resource), piece.stored.size) : std::nullopt;
    const auto inTexture = [&stored = piece.stored](const Bounds& texels) {
        return Bounds{scaled(stored.corner + texels.min, stored.texel),
                      scaled(stored.corner + texels.max, stored.texel)};
    };
    if (piece.texels) {
        piece.area = inTexture(*piece.texels);
        piece.limits = inTexture(snappedOut(*piece.texels, 1));
    }
}

} // namespace topple
