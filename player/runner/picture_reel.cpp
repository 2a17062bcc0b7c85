#include "player/runner/picture_reel.h"

namespace topple {

void PictureReel::add(std::uint64_t frame, std::shared_ptr<const DrawList> picture) {
    auto place = stills_.end();
    if (!stills_.empty() && stills_.back().frame >= frame)
        place = std::partition_point(stills_.begin(), place, [frame](const Still& each) { return each.frame < frame; });
    const auto index = static_cast<size_t>(place - stills_.begin());
    PackedPicture packed(std::move(picture), index > 0 ? &stills_[index - 1].picture : nullptr);
    if (place != stills_.end() && place->frame == frame)
        place->picture = std::move(packed);
    else
        stills_.insert(place, {frame, std::move(packed)});
    recount(index);
    if (index + 1 < stills_.size())
        recount(index + 1);
    if (bytes_ <= mostBytes_)
        return;
    for (thinOut(); bytes_ > mostBytes_ / 4 * 3 && stills_.size() > 1; thinOut())
        spacing_ *= 2;
}

void PictureReel::recount(size_t index) {
    Still& still = stills_[index];
    bytes_ -= still.bytes;
    still.bytes = still.picture.bytesAfter(index > 0 ? &stills_[index - 1].picture : nullptr);
    bytes_ += still.bytes;
}

void PictureReel::thinOut() {
    const size_t older = stills_.size() - stills_.size() / 4;
    std::deque<Still> kept;
    for (size_t index = 0; index < stills_.size(); ++index)
        if (index >= older || index + 1 == stills_.size() ||
            stills_[index].frame / spacing_ != stills_[index + 1].frame / spacing_)
            kept.push_back({stills_[index].frame, std::move(stills_[index].picture)});
    stills_ = std::move(kept);
    bytes_ = 0;
    for (size_t index = 0; index < stills_.size(); ++index)
        recount(index);
}

void PictureReel::dropAfter(std::uint64_t frame) {
    for (; !stills_.empty() && stills_.back().frame > frame; stills_.pop_back())
        bytes_ -= stills_.back().bytes;
}

std::shared_ptr<const DrawList> PictureReel::nearest(std::uint64_t frame) const {
    if (stills_.empty())
        return nullptr;
    const auto after = std::partition_point(stills_.begin(), stills_.end(),
                                            [frame](const Still& each) { return each.frame <= frame; });
    return (after == stills_.begin() ? after : std::prev(after))->picture.unpacked();
}

} // namespace topple
