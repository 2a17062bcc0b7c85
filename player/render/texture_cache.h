#pragma once

#include "player/render/picture_source.h"
#include "player/render/textures.h"

#include <map>
#include <tuple>

namespace topple {

// Where textures live: the graphics card.
class TextureDevice {
public:
    virtual ~TextureDevice() = default;

    virtual TextureId upload(const Bitmap& bitmap) = 0;
    virtual void release(TextureId texture) = 0;
};

// Makes each texture once, and lets go of those that are no longer drawn.
class TextureCache final : public Textures {
public:
    TextureCache(PictureSource& pictures, TextureDevice& device);
    TextureCache(const TextureCache&) = delete;
    TextureCache& operator=(const TextureCache&) = delete;
    ~TextureCache() override;

    Vec2 naturalSize(const std::string& path) override;
    TextureId image(const std::string& path, Vec2 shownSize) override;
    TextTexture text(const TextBlock& block, Vec2 boxSize, const Bounds& visible, double scale) override;

    // Call once the frame is drawn.
    void endFrame();

private:
    struct Entry {
        TextureId texture = 0;
        size_t bytes = 0;
        std::uint64_t lastFrame = 0;
    };
    struct TextEntry : Entry {
        Bounds extent; // Of the whole text.
        Bounds area;   // The part that the texture holds.
    };
    using TextKey = std::tuple<std::string, double, bool, Alignment, Alignment, double, double, double>;

    void fill(Entry& entry, const Bitmap& bitmap);
    void empty(Entry& entry);
    template <class Entries>
    void dropUnusedFor(std::uint64_t frames, Entries& entries);

    PictureSource& pictures_;
    TextureDevice& device_;
    std::map<std::uint64_t, Entry> images_;
    std::map<TextKey, TextEntry> texts_;
    std::vector<TextureId> replaced_; // This frame's batches may still name them.
    size_t bytes_ = 0;
    std::uint64_t frame_ = 0;
};

} // namespace topple
