#pragma once

#include "player/desktop/image_store.h"
#include "player/render/picture_source.h"

namespace topple {

// Gives OpenGL the same images and glyphs that QPainter draws.
class QtPictureSource final : public PictureSource {
public:
    explicit QtPictureSource(ImageStore& images) : images_(images) {}

    void takeSnapshotsOf(const DrawList& list) override;
    Vec2 naturalSize(const std::string& path) override;
    std::uint64_t imageVersion(const std::string& path, Vec2 shownSize) override;
    Bitmap image(const std::string& path, Vec2 shownSize) override;
    std::uint64_t fontVersion(const std::string& path) override;
    Bounds textExtent(const TextBlock& block, Vec2 boxSize) override;
    Bitmap text(const TextBlock& block, Color color, Vec2 boxSize, const Bounds& area, double scale) override;

private:
    ImageStore& images_;
};

} // namespace topple
