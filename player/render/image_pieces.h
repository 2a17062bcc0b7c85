#pragma once

#include "player/render/item_frame.h"

#include <functional>

// An image is stored at about the size that it is shown at. Its stored pixels are called texels.
namespace topple {

// The natural length, halved or doubled until it just covers the shown one. So an image that grows or shrinks on every
// frame needs few versions, and none is drawn at under half its size, where it would shimmer.
int storedLengthFor(double natural, double shown, double longest);

// How large the whole image would be, where its `source` is shown at `size`.
Vec2 wholeImageSize(const Bounds& source, Vec2 naturalSize, Vec2 size);
// The same for a set of patches, which all share one stored image.
Vec2 wholeImageSize(const std::vector<Patch>& patches, Vec2 naturalSize);

// Where `source` lies in the stored image, without the texels that hold some of its neighbours. Nothing if it misses
// the image.
std::optional<Bounds> texelsOf(const Bounds& source, Vec2 naturalSize, Vec2 storedSize);

// Whether so many texels, over so many device pixels, are drawn as squares with hard edges.
bool showsAsPixelArt(const DrawList& list, Vec2 texels, Vec2 shownSize);

struct VisiblePatch {
    const Patch& patch;
    ItemFrame frame;
    Bounds part; // As ItemFrame::visiblePart gives it.
};
// From back to front. `frame` is that of their item.
void forEachVisiblePatch(const std::vector<Patch>& patches, const ItemFrame& frame, const Sight& sight,
                         const std::function<void(const VisiblePatch&)>& visit);

} // namespace topple
