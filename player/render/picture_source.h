#pragma once

#include "engine/draw_list.h"

namespace topple {

struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels; // Premultiplied RGBA, from the top row down.
};

// Decodes images and sets texts. Each front end brings its own.
class PictureSource {
public:
    virtual ~PictureSource() = default;

    // Makes the list's snapshots known by their names.
    virtual void takeSnapshotsOf(const DrawList& list) = 0;
    virtual Vec2 naturalSize(const std::string& path) = 0;
    // Cheap, and the same for as long as `image` would give the same pixels. `shownSize` is in device pixels.
    virtual std::uint64_t imageVersion(const std::string& path, Vec2 shownSize) = 0;
    virtual Bitmap image(const std::string& path, Vec2 shownSize) = 0;

    // Cheap, and the same for as long as the font at that path is.
    virtual std::uint64_t fontVersion(const std::string& path) = 0;
    // Holds all the ink of a text in a box whose top left corner is (0, 0).
    virtual Bounds textExtent(const TextBlock& block, Vec2 boxSize) = 0;
    // That area of the text, with `scale` pixels to each of the box's.
    virtual Bitmap text(const TextBlock& block, Color color, Vec2 boxSize, const Bounds& area, double scale) = 0;
};

} // namespace topple
