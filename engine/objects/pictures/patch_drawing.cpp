#include "engine/objects/pictures/patch_drawing.h"

namespace topple {

std::optional<Vec2> sizeOfOwnImage(const Blueprint& blueprint, const Fields& properties) {
    return blueprint.imageSize(properties["image"].text());
}

void drawAsPatches(std::vector<Patch> patches, PatchSet::Fill fill, DrawItem& item, DrawList& list) {
    list.patchSets.push_back({std::make_shared<const std::vector<Patch>>(std::move(patches)), fill, item.resource});
    item.figure = Figure::Patches;
    item.resource = static_cast<std::uint32_t>(list.patchSets.size() - 1);
}

void drawPatchesInRectangle(std::vector<Patch> patches, DrawItem& item, DrawList& list) {
    const Vec2 size = item.placement.size;
    const Vec2 mirroring{std::copysign(1.0, size.x), std::copysign(1.0, size.y)};
    for (Patch& patch : patches) {
        patch.centre = scaled(patch.centre, mirroring) - scaled(item.placement.origin, size);
        patch.size = scaled(patch.size, mirroring);
    }
    drawAsPatches(std::move(patches), PatchSet::Fill::Image, item, list);
}

} // namespace topple
