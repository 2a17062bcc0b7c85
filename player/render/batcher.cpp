#include "player/render/batcher.h"

#include "player/render/body_lines.h"
#include "player/render/path_mask.h"
#include "player/render/polygon_rim.h"

#include <map>

namespace topple {
namespace {

using Rgba = std::array<std::uint8_t, 4>;

constexpr Color kUntinted{255, 255, 255};

Rgba premultiplied(Color color, float opacity) {
    const float alpha = static_cast<float>(color.alpha) / 255 * std::min(opacity, 1.0F);
    const auto times = [alpha](float channel) { return static_cast<std::uint8_t>(std::lrint(channel * alpha)); };
    return {times(color.red), times(color.green), times(color.blue), times(255)};
}

// All of its rectangles are in an item's local pixels.
struct Quad {
    Bounds part;  // What is drawn.
    Bounds shape; // The box or ellipse whose edge is smoothed.
    Fill fill = Fill::Box;
    Rgba color{};
    TextureId texture = 0;
    Bounds textureArea{{0, 0}, {1, 1}};   // What one copy of the texture covers.
    Bounds textureLimits{{0, 0}, {1, 1}}; // What all its copies cover.
};

class MeshBuilder {
public:
    MeshBuilder(const DrawList& list, Magnification magnification, Textures& textures, Mesh& mesh)
        : list_(list),
          textures_(textures),
          mesh_(mesh),
          sight_{{{}, list.viewport}, magnification.scale},
          screenPixel_(magnification.pixelRatio / magnification.scale) {}

    void build() {
        for (const DrawLayer& layer : list_.layers) {
            for (const DrawItem& item : layer.items) {
                if (item.figure == Figure::Path)
                    addPath(item, layer);
                else if (const auto frame = frameOf(item, layer, list_))
                    addItem(item, *frame);
            }
        }
        for (const OverlayLine& line : overlayOf(list_, sight_, screenPixel_))
            addLine(line);
    }

private:
    void addItem(const DrawItem& item, const ItemFrame& frame) {
        if (item.figure == Figure::Text) {
            addText(item, frame);
            return;
        }
        const auto part = frame.visiblePart(contentOf(item, frame, list_), sight_);
        if (!part)
            return;
        const Rgba color = premultiplied(item.color, item.opacity);
        if (item.figure == Figure::Box)
            addQuad(frame, {*part, *part, Fill::Box, color});
        else if (item.figure == Figure::Ellipse)
            addQuad(frame, {*part, {{}, frame.size}, Fill::Ellipse, color});
        else if (item.figure == Figure::Polygons)
            addPolygon(frame, joinedSet(item.resource), color);
        else
            addImage(item, frame, *part);
    }

    void addImage(const DrawItem& item, const ItemFrame& frame, const Bounds& part) {
        const std::string& path = list_.images[item.resource];
        const bool isTiled = item.figure == Figure::TiledImage;
        const Tiling tiling = isTiled ? tilingOf(item, textures_.naturalSize(path), part) : Tiling{frame.size, {}};
        // Runs of the same sprite are the usual case.
        if (item.resource != lastImage_.resource || tiling.tileSize != lastImage_.size)
            lastImage_ = {item.resource, tiling.tileSize, textures_.image(path, tiling.tileSize * sight_.scale)};
        if (lastImage_.texture != 0)
            addQuad(frame, {.part = part,
                            .shape = part,
                            .fill = Fill::Image,
                            .color = premultiplied(kUntinted, item.opacity),
                            .texture = lastImage_.texture,
                            .textureArea = {tiling.start, tiling.start + tiling.tileSize},
                            .textureLimits = {{}, frame.size}});
    }

    void addText(const DrawItem& item, ItemFrame frame) {
        const auto [texture, area] =
            textures_.text(list_.texts[item.resource], frame.size, frame.localArea(sight_), sight_.scale);
        if (texture == 0)
            return;
        // Upright text is crisp only when the texture's pixels fall on the screen's.
        if (frame.across.y == 0)
            frame.corner = Vec2{std::round(frame.corner.x * sight_.scale), std::round(frame.corner.y * sight_.scale)} /
                           sight_.scale;
        addQuad(frame, {area, area, Fill::Image, premultiplied(item.color, item.opacity), texture, area, area});
    }

    void addPath(const DrawItem& item, const DrawLayer& layer) {
        const auto path = visiblePathOf(item, layer, list_, sight_);
        if (!path)
            return;
        addMask(mesh_, *path, sight_.scale);
        mesh_.batches.push_back({kMaskTexture, static_cast<std::uint32_t>(mesh_.indices.size())});
        const Bounds& area = path->bounds;
        const std::uint32_t first = nextVertex();
        for (const Vec2 corner : {area.min, Vec2{area.max.x, area.min.y}, area.max, Vec2{area.min.x, area.max.y}})
            mesh_.vertices.push_back({.position = floatsOf(corner),
                                      .color = premultiplied(item.color, item.opacity),
                                      .strokeColor = premultiplied(path->strokeColor, item.opacity),
                                      .fill = path->area.empty() ? Fill::MaskedStroke : Fill::MaskedArea});
        addTriangles(kMaskTexture, {first, first + 1, first + 2, first, first + 2, first + 3});
    }

