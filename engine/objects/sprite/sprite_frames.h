#pragma once

#include "engine/objects/sprite/playhead.h"
#include "engine/world/blueprint.h"

namespace topple {

// What the instances of a sprite share.
struct SpriteFrames {
    struct Look {
        std::optional<std::uint32_t> image; // Among `images`.
        Bounds source;
        Vec2 size; // Of its picture, in pixels.
        size_t contour = 0;
    };

    Animations animations;                // Each has a frame.
    std::vector<std::vector<Look>> looks; // For each frame of those. A sprite with no animations has one all the same.
    std::vector<std::string> images;
};

// Also gives the blueprint its contours.
SpriteFrames prepareFrames(Blueprint& blueprint, const Fields& properties);

inline const SpriteFrames& framesOf(const Blueprint& blueprint) {
    return *std::any_cast<SpriteFrames>(&blueprint.kind.prepared);
}

// The columns that say which frame an instance shows. A sprite with no animations leaves them empty.
struct AnimationFields {
    TextField name;
    NumberField frame;
    ListField playback; // The animation's index, and the rest of its Playhead.

    static bool isAnimated(Instance self) { return !framesOf(self.table.blueprint()).animations.empty(); }
    FramePlace placeOf(Instance self) const;
    const SpriteFrames::Look& lookOf(Instance self) const;

    // The rest are for a sprite with animations.
    const Animation& animationOf(Instance self) const;
    Playhead playheadOf(Instance self) const;
    // The instance keeps its scale. True if this is another frame than it showed.
    bool show(Instance self, size_t animation, const Playhead& playhead) const;
    // Goes by the name and the frame, and leaves the size as it is: for a new instance, or a loaded one.
    void takeUp(Instance self) const;
};

} // namespace topple
