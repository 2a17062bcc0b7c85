#include "engine/events/declare.h"
#include "engine/objects/colored.h"
#include "engine/objects/kinds.h"
#include "engine/objects/pictures/patch_drawing.h"
#include "engine/objects/pictures/picture_kinds.h"

namespace topple {
namespace {

struct PatternFields {
    NumberField offsetX;
    NumberField offsetY;
    NumberField scaleX;
    NumberField scaleY;
};

PatternFields declarePattern(KindBuilder& kind) {
    kind.category(TR("TiledBackground", "Pattern"));
    return {
        kind.setting({.id = "imageOffsetX",
                      .label = TR("TiledBackground", "Image offset X"),
                      .help = TR("TiledBackground",
                                 "Slides the pattern to the right, in pixels, while the object stays where it is."),
                      .fallback = 0},
                     {TR("TiledBackground", "Set image offset X"),
                      TR("TiledBackground", "Set image offset X to {value}"), "ImageOffsetX"}),
        kind.setting(
            {.id = "imageOffsetY",
             .label = TR("TiledBackground", "Image offset Y"),
             .help = TR("TiledBackground", "Slides the pattern down, in pixels, while the object stays where it is."),
             .fallback = 0},
            {TR("TiledBackground", "Set image offset Y"), TR("TiledBackground", "Set image offset Y to {value}"),
             "ImageOffsetY"}),
        kind.setting({.id = "imageScaleX",
                      .label = TR("TiledBackground", "Image scale X"),
                      .help = TR("TiledBackground", "Stretches the pattern: 2 makes each repeat twice as wide."),
                      .fallback = 1,
                      .minimum = 0.01,
                      .maximum = 1000,
                      .step = 0.1},
                     {TR("TiledBackground", "Set image scale X"), TR("TiledBackground", "Set image scale X to {value}"),
                      "ImageScaleX"}),
        kind.setting({.id = "imageScaleY",
                      .label = TR("TiledBackground", "Image scale Y"),
                      .help = TR("TiledBackground", "Stretches the pattern: 2 makes each repeat twice as tall."),
                      .fallback = 1,
                      .minimum = 0.01,
                      .maximum = 1000,
                      .step = 0.1},
                     {TR("TiledBackground", "Set image scale Y"), TR("TiledBackground", "Set image scale Y to {value}"),
                      "ImageScaleY"}),
    };
}

std::any unscaledTileSize(Blueprint& blueprint, const Fields& properties) {
    const Vec2 chosen = properties["tileSize"].pair();
    const Vec2 natural = sizeOfOwnImage(blueprint, properties).value_or(Vec2{});
    return Vec2{chosen.x > 0 ? chosen.x : natural.x, chosen.y > 0 ? chosen.y : natural.y};
}

} // namespace

KindDescriptor tiledBackgroundKind() {
    KindBuilder kind({.id = "TiledBackground",
                      .name = TR("TiledBackground", "Tiled Background"),
                      .help = TR("TiledBackground", "A picture that repeats to fill any size: ground, walls, sky."),
                      .icon = "grid-3x3",
                      .category = category::kPictures,
                      .suggestedSize = {256, 128}});
    declareImage(kind);
    const NumberField color =
        declareColor(kind, "#8fa3bf", TR("Objects", "The color that it has when it has no image."));
    kind.property({.id = "tileSize",
                   .label = TR("TiledBackground", "Tile size"),
                   .help = TR("TiledBackground", "The size of one repeat, in pixels. 0 uses the image's own size."),
                   .kind = PropertyKind::Pair,
                   .fallback = Vec2{},
                   .minimum = 0,
                   .perInstance = false});
    const PatternFields pattern = declarePattern(kind);
    const auto tileSizeOf = [pattern](Instance self) {
        return scaled(std::any_cast<Vec2>(self.component().prepared), {self[pattern.scaleX], self[pattern.scaleY]});
    };
    kind.expression("TileWidth", TR("TiledBackground", "The width of one repeat as it is shown, in pixels."),
                    [tileSizeOf](Instance self) { return tileSizeOf(self).x; });
    kind.expression("TileHeight", TR("TiledBackground", "The height of one repeat as it is shown, in pixels."),
                    [tileSizeOf](Instance self) { return tileSizeOf(self).y; });
    declareCommon(kind);
    kind.code().prepare = unscaledTileSize;
    kind.code().look = [](const Blueprint& blueprint, DrawList& list) {
        return imageLook(blueprint, Figure::TiledImage, list).value_or(DrawItem{});
    };
    kind.code().draw = [color, pattern, tileSizeOf](Instance self, DrawItem& item, DrawList& /*list*/,
                                                    World& /*world*/) {
        item.color = colorFromNumber(self[color]);
        item.tileSize = tileSizeOf(self);
        item.tileOffset = {self[pattern.offsetX], self[pattern.offsetY]};
    };
    return kind.finish();
}

} // namespace topple
