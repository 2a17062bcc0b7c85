#pragma once

#include "player/runner/packed_picture.h"

#include <deque>

namespace topple {

// The pictures of a recording, for showing a frame at once, while the game is still on its way there.
// Past its limit, it keeps all of the latest, and the older ones evenly, but further and further apart.
class PictureReel {
public:
    static constexpr size_t kUsualLimit = 256'000'000;

    explicit PictureReel(size_t mostBytes = kUsualLimit) : mostBytes_(mostBytes) {}

    // It replaces any picture of that frame.
    void add(std::uint64_t frame, std::shared_ptr<const DrawList> picture);
    void dropAfter(std::uint64_t frame);
    // Of that frame, or else of the nearest one before it, or after. Null while there is none.
    std::shared_ptr<const DrawList> nearest(std::uint64_t frame) const;

    size_t size() const { return stills_.size(); }
    size_t bytes() const { return bytes_; }

private:
    struct Still {
        std::uint64_t frame = 0;
        PackedPicture picture;
        size_t bytes = 0; // Without what it shares with the one before it.
    };

    void recount(size_t index);
    void thinOut();

    size_t mostBytes_;
    size_t bytes_ = 0;
    std::uint64_t spacing_ = 2; // In frames.
    std::deque<Still> stills_;  // In order.
};

} // namespace topple
