#include "player/render/path_mask.h"

namespace topple {
namespace {

void addCorners(Mesh& mesh, const std::array<Vertex, 4>& corners) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.insert(mesh.vertices.end(), corners.begin(), corners.end());
    mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

// A pixel is inside if an odd number of edges lie above it.
void addFlip(Mesh& mesh, Vec2 from, Vec2 to, double bottom) {
    const auto at = [](Vec2 point) {
        return Vertex{.position = floatsOf(point), .halfSize = {1, 1}, .color = {255, 0, 0, 0}};
    };
    addCorners(mesh, {at(from), at(to), at({to.x, bottom}), at({from.x, bottom})});
}

// `radius` is in device pixels.
void addCapsule(Mesh& mesh, Vec2 from, Vec2 to, double radius, std::array<std::uint8_t, 4> color, double scale) {
    const double span = length(to - from);
    const Vec2 along = span > 0 ? (to - from) / span : Vec2{1, 0};
    const Vec2 halfSize{span * scale / 2, radius};
    const Vec2 reach{halfSize.x + radius + 1, radius + 1};
    const auto at = [&](Vec2 side) {
        const Vec2 fromCentre = scaled(side, reach);
        return Vertex{.position = floatsOf((from + to) / 2 + rotated(fromCentre, along) / scale),
                      .fromCentre = floatsOf(fromCentre),
                      .halfSize = floatsOf(halfSize),
                      .color = color,
                      .fill = Fill::Capsule};
    };
    addCorners(mesh, {at({-1, -1}), at({1, -1}), at({1, 1}), at({-1, 1})});
}

template <class Visit>
void forEachAreaEdge(const VisiblePath& path, Visit visit) {
    for (const Polygon& loop : path.area)
        for (size_t index = 0; index < loop.size(); ++index)
            visit(loop[index], loop[(index + 1) % loop.size()]);
}

} // namespace

void addMask(Mesh& mesh, const VisiblePath& path, double scale) {
    const auto nextIndex = [&] { return static_cast<std::uint32_t>(mesh.indices.size()); };
    const std::uint32_t firstFlip = nextIndex();
    // Below all of the area, which is cut a little outside what is in sight.
    const double bottom = path.bounds.max.y + 4 / scale;
    forEachAreaEdge(path, [&](Vec2 from, Vec2 to) { addFlip(mesh, from, to, bottom); });

    const std::uint32_t firstCapsule = nextIndex();
    forEachAreaEdge(path, [&](Vec2 from, Vec2 to) { addCapsule(mesh, from, to, 0, {0, 255, 0, 0}, scale); });
    // A stroke that is thinner than a pixel is fainter instead.
    const double width = path.strokeWidth * scale;
    const auto strength = static_cast<std::uint8_t>(std::lrint(255 * std::min(width, 1.0)));
    for (const Polygon& stroke : path.strokes)
        for (size_t index = 1; index < stroke.size(); ++index)
            addCapsule(mesh, stroke[index - 1], stroke[index], std::max(width, 1.0) / 2, {0, 0, strength, 0}, scale);

    mesh.masks.push_back({mesh.batches.size(),
                          path.bounds,
                          {0, firstFlip, firstCapsule - firstFlip},
                          {0, firstCapsule, nextIndex() - firstCapsule}});
}

} // namespace topple
