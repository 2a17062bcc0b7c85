#pragma once

#include "engine/world/blueprint.h"

namespace topple {

// That of the object's "image". Nothing if it has none, or that is missing or damaged.
std::optional<Vec2> sizeOfOwnImage(const Blueprint& blueprint, const Fields& properties);

// Makes the item show the patches, which are placed from its position. An image is the one that the item had.
void drawAsPatches(std::vector<Patch> patches, PatchSet::Fill fill, DrawItem& item, DrawList& list);
// The same for pieces of its image that are placed from the top left corner of its rectangle, and mirror with it.
void drawPatchesInRectangle(std::vector<Patch> patches, DrawItem& item, DrawList& list);

} // namespace topple
