#include "player/render/batcher.h"

#include "player/render/body_lines.h"
#include "player/render/frame_images.h"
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
          images_(list, textures) {}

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
            writer_.setBlend(item.blend);
            if (addIfPlain(item, layer, *pose))
                continue;
            shade_ = shadeOf(item, layer);
            if (const auto frame = frameOf(item, *pose, list_); frame && shade_.alpha > 0)
                addItem(item, *frame);
        }
        writer_.setBlend(Blend::Normal);
    }

    // False if it must go the long way. All that it calls is compiled into it.
    [[gnu::flatten, gnu::noinline]] bool addIfPlain(const DrawItem& item, const DrawLayer& layer,
                                                    const LayerPose& pose) {
        constexpr double kLargest = 4000; // These two in device pixels.
        constexpr double kSmallest = 0.001;
        const bool isImage = item.figure == Figure::Image;
        if (isImage ? item.resource >= list_.images.size() : item.figure > Figure::Ellipse || item.cornerRadius != 0)
            return false;
        const Placement& placement = item.placement;
        const Vec2 toMiddle = scaled(Vec2{0.5, 0.5} - placement.origin, placement.size) * pose.zoom;
        const Vec2 shown = Vec2{std::abs(placement.size.x), std::abs(placement.size.y)} * (pose.zoom * sight_.scale);
        const Vec2 anchor = pose.toViewport(placement.position);
        const double reach = std::abs(toMiddle.x) + std::abs(toMiddle.y) + ((shown.x + shown.y) / 2 + 2) / sight_.scale;
        if (!sight_.area.touches({anchor - Vec2{reach, reach}, anchor + Vec2{reach, reach}}))
            return true;
        if (!(reach * sight_.scale < kLargest && std::min(shown.x, shown.y) > kSmallest &&
              std::isfinite(placement.angle)))
            return false;
        const Color shade = shadeOf(item, layer);
        if (shade.alpha == 0)
            return true;
        const FrameImages::Piece& piece =
            isImage ? images_.piece(item.resource,
                                    wholeImageSize(item.source, images_.naturalSize(item.resource), shown), item.source)
                    : noPiece_;
        if (isImage && !piece.texels)
            return true;
        const Vec2 turn = placement.angle == 0 ? pose.turn : rotated(unitVector(placement.angle), pose.turn);
        Fill fill = item.figure == Figure::Box ? Fill::Box : Fill::Ellipse;
        if (isImage)
            fill = showsAsPixelArt(list_, piece.texels->size(), shown) ? Fill::PixelArt : Fill::Image;
        writer_.addQuad({anchor + rotated(toMiddle, turn), turn * std::copysign(1.0, placement.size.x),
                         Vec2{-turn.y, turn.x} * std::copysign(1.0, placement.size.y), shown / 2, fill,
                         isImage ? shade : multiplied(item.color, shade), piece.stored.texture, piece.area,
                         piece.limits});
        return true;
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
            const Vec2 size = wholeImageSize(item.source, images_.naturalSize(item.resource), frame.size);
            addImagePiece(frame, images_.piece(item.resource, size * frame.scaleIn(sight_), item.source), part, shade_,
                          Edge::Smooth);
        }
    }

    void addTiles(const DrawItem& item, const ItemFrame& frame, const Bounds& part) {
        const Tiling tiling = tilingOf(item, images_.naturalSize(item.resource), part);
        const Vec2 shownSize = tiling.tileSize * frame.scaleIn(sight_);
        const ImageTexture stored = images_.repeating(item.resource, shownSize);
        if (stored.texture == 0)
            return;
        const bool isPixelArt = showsAsPixelArt(list_, stored.size, shownSize);
        writer_.addQuad(
            frame,
            {part, part, isPixelArt ? Fill::PixelArt : Fill::Image, shade_, isPixelArt ? Edge::Snapped : Edge::Smooth,
             0, TextureMap::over(stored.texture, {tiling.start, tiling.start + tiling.tileSize}, {{}, frame.size})});
    }

    void addPatches(const PatchSet& set, const ItemFrame& frame) {
        std::optional<Vec2> shownSize;
        forEachVisiblePatch(*set.patches, frame, sight_, [&](const VisiblePatch& each) {
            const Color color = multiplied(each.patch.color, shade_);
            if (set.fill == PatchSet::Fill::Ellipse) {
                writer_.addQuad(each.frame, {each.part, {{}, each.frame.size}, Fill::Ellipse, color});
            } else if (set.fill == PatchSet::Fill::Box) {
                writer_.addQuad(each.frame, {each.part, each.part, Fill::Box, color, Edge::Snapped});
            } else {
                if (!shownSize)
                    shownSize = wholeImageSize(*set.patches, images_.naturalSize(set.image)) * frame.scaleIn(sight_);
                addImagePiece(each.frame, images_.piece(set.image, *shownSize, each.patch.source), each.part, color,
                              Edge::Hard);
            }
        });
    }

    // Stretches it over the frame.
    void addImagePiece(const ItemFrame& frame, const FrameImages::Piece& piece, const Bounds& part, Color color,
                       Edge edge) {
        if (!piece.texels)
            return;
        const bool isPixelArt = showsAsPixelArt(list_, piece.texels->size(), frame.size * frame.scaleIn(sight_));
        const Vec2 perPixel{piece.area.size().x / frame.size.x, piece.area.size().y / frame.size.y};
        writer_.addQuad(frame, {part,
                                part,
                                isPixelArt ? Fill::PixelArt : Fill::Image,
                                color,
                                isPixelArt ? Edge::Snapped : edge,
                                0,
                                {piece.stored.texture, piece.area.min, perPixel, piece.limits}});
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
        writer_.addQuad(frame, {area, area, Fill::Image, multiplied(rest, shade_), Edge::Smooth, 0,
                                TextureMap::over(texture, area, area)});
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

    const JoinedPolygon& joinedSet(std::uint32_t resource) {
        const auto [found, isNew] = joinedSets_.try_emplace(resource);
        if (isNew)
            found->second = joinPieces(list_.polygonSets[resource]);
        return found->second;
    }

    const DrawList& list_;
    Textures& textures_;
    MeshWriter writer_;
    Sight sight_;
    double screenPixel_;
    Color shade_; // Of the item that is being added.
    FrameImages images_;
    const FrameImages::Piece noPiece_{.area = {{}, {}}, .limits = {{}, {}}};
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
