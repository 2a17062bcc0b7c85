#pragma once

#include "engine/draw_list.h"

namespace topple {

// A picture, kept as what sets it apart from an earlier one. Fresh memory is most of what recording a frame costs.
class PackedPicture {
public:
    // `before` may be null.
    PackedPicture(std::shared_ptr<const DrawList> picture, const PackedPicture* before);

    std::shared_ptr<const DrawList> unpacked() const;
    // Without what it shares with that one.
    size_t bytesAfter(const PackedPicture* before) const;

private:
    // An item that has only moved. Items are numbered through all layers.
    struct Move {
        size_t item = 0;
        Vec2 position;
        Degrees angle = 0;
    };

    bool packAfter(const PackedPicture& before, const DrawList& picture);

    std::shared_ptr<const DrawList> base_;
    size_t age_ = 0;            // How many pictures after its base it came. At 0 it is that.
    std::vector<Vec2> scrolls_; // Empty where they are the base's.
    std::vector<Move> moves_;
    std::vector<std::pair<size_t, DrawItem>> changes_;
    std::shared_ptr<const std::vector<TextBlock>> texts_; // Likewise null.
    std::vector<DrawnPath> paths_;
    std::vector<PatchSet> patchSets_;
};

} // namespace topple
