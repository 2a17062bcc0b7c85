#pragma once

#include "model/project.h"
#include "player/render/gl_renderer.h"

namespace topple {

// Gives OpenGL the images and glyphs that the browser draws.
class WebPictures final : public PictureSource {
public:
    explicit WebPictures(Shared<ProjectFiles> files) : files_(std::move(files)) {}

    // Before the list is drawn, because they are drawn on the same canvas.
    void drawSnapshotsOf(const DrawList& list, GlRenderer& renderer);
    Vec2 sizeOfText(const TextBlock& block, double width) const;

    void takeSnapshotsOf(const DrawList& /*list*/) override {}
    Vec2 naturalSize(const std::string& path) override { return imageAt(path).size; }
    std::uint64_t imageVersion(const std::string& path, Vec2 shownSize) override;
    Bitmap image(const std::string& path, Vec2 shownSize) override;
    std::uint64_t fontVersion(const std::string& path) override;
    Bounds textExtent(const TextBlock& block, Vec2 boxSize) override;
    Bitmap text(const TextBlock& block, Color color, Vec2 boxSize, const Bounds& area, double scale) override;

private:
    struct PageImage {
        std::string name; // As the page knows it.
        Vec2 size;
        bool isDrawing = false;
        std::uint64_t serial = 0;

        // With no pixels yet.
        Bitmap bitmapFor(Vec2 shownSize) const;
    };

    const PageImage& imageAt(const std::string& path);
    std::string pathInPack(const std::string& path) const;
    std::string blockText(const TextBlock& block, Vec2 boxSize, Color color = {}) const;

    Shared<ProjectFiles> files_;
    std::map<std::string, PageImage> images_;
    std::map<std::string, std::shared_ptr<const DrawList>> snapshots_;
    std::uint64_t lastSerial_ = 0;
};

} // namespace topple
