#include "engine/objects/colored.h"
#include "engine/objects/kinds.h"
#include "engine/objects/pictures/picture_kinds.h"

namespace topple {

KindDescriptor tiledBackgroundKind() {
    KindBuilder tiled({.id = "TiledBackground",
                       .name = TR("TiledBackground", "Tiled Background"),
                       .help = TR("TiledBackground", "A picture that repeats to fill any size: ground, walls, sky."),
                       .icon = "grid-3x3",
                       .suggestedSize = {256, 128}});
    declareImage(tiled);
    declareColor(tiled, "#8fa3bf", TR("Objects", "The color that it has when it has no image."));
    tiled.property({.id = "tileSize",
                    .label = TR("TiledBackground", "Tile size"),
                    .help = TR("TiledBackground", "The size of one repeat, in pixels. 0 uses the image's own size."),
                    .kind = PropertyKind::Pair,
                    .fallback = Vec2{},
                    .minimum = 0,
                    .perInstance = false});
    declareCommon(tiled);
    tiled.code().look = [](const Blueprint& blueprint, DrawList& list) {
        DrawItem item = imageLook(blueprint, Figure::TiledImage, list).value_or(DrawItem{});
        item.tileSize = blueprint.kind.properties["tileSize"].pair();
        return item;
    };
    return tiled.finish();
}

} // namespace topple
