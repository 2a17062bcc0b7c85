#include "engine/devices/snapshots.h"
#include "engine/objects/colored.h"
#include "engine/objects/kinds.h"
#include "engine/objects/sprite/animating.h"
#include "engine/objects/sprite/image_points.h"

namespace topple {
namespace {

struct SpriteFields {
    AnimationFields animation;
    NumberField color;
    TextField loadedImage; // Shown in place of every frame, unless it is empty.
};

void declareShapeOfSprite(KindBuilder& sprite) {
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
}

std::optional<Vec2> sizeOfLoadedImage(Runtime& runtime, Instance self, const std::string& name) {
    const std::optional<Vec2> snapshot = sizeOfSnapshot(runtime, name);
    return snapshot ? snapshot : self.table.blueprint().imageSize(name);
}

void loadImageOfSprite(Runtime& runtime, Instance self, TextField field, const std::string& name, bool takesSize) {
    runtime.spend(50);
    if (name.empty()) {
        self[field].clear();
        return;
    }
    for (const std::string& path : {name, "assets/" + name}) {
        if (const std::optional<Vec2> size = sizeOfLoadedImage(runtime, self, path)) {
            self[field] = path;
            if (takesSize)
                self.resize({std::copysign(size->x, self.size().x), std::copysign(size->y, self.size().y)});
            return;
        }
    }
    runtime.warn(TR("Sprite", "The project has no image “{0}”."), name);
}

void declarePictureOfSprite(KindBuilder& sprite, const SpriteFields& fields) {
    const auto side = [fields](double Vec2::* axis) {
        return [fields, axis](InstanceInGame self) {
            const std::string& loaded = self.read(fields.loadedImage);
            const Vec2 size = loaded.empty() ? fields.animation.lookOf(self).size
                                             : sizeOfLoadedImage(self.runtime, self, loaded).value_or(Vec2{});
            return size.*axis;
        };
    };
    sprite.category(TR("Objects", "Size"));
    sprite.expression("ImageWidth", TR("Sprite", "The width of the picture that it shows, before any scaling."),
                      side(&Vec2::x));
    sprite.expression("ImageHeight", TR("Sprite", "The height of the picture that it shows, before any scaling."),
                      side(&Vec2::y));
    sprite.category(TR("Objects", "Appearance"));
    sprite.action(
        {"load-image", TR("Sprite", "Load image"), TR("Sprite", "Load the image {image}"),
         TR("Sprite",
            "Shows one of the project's image files, such as \"hat.png\", in place of its own. An empty name brings its own back.")},
        Parameters(parameter::text("image", TR("Sprite", "File name")),
                   parameter::extra(parameter::flag("resize", TR("Sprite", "Take the image's size"), false))),
        [field = fields.loadedImage](Runtime& runtime, Instance self, const std::string& name, bool takesSize) {
            loadImageOfSprite(runtime, self, field, name, takesSize);
        });
}

void drawAsShape(const Outline& outline, DrawItem& item, DrawList& list) {
    if (outline.form != Outline::Form::Custom) {
        item.figure = outline.form == Outline::Form::Box ? Figure::Box : Figure::Ellipse;
        return;
    }
    if (list.polygonSets.empty() || list.polygonSets.back() != outline.convexPieces)
        list.polygonSets.push_back(outline.convexPieces);
    item.figure = Figure::Polygons;
    item.resource = static_cast<std::uint32_t>(list.polygonSets.size() - 1);
}

// Its resource is the first of the sprite's images, unless it is always one shape.
DrawItem lookOfSprite(const Blueprint& blueprint, DrawList& list) {
    const SpriteFrames& frames = framesOf(blueprint);
    DrawItem item{.figure = Figure::Image, .resource = static_cast<std::uint32_t>(list.images.size())};
    list.images.insert(list.images.end(), frames.images.begin(), frames.images.end());
    if (frames.animations.empty() && frames.images.empty())
        drawAsShape(blueprint.contours.front().outline, item, list);
    return item;
}

void drawSprite(const SpriteFields& fields, Instance self, DrawItem& item, DrawList& list) {
    item.color = colorFromNumber(self[fields.color]);
    if (!self.read(fields.loadedImage).empty()) {
        item.figure = Figure::Image;
        item.resource = static_cast<std::uint32_t>(list.images.size());
        list.images.push_back(self.read(fields.loadedImage));
    } else if (item.figure != Figure::Image) {
        return;
    } else if (const SpriteFrames::Look& look = fields.animation.lookOf(self); look.image) {
        item.resource += *look.image;
        item.source = look.source;
    } else {
        drawAsShape(self.contour().outline, item, list);
    }
}

} // namespace

KindDescriptor spriteKind() {
    KindBuilder sprite(
        {.id = "Sprite",
         .name = TR("Sprite", "Sprite"),
         .help = TR("Sprite", "A picture, an animation or a plain shape: a player, a ball, a crate, a floor."),
         .icon = "image",
         .category = category::kPictures,
         .suggestedSize = {48, 48}});
    declareImage(sprite);
    const SpriteFields fields{
        declareAnimations(sprite),
        declareColor(sprite, "#4c8dff", TR("Objects", "The color that it has when it has no image.")),
        sprite.textField("loadedImage")};
    declareShapeOfSprite(sprite);
    declareImagePoints(sprite);
    declareCommon(sprite);
    declarePictureOfSprite(sprite, fields);
    sprite.code().prepare = [](Blueprint& blueprint, const Fields& properties) {
        return std::any(prepareFrames(blueprint, properties));
    };
    sprite.code().look = lookOfSprite;
    sprite.code().addsNoItems = true;
    sprite.code().isAsItLooks = [loaded = fields.loadedImage](const Table& table) {
        const SpriteFrames& frames = framesOf(table.blueprint());
        return frames.animations.empty() && !frames.images.empty() && !table.mayHaveTexts(loaded.index);
    };
    sprite.code().draw = [fields](Instance self, DrawItem& item, DrawList& list, World& /*world*/) {
        drawSprite(fields, self, item, list);
    };
    return sprite.finish();
}

} // namespace topple
