#include "player/render/mesh_writer.h"

#include "player/render/path_mask.h"
#include "player/render/shade.h"

namespace topple {
namespace {

std::array<std::uint8_t, 4> premultiplied(Color color) {
    const Color result = multiplied(color, {color.alpha, color.alpha, color.alpha});
    return {result.red, result.green, result.blue, result.alpha};
}

std::array<Vec2, 4> cornersOf(const Bounds& area) {
    return {area.min, Vec2{area.max.x, area.min.y}, area.max, Vec2{area.min.x, area.max.y}};
}

} // namespace

void MeshWriter::addQuad(const ItemFrame& frame, const Quad& quad) {
    const double scale = scale_ * frame.zoom;
    const bool isSmooth = quad.edge == Edge::Smooth;
    const bool isSnapped = quad.edge == Edge::Snapped && frame.across.x * frame.across.y == 0;
    // Half a pixel more on each side, over which the edge fades out.
    const Vec2 fringe = isSmooth ? Vec2{0.5, 0.5} / scale : Vec2{};
    const Vec2 centre = (quad.shape.min + quad.shape.max) / 2;
    const auto inTexture = [&area = quad.textureArea](Vec2 local) {
        return floatsOf({(local.x - area.min.x) / area.size().x, (local.y - area.min.y) / area.size().y});
    };
    Vertex vertex{.textureMin = inTexture(quad.textureLimits.min),
                  .textureMax = inTexture(quad.textureLimits.max),
                  .halfSize = floatsOf(isSmooth ? quad.shape.size() * (scale / 2) : Vec2{1, 1}),
                  .cornerRadius = static_cast<float>(quad.cornerRadius * scale),
                  .color = premultiplied(quad.color),
                  .fill = quad.fill};
    const std::uint32_t first = nextVertex();
    for (const Vec2 local : cornersOf({quad.part.min - fringe, quad.part.max + fringe})) {
        vertex.position = floatsOf(isSnapped ? nearestPixel(frame.at(local) * scale_) / scale_ : frame.at(local));
        vertex.texturePoint = inTexture(local);
        if (isSmooth)
            vertex.fromCentre = floatsOf((local - centre) * scale);
        mesh_.vertices.push_back(vertex);
    }
    addTriangles(quad.texture, {first, first + 1, first + 2, first, first + 2, first + 3});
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
    const auto clashes = [&](const MeshBatch& batch) {
        return batch.blend != blend_ || (texture != 0 && batch.texture != 0 && batch.texture != texture);
    };
    if (mesh_.batches.empty() || clashes(mesh_.batches.back()))
        startBatch();
    MeshBatch& batch = mesh_.batches.back();
    if (texture != 0)
        batch.texture = texture;
    batch.indexCount += static_cast<std::uint32_t>(indices.size());
    mesh_.indices.insert(mesh_.indices.end(), indices);
}

void MeshWriter::startBatch() {
    mesh_.batches.push_back({.firstIndex = static_cast<std::uint32_t>(mesh_.indices.size()), .blend = blend_});
}

} // namespace topple
