#include "editor/animation/animation_edits.h"
#include "editor/drawing/drawn_files.h"
#include "editor/drawing/drawn_picture.h"
#include "editor/drawing/pixel_stroke.h"
#include "engine/layout_picture.h"
#include "model/properties.h"
#include "player/desktop/painter_backend.h"

namespace topple {
namespace {

AnimationFrame frameOrPlain(const ObjectType& sprite, FramePlace place) {
    const Animations animations = shownAnimationsOf(sprite);
    const AnimationFrame* frame = frameAt(animations, place);
    return frame != nullptr ? *frame : AnimationFrame();
}

AnimationFrame startingFrameOf(const ObjectType& sprite) {
    return frameOrPlain(sprite, placeOfFrame(shownAnimationsOf(sprite), sprite.properties["animation"].text(),
                                             sprite.properties["frame"].number()));
}

// The game gives a frame with no image the size of the one that the sprite starts on.
QSize sizeToDrawAt(const ProjectFiles& files, const ObjectType& sprite, const AnimationFrame& frame) {
    const Vec2 size =
        sizeOfFrame(frame, files).value_or(sizeOfFrame(startingFrameOf(sprite), files).value_or(sprite.size));
    const QSizeF sides(std::abs(size.x), std::abs(size.y));
    const double shrink = std::max({1.0, sides.width() / kLargestDrawing, sides.height() / kLargestDrawing});
    return (sides / shrink).toSize().expandedTo({1, 1});
}

Vec2 originOfFrame(const ObjectType& sprite, const AnimationFrame& frame) {
    return frame.origin.value_or(asPair(sprite.properties["origin"]).value_or(Placement().origin));
}

// With hard edges, so that Fill reaches all of it.
QImage shapeAsPixels(const Catalogue& catalogue, const ObjectType& sprite, const AnimationFrame& frame, QSize size) {
    ObjectType shape{.name = sprite.name,
                     .size = {static_cast<double>(size.width()), static_cast<double>(size.height())}};
    for (const char* id : {"shape", "collisionPolygon"})
        if (!sprite.properties[id].isNull())
            shape.properties.set(id, sprite.properties[id]);
    if (!frame.collisionPolygon.empty())
        shape.properties.set("collisionPolygon", Data::fromPoints(frame.collisionPolygon));
    const PropertyDescriptor* property = catalogue.find(KindRole::Object, shape.kind)->findProperty("color");
    const Color color = parseColor(propertyValue(*property, sprite.properties).text()).value_or(Color());
    ImageStore images;
    const QImage mask = renderDrawList(pictureOfObject(shape, catalogue, {}), images);
    QImage pixels = clearPicture(size);
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            if (mask.valid(x, y) && qAlpha(mask.pixel(x, y)) > 127)
                pixels.setPixel(x, y, qRgba(color.red, color.green, color.blue, color.alpha));
    return pixels;
}

QImage pixelsOfFrame(const Project& project, const Catalogue& catalogue, const ObjectType& sprite,
                     const AnimationFrame& frame, bool startsClear) {
    QImage pixels = pixelsOf(*project.files, frame);
    if (!pixels.isNull() || isTooLargeToDrawOn(*project.files, frame))
        return pixels;
    const QSize size = sizeToDrawAt(*project.files, sprite, frame);
    return frame.image.empty() && !startsClear ? shapeAsPixels(catalogue, sprite, frame, size) : clearPicture(size);
}

// A sprite with no animations does not get one just by being drawn on.
void storeFrame(ObjectType& sprite, FramePlace place, const AnimationFrame& frame) {
    if (Animations animations = animationsOf(sprite); !animations.empty()) {
        if (frameAt(animations, place) != nullptr)
            animations[place.animation].frames[place.frame] = frame;
        sprite.properties.set("animations", animationsData(animations));
        return;
    }
    sprite.properties.set("image", frame.image);
    if (frame.origin)
        sprite.properties.set("origin", *frame.origin);
    if (!frame.imagePoints.empty())
        sprite.properties.set("imagePoints", imagePointsData(frame.imagePoints));
    if (!frame.collisionPolygon.empty())
        sprite.properties.set("collisionPolygon", Data::fromPoints(frame.collisionPolygon));
}

void storePixelsOfFrame(Project& draft, const Catalogue& catalogue, ObjectId id, FramePlace place,
                        const QImage& pixels) {
    const AnimationFrame old = frameOrPlain(*findById(draft.objects, id), place);
    if (const AnimationFrame frame = storePixels(draft, catalogue, {id, place, old}, pixels); frame != old)
        storeFrame(*editById(draft.objects, id), place, frame);
}

// A box or a circle needs no polygon, and goes on filling the picture.
Polygon polygonOfFrame(const ObjectType& sprite, const AnimationFrame& frame) {
    const Polygon points =
        frame.collisionPolygon.empty() ? sprite.properties["collisionPolygon"].points() : frame.collisionPolygon;
    return points.empty() && sprite.properties["shape"].text() == "triangle" ? Polygon{{0.5, 0}, {1, 1}, {0, 1}}
                                                                             : points;
}

// The origin, the image points and the polygon stay on their pixels.
AnimationFrame withMarksMoved(const ObjectType& sprite, AnimationFrame frame, const Reshaping& reshaping, QSize size) {
    if (const Vec2 origin = originOfFrame(sprite, frame); reshaping.moved(origin, size) != origin)
        frame.origin = reshaping.moved(origin, size);

    const std::vector<ImagePoint> oldPoints =
        frame.imagePoints.empty() ? imagePointsOf(sprite.properties["imagePoints"]) : frame.imagePoints;
    std::vector<ImagePoint> points = oldPoints;
    for (ImagePoint& point : points)
        point.at = reshaping.moved(point.at, size);
    if (points != oldPoints)
        frame.imagePoints = points;

    Polygon polygon = polygonOfFrame(sprite, frame);
    for (Vec2& corner : polygon) {
        corner = reshaping.moved(corner, size);
        corner = {std::clamp(corner.x, 0.0, 1.0), std::clamp(corner.y, 0.0, 1.0)};
    }
    if (polygon != polygonOfFrame(sprite, frame))
        frame.collisionPolygon = polygon;
    return frame;
}

void reshapeFrame(Project& draft, const Catalogue& catalogue, ObjectId id, FramePlace place, const Reshaping& reshaping,
                  bool startsClear) {
    const auto sprite = [&] { return *findById(draft.objects, id); };
    const QImage pixels = pixelsOfFrame(draft, catalogue, sprite(), frameOrPlain(sprite(), place), startsClear);
    if (pixels.isNull() || pixels.size() == reshaping.size)
        return;
    // The scale that is kept is that of a picture, so a plain shape becomes one first.
    if (!sizeOfFrame(frameOrPlain(sprite(), place), *draft.files))
        storePixelsOfFrame(draft, catalogue, id, place, pixels);
    const Project before = draft;
    storePixelsOfFrame(draft, catalogue, id, place, reshaping.applied(pixels));
    const AnimationFrame frame = withMarksMoved(sprite(), frameOrPlain(sprite(), place), reshaping, pixels.size());
    storeFrame(*editById(draft.objects, id), place, frame);
    keepScaleOfSprite(before, draft, id);
}

std::vector<DrawnPicture::Neighbor> neighborsOfFrame(const Project& project, const ObjectType& sprite, FramePlace place,
                                                     QSize size) {
    const Animation animation = shownAnimationsOf(sprite).at(place.animation);
    const auto originIn = [&](size_t index, QSize pixels) {
        const Vec2 origin = originOfFrame(sprite, animation.frames[index]);
        return QPointF(origin.x * pixels.width(), origin.y * pixels.height());
    };
    std::vector<DrawnPicture::Neighbor> neighbors;
    const auto add = [&](size_t index, double opacity) {
        if (const QImage pixels = pixelsOf(*project.files, animation.frames[index]); !pixels.isNull())
            neighbors.push_back({pixels, originIn(place.frame, size) - originIn(index, pixels.size()), opacity});
    };
    const size_t count = animation.frames.size();
    if (place.frame + 1 < count)
        add(place.frame + 1, 0.15);
    if (place.frame > 0 || (animation.loops && count > 2))
        add((place.frame + count - 1) % count, 0.35);
    return neighbors;
}

} // namespace

DrawnPicture pictureOfFrame(const Project& project, const Catalogue& catalogue, const ObjectType& sprite,
                            FramePlace place, bool startsClear) {
    const AnimationFrame frame = frameOrPlain(sprite, place);
    const size_t count = shownAnimationsOf(sprite).at(place.animation).frames.size();
    DrawnPicture picture{.pixels = pixelsOfFrame(project, catalogue, sprite, frame, startsClear),
                         .caution = cautionAbout(project, catalogue, {sprite.id, place, frame}),
                         .hasOtherFrames = count > 1};
    picture.neighbors = [sprite, place, size = picture.pixels.size()](const Project& now) {
        return neighborsOfFrame(now, sprite, place, size);
    };
    picture.store = [&catalogue, id = sprite.id, place](Project& draft, const QImage& pixels) {
        storePixelsOfFrame(draft, catalogue, id, place, pixels);
    };
    picture.reshape = [&catalogue, id = sprite.id, place, count, startsClear](Project& draft, const Reshaping& how) {
        for (size_t index = 0; index < std::max<size_t>(count, 1); ++index)
            if (index == place.frame || how.isForAllFrames)
                reshapeFrame(draft, catalogue, id, {place.animation, index}, how, startsClear);
    };
    return picture;
}

AnimationFrame newClearFrame(Project& draft, const ObjectType& sprite, const AnimationFrame* like) {
    const AnimationFrame model = like != nullptr ? *like : startingFrameOf(sprite);
    return {.image = addDrawing(draft, sprite.name, clearPicture(sizeToDrawAt(*draft.files, sprite, model))),
            .origin = model.origin,
            .imagePoints = model.imagePoints,
            .collisionPolygon = model.collisionPolygon};
}

} // namespace topple
