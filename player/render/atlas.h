#pragma once

#include "player/render/texture_device.h"

#include <map>

namespace topple {

// Keeps many images in a few large textures, so that sprites of different kinds can be drawn in one call.
class Atlas {
public:
    using Key = std::uint64_t;
    static constexpr int kLongestImageSide = 1024;

    explicit Atlas(TextureDevice& device) : device_(device) {}
    Atlas(const Atlas&) = delete;
    Atlas& operator=(const Atlas&) = delete;
    ~Atlas();

    // Null when it is not there. That counts as a use.
    const ImageTexture* find(Key key);
    ImageTexture add(Key key, const Bitmap& bitmap);
    // Once the frame is drawn. It may forget any image, so that those which are added again lie closer together.
    void endFrame(std::uint64_t idleFrames);
    size_t bytes() const;
    // By the images that it had when the last frame ended.
    size_t usedBytes() const;

private:
    // A row of images of about one height.
    struct Shelf {
        int top = 0;
        int height = 0;
        int usedWidth = 0;
    };
    struct Page {
        TextureId texture = 0;
        int side = 0;
        int usedHeight = 0;
        std::vector<Shelf> shelves;
        double placedTexels = 0;
        double liveTexels = 0;

        // Null when it has no room.
        Shelf* shelfFor(const Bitmap& bitmap);
    };
    struct Entry {
        ImageTexture place;
        std::uint64_t lastFrame = 0;
    };

    ImageTexture place(Key key, const Bitmap& bitmap, Page& page, Shelf& shelf);

    TextureDevice& device_;
    std::vector<Page> pages_;
    std::map<Key, Entry> entries_;
    std::uint64_t frame_ = 0;
};

} // namespace topple
