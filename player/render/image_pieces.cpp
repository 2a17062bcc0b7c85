#include "player/render/image_pieces.h"

namespace topple {
namespace {

constexpr double kTexelSlack = 1e-6;

Vec2 withoutMirroring(Vec2 size) {
    return {std::abs(size.x), std::abs(size.y)};
}

} // namespace

int storedLengthFor(double natural, double shown, double longest) {
    const double wanted = shown > 0 ? std::clamp(shown, 1.0, longest) : natural;
    const double doublings = std::ceil(std::log2(wanted / natural) - 0.01);
    return static_cast<int>(std::clamp(std::ceil(natural * std::exp2(doublings)), 1.0, longest));
}

Vec2 wholeImageSize(const Bounds& source, Vec2 naturalSize, Vec2 size) {
    if (!hasArea(source))
        return size;
    return scaled(size, {naturalSize.x / source.size().x, naturalSize.y / source.size().y});
}

Vec2 wholeImageSize(const std::vector<Patch>& patches, Vec2 naturalSize) {
    // Tiles and letters are all enlarged alike, and a frame begins with a corner, which is not stretched.
    if (!patches.empty() && hasArea(patches.front().source)) {
        const Vec2 size = withoutMirroring(patches.front().size);
        const Vec2 source = patches.front().source.size();
        return naturalSize * std::min(size.x / source.x, size.y / source.y);
    }
    Vec2 largest;
    for (const Patch& patch : patches)
        largest = {std::max(largest.x, std::abs(patch.size.x)), std::max(largest.y, std::abs(patch.size.y))};
    return largest;
}

std::optional<Bounds> texelsOf(const Bounds& source, Vec2 naturalSize, Vec2 storedSize) {
    if (!hasArea(source))
        return Bounds{{}, storedSize};
    const Bounds within = overlapOf(source, {{}, naturalSize});
    if (!hasArea(within))
        return std::nullopt;
    const Bounds pixels = overlapOf(snappedOut(within, 1), {{}, naturalSize});
    Bounds texels;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double density = storedSize.*axis / naturalSize.*axis;
        double first = std::ceil(pixels.min.*axis * density - kTexelSlack);
        double end = std::floor(pixels.max.*axis * density + kTexelSlack);
        if (end <= first) {
            first = std::min(std::floor((pixels.min.*axis + pixels.max.*axis) / 2 * density), storedSize.*axis - 1);
            end = first + 1;
        }
        const double step = (end - first) / pixels.size().*axis;
        texels.min.*axis = first + (within.min.*axis - pixels.min.*axis) * step;
        texels.max.*axis = end - (pixels.max.*axis - within.max.*axis) * step;
    }
    return hasArea(texels) ? std::optional(texels) : std::nullopt;
}

bool showsAsPixelArt(const DrawList& list, Vec2 texels, Vec2 shownSize) {
    return list.isPixelArt && std::max(shownSize.x / texels.x, shownSize.y / texels.y) >= 1 - kTexelSlack;
}

void forEachVisiblePatch(const std::vector<Patch>& patches, const ItemFrame& frame, const Sight& sight,
                         const std::function<void(const VisiblePatch&)>& visit) {
    const Bounds area = frame.localArea(sight);
    for (const Patch& patch : patches) {
        const Vec2 size = withoutMirroring(patch.size);
        const Vec2 reach = Vec2{1, 1} * ((size.x + size.y) / 2);
        if (!area.touches({patch.centre - reach, patch.centre + reach}) || !isWithinReach(size) ||
            !std::isfinite(patch.angle) || patch.color.alpha == 0)
            continue;
        const Vec2 turn = patch.angle == 0 ? Vec2{1, 0} : unitVector(patch.angle);
        const ItemFrame own{.corner = frame.at(patch.centre - rotated(patch.size / 2, turn)),
                            .across = frame.direction(turn) * (patch.size.x < 0 ? -1 : 1),
                            .down = frame.direction({-turn.y, turn.x}) * (patch.size.y < 0 ? -1 : 1),
                            .size = size,
                            .zoom = frame.zoom};
        if (const auto part = own.visiblePart({{}, size}, sight))
            visit({patch, own, *part});
    }
}

} // namespace topple
