#include "engine/catalogue_parts.h"
#include "engine/objects/colored.h"
#include "engine/objects/kinds.h"
#include "engine/objects/tilemap/tilemap.h"

namespace topple {
namespace {

void declareTilemapProperties(KindBuilder& kind) {
    constexpr double kLargestTile = 4096;
    const auto pixels = [&](const char* id, Phrase label, Phrase help, double fallback, double minimum) {
        kind.property({.id = id,
                       .label = label,
                       .help = help,
                       .kind = PropertyKind::Pair,
                       .fallback = Vec2{fallback, fallback},
                       .minimum = minimum,
                       .maximum = kLargestTile,
                       .perInstance = false});
    };
    kind.property(
        {.id = "image",
         .label = TR("Tilemap", "Tileset"),
         .help = TR("Tilemap", "A picture with all the tiles side by side. Without one, tiles are colored blocks."),
         .kind = PropertyKind::Image,
         .fallback = "",
         .perInstance = false});
    pixels("tileSize", TR("Tilemap", "Tile size"), TR("Tilemap", "The width and height of one tile, in pixels."), 32,
           1);
    pixels("margin", TR("Tilemap", "Margin"),
           TR("Tilemap", "The pixels left of and above the first tile in the tileset."), 0, 0);
    pixels("spacing", TR("Tilemap", "Spacing"),
           TR("Tilemap", "The pixels between one tile and the next in the tileset."), 0, 0);
    kind.property(
        {.id = "tileShapes",
         .label = TR("Tilemap", "Tile collisions"),
         .help = TR(
             "Tilemap",
             "Which part of each tile is solid: all of it, unless you choose a slope, a half or nothing while painting."),
         .kind = PropertyKind::TileShapes,
         .fallback = Data::List(),
         .perInstance = false,
         .normalize = normalizedTileShapes});
    kind.property(
        {.id = "tiles",
         .label = TR("Tilemap", "Tiles"),
         .help = TR("Tilemap",
                    "Up to 2000 by 2000. Double-click the map in the layout to paint them. Those outside its rectangle "
                    "are kept, but neither shown nor solid."),
         .kind = PropertyKind::Tiles,
         .fallback = Data::List(),
         .normalize = normalizedTiles});
}

KindDescriptor tilemapKind() {
    KindBuilder kind(
        {.id = kTilemapKind,
         .name = TR("Tilemap", "Tilemap"),
         .help = TR("Tilemap",
                    "A level that you paint from small tiles. Add Solid or Physics to make them floors and walls."),
         .icon = "grid-3x3-gap-fill",
         .category = category::kGround,
         .suggestedSize = {320, 192}});
    declareTilemapProperties(kind);
    const TilemapFields fields{kind.stateField<TilemapState>("tiles"), kind.numberField("revision")};
    declareTilemapInstructions(kind, fields);
    declareCommon(kind);
    KindCode& code = kind.code();
    code.prepare = [](Blueprint& blueprint, const Fields& properties) {
        blueprint.contours.front().outline.form = Outline::Form::Own;
        return std::any(Tileset(properties, blueprint.imageSize(properties["image"].text())));
    };
    code.ownShape = [fields](Instance self) { return Tilemap(self, fields).shape(); };
    code.shapeRevision = [fields](Instance self) { return self.as(self.table.blueprint().kind)[fields.revision]; };
    code.look = [](const Blueprint& blueprint, DrawList& list) {
        DrawItem item = imageLook(blueprint, Figure::Patches, list).value_or(DrawItem{Figure::Patches});
        item.color = {255, 255, 255};
        return item;
    };
    code.draw = [fields](Instance self, DrawItem& item, DrawList& list, World& world) {
        Tilemap(self, fields).draw(item, list, world.view());
    };
    KindDescriptor tilemap = kind.finish();
    // The first cell then stays where it is when the map is resized.
    for (PropertyDescriptor& property : tilemap.properties)
        if (property.id == "origin")
            property.fallback = Vec2();
    return tilemap;
}

} // namespace

std::vector<KindDescriptor> tilemapKinds() {
    return {tilemapKind()};
}

} // namespace topple
