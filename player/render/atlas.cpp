#include "player/render/atlas.h"

namespace topple {

Atlas::Shelf* Atlas::Page::shelfFor(const Bitmap& bitmap) {
    Shelf* best = nullptr;
    for (Shelf& shelf : shelves)
        if (shelf.height >= bitmap.height && shelf.usedWidth + bitmap.width <= side &&
            (best == nullptr || shelf.height < best->height))
            best = &shelf;
    if ((best != nullptr && best->height < 2 * bitmap.height) || usedHeight + bitmap.height > side)
        return best;
    shelves.push_back({usedHeight, bitmap.height});
    usedHeight += bitmap.height;
    return &shelves.back();
}

Atlas::~Atlas() {
    for (const Page& page : pages_)
        device_.release(page.texture);
}

const ImageTexture* Atlas::find(Key key) {
    const auto found = entries_.find(key);
    if (found == entries_.end())
        return nullptr;
    found->second.lastFrame = frame_;
    return &found->second.place;
}

ImageTexture Atlas::add(Key key, const Bitmap& bitmap) {
    for (Page& page : pages_)
        if (Shelf* shelf = page.side == pages_.back().side ? page.shelfFor(bitmap) : nullptr)
            return place(key, bitmap, page, *shelf);
    const int side = pages_.empty() ? kLongestImageSide : std::min(2 * pages_.back().side, TextureDevice::kLongestSide);
    Page& page = pages_.emplace_back(Page{device_.upload({side, side}), side});
    return place(key, bitmap, page, *page.shelfFor(bitmap));
}

// Images lie edge to edge, since the shader keeps half a texel within each.
ImageTexture Atlas::place(Key key, const Bitmap& bitmap, Page& page, Shelf& shelf) {
    const ImageTexture placed{page.texture,
                              {1.0 * bitmap.width, 1.0 * bitmap.height},
                              {1.0 * shelf.usedWidth, 1.0 * shelf.top},
                              Vec2{1, 1} / page.side};
    device_.write(page.texture, shelf.usedWidth, shelf.top, bitmap);
    shelf.usedWidth += bitmap.width;
    page.placedTexels += placed.size.x * placed.size.y;
    entries_[key] = {placed, frame_};
    return placed;
}

void Atlas::endFrame(std::uint64_t idleFrames) {
    std::erase_if(entries_, [&](const auto& each) { return frame_ - each.second.lastFrame >= idleFrames; });
    for (Page& page : pages_) {
        page.liveTexels = 0;
        for (const auto& [key, entry] : entries_)
            page.liveTexels += entry.place.texture == page.texture ? entry.place.size.x * entry.place.size.y : 0;
    }
    const int largest = pages_.empty() ? 0 : pages_.back().side;
    std::erase_if(pages_, [&](const Page& page) {
        const bool isSpent = page.side < largest || page.liveTexels < page.placedTexels / 2;
        if (isSpent) {
            std::erase_if(entries_, [&](const auto& each) { return each.second.place.texture == page.texture; });
            device_.release(page.texture);
        }
        return isSpent;
    });
    ++frame_;
}

size_t Atlas::usedBytes() const {
    double texels = 0;
    for (const Page& page : pages_)
        texels += page.liveTexels;
    return 4 * static_cast<size_t>(texels);
}

size_t Atlas::bytes() const {
    size_t bytes = 0;
    for (const Page& page : pages_)
        bytes += 4 * static_cast<size_t>(page.side) * static_cast<size_t>(page.side);
    return bytes;
}

} // namespace topple
