#include "player/render/batcher.h"

#include "player/render/body_lines.h"
#include "player/render/image_pieces.h"
#include "player/render/mesh_writer.h"
#include "player/render/shade.h"

#include <map>
#include <utility>

namespace topple {
namespace {

class MeshBuilder {
public:
    MeshBuilder(const DrawList& list, Magnification magnification, Textures& textures, Mesh& mesh)
        : list_(list),
          textures_(textures),
          writer_(mesh, magnification.scale),
          sight_{{{}, list.viewport}, magnification.scale},
          screenPixel_(magnification.pixelRatio / magnification.scale),
          naturalSizes_(list.images.size()) {}

    void build() {
        for (const DrawLayer& layer : list_.layers)
            addLayer(layer);
        for (const OverlayLine& line : overlayOf(list_, sight_, screenPixel_))
            addLine(line);
    }

private:
    void addLayer(const DrawLayer& layer) {
        if (const Color background = backgroundOf(layer); background.alpha > 0) {
            const Bounds area = snappedOut(sight_.area, sight_.scale);
            writer_.addQuad({}, {area, area, Fill::Box, background, Edge::Hard});
        }
        const auto pose = poseOf(layer, list_);
        if (!pose)
            return;
        for (const DrawItem& item : layer.items) {
            shade_ = shadeOf(item, layer);
            writer_.setBlend(item.blend);
            if (const auto frame = frameOf(item, *pose, list_); frame && shade_.alpha > 0)
                addItem(item, *frame);
        }
        writer_.setBlend(Blend::Normal);
    }

    void addItem(const DrawItem& item, const ItemFrame& frame) {
        if (item.figure == Figure::Text)
            addText(item, frame);
        else if (item.figure == Figure::Path)
            addPath(item, frame);
        else if (item.figure == Figure::Patches)
            addPatches(list_.patchSets[item.resource], frame);
        else if (const auto part = frame.visiblePart(contentOf(item, frame, list_), sight_))
            addVisible(item, frame, *part);
    }

    void addVisible(const DrawItem& item, const ItemFrame& frame, const Bounds& part) {
        const Color color = multiplied(item.color, shade_);
        const Bounds whole{{}, frame.size};
        if (item.figure == Figure::Box) {
            const double radius = cornerRadiusOf(item, frame);
            writer_.addQuad(frame, {part, radius > 0 ? whole : part, Fill::Box, color, Edge::Smooth, radius});
        } else if (item.figure == Figure::Ellipse) {
            writer_.addQuad(frame, {part, whole, Fill::Ellipse, color});
        } else if (item.figure == Figure::Polygons) {
            writer_.addPolygon(frame, joinedSet(item.resource), color);
        } else if (item.figure == Figure::TiledImage) {
            addTiles(item, frame, part);
        } else {
            const Vec2 size = wholeImageSize(item.source, naturalSize(item.resource), frame.size);
            useImage(item.resource, size * frame.scaleIn(sight_));
            addImagePiece(frame, item.source, {part, part, Fill::Image, shade_});
        }
    }

    void addTiles(const DrawItem& item, const ItemFrame& frame, const Bounds& part) {
        const Tiling tiling = tilingOf(item, naturalSize(item.resource), part);
        useImage(item.resource, tiling.tileSize * frame.scaleIn(sight_));
        addImageQuad(frame, {.part = part,
                             .shape = part,
                             .fill = Fill::Image,
                             .color = shade_,
                             .textureArea = {tiling.start, tiling.start + tiling.tileSize},
                             .textureLimits = {{}, frame.size}});
    }

    void addPatches(const PatchSet& set, const ItemFrame& frame) {
        bool hasImage = false;
        forEachVisiblePatch(*set.patches, frame, sight_, [&](const VisiblePatch& each) {
            const Color color = multiplied(each.patch.color, shade_);
            if (set.fill == PatchSet::Fill::Ellipse) {
                writer_.addQuad(each.frame, {each.part, {{}, each.frame.size}, Fill::Ellipse, color});
            } else if (set.fill == PatchSet::Fill::Box) {
                writer_.addQuad(each.frame, {each.part, each.part, Fill::Box, color, Edge::Snapped});
            } else {
                if (!std::exchange(hasImage, true))
                    useImage(set.image, wholeImageSize(*set.patches, naturalSize(set.image)) * frame.scaleIn(sight_));
                addImagePiece(each.frame, each.patch.source, {each.part, each.part, Fill::Image, color, Edge::Hard});
            }
        });
    }

