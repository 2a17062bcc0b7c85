#pragma once

#include "player/render/atlas.h"

#include <map>

namespace topple {

// Makes each texture once, and lets go of those that are no longer drawn.
class TextureCache final : public Textures {
public:
    TextureCache(PictureSource& pictures, TextureDevice& device);
    TextureCache(const TextureCache&) = delete;
    TextureCache& operator=(const TextureCache&) = delete;
    ~TextureCache() override;

    void takeSnapshotsOf(const DrawList& list) { pictures_.takeSnapshotsOf(list); }
    Vec2 naturalSize(const std::string& path) override;
    ImageTexture image(const std::string& path, Vec2 shownSize, bool isAlone) override;
    TextTexture text(const TextBlock& block, Color color, Vec2 boxSize, const Bounds& visible, double scale) override;

    // Call once the frame is drawn.
    void endFrame();

private:
    struct Entry {
        TextureId texture = 0;
        Vec2 size;
        size_t bytes = 0;
        std::uint64_t lastFrame = 0;
    };
    struct TextEntry : Entry {
        Bounds extent; // Of the whole text.
        Bounds area;   // The part that the texture holds.
    };
    // All that decides the pixels of a text.
    struct TextLook {
        TextBlock block;
        std::uint64_t fontVersion = 0;
        Color color;
        Vec2 boxSize;
        double scale = 1;

        bool operator<(const TextLook& other) const;
    };

    void fill(Entry& entry, const Bitmap& bitmap);
    void empty(Entry& entry);
    template <class Entries>
    void dropUnusedFor(std::uint64_t frames, Entries& entries);

    PictureSource& pictures_;
    TextureDevice& device_;
    Atlas atlas_{device_};
    std::map<std::uint64_t, Entry> images_; // Those that are alone, or too large for the atlas.
    std::map<TextLook, TextEntry> texts_;
    std::vector<TextureId> replaced_; // This frame's batches may still name them.
    size_t bytes_ = 0;
    std::uint64_t frame_ = 0;
};

} // namespace topple
