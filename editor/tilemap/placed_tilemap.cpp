#include "editor/tilemap/placed_tilemap.h"

#include "base/image_size.h"
#include "editor/layout/grid.h"
#include "model/properties.h"

namespace topple {

std::optional<PlacedTilemap> tilemapOf(const Workspace& workspace, const PlacedInstance& instance) {
    const ObjectType* object = findNamed(workspace.project().objects, instance.object);
    if (object == nullptr || !sameName(object->kind, kTilemapKind))
        return std::nullopt;
    Fields values;
    for (const PropertyDescriptor& property : workspace.catalogue().find(KindRole::Object, kTilemapKind)->properties)
        values.append(property.id, propertyValue(property, object->properties, instance.properties));
    const Shared<std::string>* image = findFile(*workspace.project().files, values["image"].text());
    const Tileset tileset(values, image != nullptr ? imageSizeOf(**image) : std::nullopt);
    const Placement placement{instance.position, instance.size.value_or(object->size), values["origin"].pair(),
                              instance.angle};
    return PlacedTilemap{
        instance.id, object->id, tileset, {placement, tileset.tileSize()}, tileGridOf(values["tiles"])};
}

void TileDraft::fill(const TileRange& range, Tile tile) {
    if (!tile.isEmpty())
        growToHold(range);
    const TileRange cells = range.within(area_);
    if (cells.isEmpty())
        return;
    grid_.fill({cells.left - area_.left, cells.top - area_.top, cells.right - area_.left, cells.bottom - area_.top},
               tile);
    hasChanged_ = true;
}

void TileDraft::flood(TileCell start, Tile tile) {
    const TileRange changed =
        grid_.flood({start.column - area_.left, start.row - area_.top}, tile, {0, 0, area_.columns(), area_.rows()});
    hasChanged_ = hasChanged_ || !changed.isEmpty();
}

void TileDraft::storeIn(PlacedInstance& instance) const {
    if (!hasChanged_)
        return;
    if (grid_.weight() > 0 || instance.properties.find("tiles") != nullptr)
        instance.properties.set("tiles", grid_.data());
    if (area_ == placed_.layout.cells)
        return;
    const Vec2 size = scaled(cornerOf({area_.columns(), area_.rows()}), placed_.layout.step);
    const Placement& old = placed_.placement;
    instance.position =
        tidy(placed_.toLayout(cornerOf({area_.left, area_.top})) + rotated(scaled(old.origin, size), old.angle));
    instance.size = size;
}

void TileDraft::growToHold(const TileRange& range) {
    if (area_.joined(range) == area_)
        return;
    // Tiles beyond its right and bottom edges count too, or growing the other way could push them out.
    const TileRange extent = grid_.extent();
    const int farRight = std::max(area_.right, area_.left + extent.right);
    const int farBottom = std::max(area_.bottom, area_.top + extent.bottom);
    const TileRange reach = range.within({farRight - kMaxTilesAcross, farBottom - kMaxTilesAcross,
                                          area_.left + kMaxTilesAcross, area_.top + kMaxTilesAcross});
    if (reach.isEmpty())
        return;
    TileRange grown{std::min(area_.left, reach.left), std::min(area_.top, reach.top),
                    std::max(area_.right, reach.right), std::max(area_.bottom, reach.bottom)};
    grown.right = std::min(grown.right, grown.left + kMaxTilesAcross);
    grown.bottom = std::min(grown.bottom, grown.top + kMaxTilesAcross);
    if (grown.left != area_.left || grown.top != area_.top)
        grid_ = grid_.part({grown.left - area_.left, grown.top - area_.top, kMaxTilesAcross, kMaxTilesAcross});
    area_ = grown;
}

} // namespace topple