    // Stretches that piece of the image in use over the frame.
    void addImagePiece(const ItemFrame& frame, const Bounds& source, Quad quad) {
        const auto texels = texelsOf(source, naturalSize(image_.resource), image_.stored.size);
        if (!texels)
            return;
        const Vec2 texelSize{frame.size.x / texels->size().x, frame.size.y / texels->size().y};
        const auto localOf = [&](const Bounds& area) {
            return Bounds{scaled(area.min - texels->min, texelSize), scaled(area.max - texels->min, texelSize)};
        };
        quad.textureArea = localOf({{}, image_.stored.size});
        quad.textureLimits = localOf(snappedOut(*texels, 1));
        addImageQuad(frame, quad);
    }

    void addImageQuad(const ItemFrame& frame, Quad quad) {
        if (image_.stored.texture == 0)
            return;
        quad.texture = image_.stored.texture;
        if (showsAsPixelArt(list_, image_.stored.size, quad.textureArea.size() * frame.scaleIn(sight_))) {
            quad.fill = Fill::PixelArt;
            quad.edge = Edge::Snapped;
        }
        writer_.addQuad(frame, quad);
    }

    void addText(const DrawItem& item, ItemFrame frame) {
        const TextBlock& block = list_.texts[item.resource];
        // A text that is set in white can change its color for free.
        const bool isSetInColor = mayHoldEmoji(block.text);
        const Color ink = isSetInColor ? Color{item.color.red, item.color.green, item.color.blue} : kUntinted;
        const Color rest = isSetInColor ? Color{255, 255, 255, item.color.alpha} : item.color;
        const auto [texture, area] =
            textures_.text(block, ink, frame.size, frame.localArea(sight_), frame.scaleIn(sight_));
        if (texture == 0)
            return;
        // Upright text is crisp only when the texture's pixels fall on the screen's.
        if (frame.across.y == 0)
            frame.corner = nearestPixel(frame.corner * sight_.scale) / sight_.scale;
        writer_.addQuad(frame,
                        {area, area, Fill::Image, multiplied(rest, shade_), Edge::Smooth, 0, texture, area, area});
    }

    void addPath(const DrawItem& item, const ItemFrame& frame) {
        if (auto path = visiblePathOf(list_.paths[item.resource], frame, sight_)) {
            path->strokeColor = multiplied(path->strokeColor, shade_);
            writer_.addPath(*path, multiplied(item.color, shade_));
        }
    }

    void addLine(const OverlayLine& line) {
        const double span = length(line.to - line.from);
        if (span == 0)
            return;
        const Vec2 along = (line.to - line.from) / span;
        const Bounds stroke{{0, -line.width / 2}, {span, line.width / 2}};
        writer_.addQuad({line.from, along, {-along.y, along.x}}, {stroke, stroke, Fill::Box, line.color});
    }

    void useImage(std::uint32_t resource, Vec2 shownSize) {
        // Runs of the same sprite are the usual case.
        if (image_.stored.texture == 0 || resource != image_.resource || shownSize != image_.shownSize)
            image_ = {resource, shownSize, textures_.image(list_.images[resource], shownSize)};
    }

    Vec2 naturalSize(std::uint32_t resource) {
        if (naturalSizes_[resource] == Vec2{})
            naturalSizes_[resource] = textures_.naturalSize(list_.images[resource]);
        return naturalSizes_[resource];
    }

    const JoinedPolygon& joinedSet(std::uint32_t resource) {
        const auto [found, isNew] = joinedSets_.try_emplace(resource);
        if (isNew)
            found->second = joinPieces(list_.polygonSets[resource]);
        return found->second;
    }

    struct ImageUse {
        std::uint32_t resource = 0;
        Vec2 shownSize;
        ImageTexture stored;
    };

    const DrawList& list_;
    Textures& textures_;
    MeshWriter writer_;
    Sight sight_;
    double screenPixel_;
    Color shade_; // Of the item that is being added.
    ImageUse image_;
    std::vector<Vec2> naturalSizes_; // Zero until it is needed.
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
