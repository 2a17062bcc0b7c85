#include "engine/objects/colored.h"
#include "engine/objects/kinds.h"
#include "engine/objects/sprite/image_points.h"

namespace topple {
namespace {

Outline outlineOfSprite(const Fields& properties) {
    Polygon points = properties["collisionPolygon"].points();
    const auto isNear = [](Vec2 point) { return length(point) <= 1e9; };
    if (std::all_of(points.begin(), points.end(), isNear) && convexHull(points).size() >= 3)
        return Outline::custom(std::move(points));
    if (properties["shape"].text() == "circle")
        return Outline::ellipse();
    return properties["shape"].text() == "triangle" ? Outline::custom({{0.5, 0}, {1, 1}, {0, 1}}) : Outline();
}

DrawItem lookOfSprite(const Blueprint& blueprint, DrawList& list) {
    if (const auto image = imageLook(blueprint, Figure::Image, list))
        return *image;
    if (blueprint.contours.front().outline.form != Outline::Form::Custom)
        return {blueprint.contours.front().outline.form == Outline::Form::Box ? Figure::Box : Figure::Ellipse};
    list.polygonSets.push_back(blueprint.contours.front().outline.convexPieces);
    return {.figure = Figure::Polygons, .resource = static_cast<std::uint32_t>(list.polygonSets.size() - 1)};
}

} // namespace

KindDescriptor spriteKind() {
    KindBuilder sprite({.id = "Sprite",
                        .name = TR("Sprite", "Sprite"),
                        .help = TR("Sprite", "A picture or a plain shape: a player, a ball, a crate, a floor."),
                        .icon = "image",
                        .suggestedSize = {48, 48}});
    declareImage(sprite);
    declareColor(sprite, "#4c8dff", TR("Objects", "The color that it has when it has no image."));
    sprite.property({.id = "shape",
                     .label = TR("Sprite", "Shape"),
                     .help = TR("Sprite", "The outline that it collides with, and that is drawn when it has no image."),
                     .kind = PropertyKind::Choice,
                     .fallback = "box",
                     .choices = {{"box", TR("Sprite", "Box")},
                                 {"circle", TR("Sprite", "Circle")},
                                 {"triangle", TR("Sprite", "Triangle")}},
                     .perInstance = false});
    sprite.property({.id = "collisionPolygon",
                     .label = TR("Sprite", "Polygon"),
                     .help = TR("Sprite", "An outline of your own, used instead of the shape."),
                     .kind = PropertyKind::Polygon,
                     .fallback = Data::List{},
                     .perInstance = false});
    declareImagePoints(sprite);
    declareCommon(sprite);
    sprite.code().prepare = [](Blueprint& blueprint, const Fields& properties) {
        blueprint.contours.front().outline = outlineOfSprite(properties);
        blueprint.contours.front().imagePoints = imagePointsOf(properties["imagePoints"]);
        return std::any();
    };
    sprite.code().look = lookOfSprite;
    return sprite.finish();
}

} // namespace topple
