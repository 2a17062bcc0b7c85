#include "player/render/texture_cache.h"

#include "player/render/item_frame.h"

#include <tuple>

namespace topple {
namespace {

constexpr std::uint64_t kImageIdleFrames = 600;
constexpr std::uint64_t kTextIdleFrames = 8; // A score that counts up leaves a dead texture on every frame.
constexpr size_t kComfortableBytes = size_t{256} << 20U;
constexpr size_t kMostBytes = size_t{1024} << 20U;
constexpr double kLongestTextSide = 4000; // Device pixels.
constexpr double kTextScrollRoom = 256;   // Device pixels.

bool covers(const Bounds& outer, const Bounds& inner) {
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && outer.max.x >= inner.max.x &&
           outer.max.y >= inner.max.y;
}

double longerSideOf(const Bounds& area) {
    return std::max(area.size().x, area.size().y);
}

} // namespace

bool TextureCache::TextLook::operator<(const TextLook& other) const {
    const auto fieldsOf = [](const TextLook& look) {
        const TextBlock& text = look.block;
        return std::tie(text.text, text.fontSize, text.isBold, text.isItalic, text.horizontal, text.vertical, text.wrap,
                        text.lineSpacing, text.shownCharacters, text.isClipped, text.scroll.x, text.scroll.y,
                        look.fontVersion, look.color.red, look.color.green, look.color.blue, look.boxSize.x,
                        look.boxSize.y, look.scale);
    };
    return fieldsOf(*this) < fieldsOf(other);
}

TextureCache::TextureCache(PictureSource& pictures, TextureDevice& device) : pictures_(pictures), device_(device) {}

TextureCache::~TextureCache() {
    dropUnusedFor(0, images_);
    dropUnusedFor(0, texts_);
    endFrame();
}

Vec2 TextureCache::naturalSize(const std::string& path) {
    return pictures_.naturalSize(path);
}

ImageTexture TextureCache::image(const std::string& path, Vec2 shownSize, bool isAlone) {
    const std::uint64_t version = pictures_.imageVersion(path, shownSize);
    if (const ImageTexture* shared = isAlone ? nullptr : atlas_.find(version))
        return *shared;
    auto own = images_.find(version);
    if (own == images_.end()) {
        if (bytes_ + atlas_.bytes() >= kMostBytes)
            return {};
        const Bitmap bitmap = pictures_.image(path, shownSize);
        if (!isAlone && !bitmap.pixels.empty() && std::max(bitmap.width, bitmap.height) <= Atlas::kLongestImageSide)
            return atlas_.add(version, bitmap);
        own = images_.try_emplace(version).first;
        fill(own->second, bitmap);
    }
    Entry& entry = own->second;
    entry.lastFrame = frame_;
    return {entry.texture, entry.size, {}, {1 / entry.size.x, 1 / entry.size.y}};
}

TextTexture TextureCache::text(const TextBlock& block, Color color, Vec2 boxSize, const Bounds& visible, double scale) {
    if (!(block.fontSize > 0) || !std::isfinite(block.lineSpacing) || !isFinite(block.scroll))
        return {};
    const auto [found, isNew] = texts_.try_emplace({block, pictures_.fontVersion(block.font), color, boxSize, scale});
    TextEntry& entry = found->second;
    entry.lastFrame = frame_;
    if (isNew)
        entry.extent = pictures_.textExtent(block, boxSize);
    const Bounds needed = overlapOf(entry.extent, visible);
    if (!hasArea(needed))
        return {};

    if (!covers(entry.area, needed) && bytes_ < kMostBytes) {
        // Of a text that is too large for a texture, only the part around what is in sight.
        const Vec2 room = Vec2{kTextScrollRoom, kTextScrollRoom} / scale;
        const Bounds wanted = longerSideOf(entry.extent) * scale <= kLongestTextSide
                                  ? entry.extent
                                  : overlapOf(entry.extent, {needed.min - room, needed.max + room});
        const double sharpness = std::min(scale, kLongestTextSide / longerSideOf(wanted));
        entry.area = snappedOut(wanted, sharpness);
        empty(entry);
        fill(entry, pictures_.text(block, color, boxSize, entry.area, sharpness));
    }
    return {entry.texture, entry.area};
}

template <class Entries>
void TextureCache::dropUnusedFor(std::uint64_t frames, Entries& entries) {
    for (auto at = entries.begin(); at != entries.end();) {
        if (frame_ - at->second.lastFrame >= frames) {
            empty(at->second);
            at = entries.erase(at);
        } else {
            ++at;
        }
    }
}

void TextureCache::endFrame() {
    const bool isCrowded = bytes_ + atlas_.usedBytes() > kComfortableBytes;
    atlas_.endFrame(isCrowded ? 1 : kImageIdleFrames);
    dropUnusedFor(isCrowded ? 1 : kImageIdleFrames, images_);
    dropUnusedFor(isCrowded ? 1 : kTextIdleFrames, texts_);
    for (const TextureId texture : replaced_)
        device_.release(texture);
    replaced_.clear();
    ++frame_;
}

void TextureCache::fill(Entry& entry, const Bitmap& bitmap) {
    if (bitmap.pixels.empty())
        return;
    entry.texture = device_.upload(bitmap);
    entry.size = {static_cast<double>(bitmap.width), static_cast<double>(bitmap.height)};
    entry.bytes = bitmap.pixels.size();
    bytes_ += entry.bytes;
}

void TextureCache::empty(Entry& entry) {
    if (entry.texture != 0)
        replaced_.push_back(entry.texture);
    bytes_ -= entry.bytes;
    entry.texture = 0;
    entry.bytes = 0;
}

} // namespace topple
