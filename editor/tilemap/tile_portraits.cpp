#include "editor/tilemap/tile_portraits.h"

#include "model/animations.h"

namespace topple {
namespace {

ObjectType spriteShowing(const std::string& image, Vec2 corner, Vec2 size) {
    const Animation still{.name = "Still", .frames = {{.image = image, .corner = corner, .size = size}}};
    return {.name = "Portrait", .size = size, .properties = {{"animations", animationsData({still})}}};
}

} // namespace

ObjectType portraitOfTile(const Tileset& tileset, int number) {
    if (tileset.hasPicture(number))
        return spriteShowing(tileset.image(), tileset.sourceOf(number).min, tileset.tileSize());
    return {.name = "Portrait", .size = tileset.tileSize(), .properties = {{"color", colorText(blockColorOf(number))}}};
}

ObjectType portraitOfObject(const ObjectType& object, const ProjectFiles& files) {
    if (!sameName(object.kind, kTilemapKind))
        return object;
    const std::string& image = object.properties["image"].text();
    if (const std::optional<Vec2> size = sizeOfFrame({.image = image}, files))
        return spriteShowing(image, {}, Vec2{1, 1} * std::min(size->x, size->y));
    return {.name = object.name,
            .kind = kTilemapKind,
            .size = {64, 64},
            .properties = {{"tiles", Data::List{"0 1", "2 3"}}}};
}

} // namespace topple