    void addLine(const OverlayLine& line) {
        const double span = length(line.to - line.from);
        if (span == 0)
            return;
        const Vec2 along = (line.to - line.from) / span;
        const Bounds stroke{{0, -line.width / 2}, {span, line.width / 2}};
        addQuad({line.from, along, {-along.y, along.x}}, {stroke, stroke, Fill::Box, premultiplied(line.color, 1)});
    }

    void addQuad(const ItemFrame& frame, const Quad& quad) {
        // Half a pixel more on each side, over which the edge fades out.
        const Vec2 fringe = Vec2{0.5, 0.5} / sight_.scale;
        const Vec2 min = quad.part.min - fringe;
        const Vec2 max = quad.part.max + fringe;
        const Vec2 centre = (quad.shape.min + quad.shape.max) / 2;
        const auto inTexture = [&area = quad.textureArea](Vec2 local) {
            return floatsOf({(local.x - area.min.x) / area.size().x, (local.y - area.min.y) / area.size().y});
        };
        Vertex vertex{.textureMin = inTexture(quad.textureLimits.min),
                      .textureMax = inTexture(quad.textureLimits.max),
                      .halfSize = floatsOf(quad.shape.size() * (sight_.scale / 2)),
                      .color = quad.color,
                      .fill = quad.fill};
        const std::uint32_t first = nextVertex();
        for (const Vec2 local : {min, Vec2{max.x, min.y}, max, Vec2{min.x, max.y}}) {
            vertex.position = floatsOf(frame.at(local));
            vertex.texturePoint = inTexture(local);
            vertex.fromCentre = floatsOf((local - centre) * sight_.scale);
            mesh_.vertices.push_back(vertex);
        }
        addTriangles(quad.texture, {first, first + 1, first + 2, first, first + 2, first + 3});
    }

    // Each corner has a solid vertex half a pixel inside the rim, and then a clear one half a pixel outside.
    void addPolygon(const ItemFrame& frame, const JoinedPolygon& polygon, Rgba color) {
        const std::uint32_t first = nextVertex();
        const auto localOf = [&](std::uint32_t corner) { return scaled(polygon.corners[corner].point, frame.size); };
        const auto inner = [first](std::uint32_t corner) { return first + 2 * corner; };
        for (std::uint32_t index = 0; index < polygon.corners.size(); ++index) {
            const auto [point, previous, next] = polygon.corners[index];
            const Vec2 fringe = outwardAt(localOf(previous), localOf(index), localOf(next)) * (0.5 / sight_.scale);
            mesh_.vertices.push_back(
                {.position = floatsOf(frame.at(localOf(index) - fringe)), .halfSize = {1, 1}, .color = color});
            mesh_.vertices.push_back({.position = floatsOf(frame.at(localOf(index) + fringe)), .halfSize = {1, 1}});
            if (next != index)
                addTriangles(
                    0, {inner(index), inner(index) + 1, inner(next) + 1, inner(index), inner(next) + 1, inner(next)});
        }
        const auto& corners = polygon.triangles;
        for (size_t at = 0; at < corners.size(); at += 3)
            addTriangles(0, {inner(corners[at]), inner(corners[at + 1]), inner(corners[at + 2])});
    }

    void addTriangles(TextureId texture, std::initializer_list<std::uint32_t> indices) {
        const auto clashes = [texture](const Batch& batch) {
            return texture != 0 && batch.texture != 0 && batch.texture != texture;
        };
        if (mesh_.batches.empty() || clashes(mesh_.batches.back()))
            mesh_.batches.push_back({.firstIndex = static_cast<std::uint32_t>(mesh_.indices.size())});
        Batch& batch = mesh_.batches.back();
        if (texture != 0)
            batch.texture = texture;
        batch.indexCount += static_cast<std::uint32_t>(indices.size());
        mesh_.indices.insert(mesh_.indices.end(), indices);
    }

    std::uint32_t nextVertex() const { return static_cast<std::uint32_t>(mesh_.vertices.size()); }

    const JoinedPolygon& joinedSet(std::uint32_t resource) {
        const auto [found, isNew] = joinedSets_.try_emplace(resource);
        if (isNew)
            found->second = joinPieces(list_.polygonSets[resource]);
        return found->second;
    }

    struct ImageUse {
        std::uint32_t resource = 0;
        Vec2 size;
        TextureId texture = 0;
    };

    const DrawList& list_;
    Textures& textures_;
    Mesh& mesh_;
    Sight sight_;
    double screenPixel_;
    ImageUse lastImage_;
    std::map<std::uint32_t, JoinedPolygon> joinedSets_;
};

} // namespace

void buildMesh(const DrawList& list, Magnification magnification, Textures& textures, Mesh& mesh) {
    mesh.vertices.clear();
    mesh.indices.clear();
    mesh.batches.clear();
    mesh.masks.clear();
    if (magnification.scale > 0 && std::isfinite(magnification.scale))
        MeshBuilder(list, magnification, textures, mesh).build();
}

} // namespace topple
