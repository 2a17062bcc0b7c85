#include "player/render/mesh_writer.h"

#include "player/render/path_mask.h"
#include "player/render/shade.h"

namespace topple {
namespace {

constexpr double kFringe = 0.5; // Device pixels more on each side, over which a smooth edge fades out.

std::array<std::uint8_t, 4> premultiplied(Color color) {
    const Color result = color.alpha == 255 ? color : multiplied(color, {color.alpha, color.alpha, color.alpha});
    return {result.red, result.green, result.blue, result.alpha};
}

// The first of the new ones.
template <class T>
T* grown(Buffer<T>& buffer, size_t count) {
    buffer.resize(buffer.size() + count);
    return buffer.data() + buffer.size() - count;
}

std::array<Vec2, 4> cornersOf(const Bounds& area) {
    return {area.min, Vec2{area.max.x, area.min.y}, area.max, Vec2{area.min.x, area.max.y}};
}

} // namespace

TextureMap TextureMap::over(TextureId texture, const Bounds& area, const Bounds& shown) {
    const Vec2 perPixel{1 / area.size().x, 1 / area.size().y};
    TextureMap map{texture, scaled(area.min, perPixel) * -1, perPixel};
    map.limits = {map.at(shown.min), map.at(shown.max)};
    return map;
}

void MeshWriter::addQuad(const ItemFrame& frame, const Quad& quad) {
    const double scale = scale_ * frame.zoom;
    const bool isSmooth = quad.edge == Edge::Smooth;
    const bool isSnapped = quad.edge == Edge::Snapped && frame.across.x * frame.across.y == 0;
    const Vec2 fringe = Vec2{1, 1} * (isSmooth ? kFringe / scale : 0);
    const Bounds part{quad.part.min - fringe, quad.part.max + fringe};
    const Vec2 centre = (quad.shape.min + quad.shape.max) / 2;
    const double edgeScale = isSmooth ? scale : 0;
    const auto textureMin = floatsOf(quad.map.limits.min);
    const auto textureMax = floatsOf(quad.map.limits.max);
    const auto halfSize = floatsOf(isSmooth ? quad.shape.size() * (scale / 2) : Vec2{1, 1});
    const auto cornerRadius = static_cast<float>(quad.cornerRadius * scale);
    const auto color = premultiplied(quad.color);

    Vertex* vertex = newQuad(quad.map.texture);
    const auto addCorner = [&, map = quad.map, fill = quad.fill](Vec2 local) {
        const Vec2 position = frame.at(local);
        *vertex++ = {floatsOf(isSnapped ? nearestPixel(position * scale_) / scale_ : position),
                     floatsOf(map.at(local)),
                     textureMin,
                     textureMax,
                     floatsOf((local - centre) * edgeScale),
                     halfSize,
                     cornerRadius,
                     color,
                     {},
                     fill};
    };
    addCorner(part.min);
    addCorner({part.max.x, part.min.y});
    addCorner(part.max);
    addCorner({part.min.x, part.max.y});
}

void MeshWriter::addQuad(const PlainQuad& quad) {
    const bool isSmooth = quad.fill != Fill::PixelArt;
    const Vec2 reach = quad.halfSize + Vec2{1, 1} * (isSmooth ? kFringe : 0);
    const Vec2 across = quad.across * (reach.x / scale_);
    const Vec2 down = quad.down * (reach.y / scale_);
    const Vec2 textureCentre = (quad.area.min + quad.area.max) / 2;
    const Vec2 textureReach = scaled(quad.area.size() / 2, {reach.x / quad.halfSize.x, reach.y / quad.halfSize.y});
    std::array corners{quad.centre - across - down, quad.centre + across - down, quad.centre + across + down,
                       quad.centre - across + down};
    if (!isSmooth && quad.across.x * quad.across.y == 0) {
        const Vec2 first = corners[0] = nearestPixel(corners[0] * scale_) / scale_;
        const Vec2 last = corners[2] = nearestPixel(corners[2] * scale_) / scale_;
        corners[quad.across.y == 0 ? 1 : 3] = {last.x, first.y};
        corners[quad.across.y == 0 ? 3 : 1] = {first.x, last.y};
    }
    const auto from = floatsOf(textureCentre - textureReach);
    const auto to = floatsOf(textureCentre + textureReach);
    const auto edge = floatsOf(isSmooth ? reach : Vec2{});
    const auto least = floatsOf(quad.limits.min);
    const auto most = floatsOf(quad.limits.max);
    const auto half = floatsOf(isSmooth ? quad.halfSize : Vec2{1, 1});
    const auto color = premultiplied(quad.color);
    const Fill fill = quad.fill;
    Vertex* vertex = newQuad(quad.texture);
    vertex[0] = {floatsOf(corners[0]), from, least, most, {-edge[0], -edge[1]}, half, 0, color, {}, fill};
    vertex[1] = {floatsOf(corners[1]), {to[0], from[1]}, least, most, {edge[0], -edge[1]}, half, 0, color, {}, fill};
    vertex[2] = {floatsOf(corners[2]), to, least, most, edge, half, 0, color, {}, fill};
    vertex[3] = {floatsOf(corners[3]), {from[0], to[1]}, least, most, {-edge[0], edge[1]}, half, 0, color, {}, fill};
}

Vertex* MeshWriter::newQuad(TextureId texture) {
    constexpr std::array kCorners{0U, 1U, 2U, 0U, 2U, 3U};
    const std::uint32_t first = nextVertex();
    countIndices(texture, kCorners.size());
    std::transform(kCorners.begin(), kCorners.end(), grown(mesh_.indices, kCorners.size()),
                   [first](unsigned corner) { return first + corner; });
    return grown(mesh_.vertices, 4);
}

// Each corner has a solid vertex half a pixel inside the rim, and then a clear one half a pixel outside.
void MeshWriter::addPolygon(const ItemFrame& frame, const JoinedPolygon& polygon, Color color) {
    const std::uint32_t first = nextVertex();
    const double halfPixel = 0.5 / (scale_ * frame.zoom);
    const auto localOf = [&](std::uint32_t corner) { return scaled(polygon.corners[corner].point, frame.size); };
    const auto inner = [first](std::uint32_t corner) { return first + 2 * corner; };
    for (std::uint32_t index = 0; index < polygon.corners.size(); ++index) {
        const auto [point, previous, next] = polygon.corners[index];
        const Vec2 fringe = outwardAt(localOf(previous), localOf(index), localOf(next)) * halfPixel;
        mesh_.vertices.push_back({.position = floatsOf(frame.at(localOf(index) - fringe)),
                                  .halfSize = {1, 1},
                                  .color = premultiplied(color)});
        mesh_.vertices.push_back({.position = floatsOf(frame.at(localOf(index) + fringe)), .halfSize = {1, 1}});
        if (next != index)
            addTriangles(0,
                         {inner(index), inner(index) + 1, inner(next) + 1, inner(index), inner(next) + 1, inner(next)});
    }
    const auto& corners = polygon.triangles;
    for (size_t at = 0; at < corners.size(); at += 3)
        addTriangles(0, {inner(corners[at]), inner(corners[at + 1]), inner(corners[at + 2])});
}

void MeshWriter::addPath(const VisiblePath& path, Color areaColor) {
    addMask(mesh_, path, scale_);
    startBatch();
    const std::uint32_t first = nextVertex();
    for (const Vec2 corner : cornersOf(path.bounds))
        mesh_.vertices.push_back({.position = floatsOf(corner),
                                  .color = premultiplied(areaColor),
                                  .strokeColor = premultiplied(path.strokeColor),
                                  .fill = path.area.empty() ? Fill::MaskedStroke : Fill::MaskedArea});
    addTriangles(kMaskTexture, {first, first + 1, first + 2, first, first + 2, first + 3});
}

void MeshWriter::addTriangles(TextureId texture, std::initializer_list<std::uint32_t> indices) {
    countIndices(texture, indices.size());
    mesh_.indices.insert(mesh_.indices.end(), indices);
}

// Before they are added.
void MeshWriter::countIndices(TextureId texture, size_t count) {
    const auto clashes = [&](const MeshBatch& batch) {
        return batch.blend != blend_ || (texture != 0 && batch.texture != 0 && batch.texture != texture);
    };
    if (mesh_.batches.empty() || clashes(mesh_.batches.back()))
        startBatch();
    MeshBatch& batch = mesh_.batches.back();
    if (texture != 0)
        batch.texture = texture;
    batch.indexCount += static_cast<std::uint32_t>(count);
}

void MeshWriter::startBatch() {
    mesh_.batches.push_back({.firstIndex = static_cast<std::uint32_t>(mesh_.indices.size()), .blend = blend_});
}

} // namespace topple
