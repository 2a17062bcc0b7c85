#include "editor/animation/frame_parts.h"

#include "editor/animation/animation_edits.h"

namespace topple {
namespace {

// Null when it has none.
Data ownPartOf(const AnimationFrame& frame, PropertyKind kind) {
    if (kind == PropertyKind::Pair)
        return frame.origin ? Data(*frame.origin) : Data();
    Data items =
        kind == PropertyKind::Polygon ? Data::fromPoints(frame.collisionPolygon) : imagePointsData(frame.imagePoints);
    return items.list().empty() ? Data() : items;
}

void setOwnPart(AnimationFrame& frame, PropertyKind kind, const Data& value) {
    if (kind == PropertyKind::Pair)
        frame.origin = asPair(value);
    else if (kind == PropertyKind::Polygon)
        frame.collisionPolygon = value.points();
    else
        frame.imagePoints = imagePointsOf(value);
}

Data partOfFrame(const ObjectType& object, const PropertyDescriptor& property, FramePlace place) {
    const Animations animations = shownAnimationsOf(object);
    const AnimationFrame* frame = frameAt(animations, place);
    return frame != nullptr && hasOwnPart(*frame, property) ? ownPartOf(*frame, property.kind)
                                                            : propertySlot(property).valueFor(object);
}

// `isMeant` says which frames.
void setPartOfFrames(ObjectType& object, const PropertyDescriptor& property, const Data& value,
                     const std::function<bool(FramePlace place)>& isMeant) {
    const Data own = value == propertySlot(property).valueFor(object) ? Data() : value;
    Animations animations = shownAnimationsOf(object);
    for (size_t animation = 0; animation < animations.size(); ++animation)
        for (size_t frame = 0; frame < animations[animation].frames.size(); ++frame)
            if (isMeant({animation, frame}))
                setOwnPart(animations[animation].frames[frame], property.kind, own);
    storeAnimations(object, animations);
}

using ImagePoints = std::vector<ImagePoint>;

// Does to `points` what made `after` of `before`, and leaves each where it is.
ImagePoints changedLike(const ImagePoints& points, const ImagePoints& before, ImagePoints after) {
    if (namesOf(points) != namesOf(before))
        return points;
    std::vector<bool> isTaken(before.size());
    for (size_t index = 0; index < after.size(); ++index) {
        size_t source = 0;
        while (source < before.size() && (isTaken[source] || before[source] != after[index]))
            ++source;
        const bool wasRenamed = source == before.size() && after.size() == before.size();
        if (wasRenamed)
            source = index;
        if (source < before.size()) {
            isTaken[source] = true;
            after[index].at = points[source].at;
        }
    }
    return after;
}

void setImagePoints(ObjectType& object, const PropertyDescriptor& property, FramePlace place, const Data& value) {
    const ImagePoints before = imagePointsOf(partOfFrame(object, property, place));
    const ImagePoints after = imagePointsOf(value);
    if (namesOf(before) == namesOf(after) && !std::is_permutation(before.begin(), before.end(), after.begin())) {
        setPartOfFrames(object, property, value, [place](FramePlace each) { return each == place; });
        return;
    }
    const ValueSlot shared = propertySlot(property);
    shared.setOnObject(object, imagePointsData(changedLike(imagePointsOf(shared.valueFor(object)), before, after)));
    Animations animations = shownAnimationsOf(object);
    for (Animation& animation : animations)
        for (AnimationFrame& frame : animation.frames)
            if (!frame.imagePoints.empty())
                frame.imagePoints = changedLike(frame.imagePoints, before, after);
    storeAnimations(object, animations);
}

} // namespace

bool hasOwnPart(const AnimationFrame& frame, const PropertyDescriptor& property) {
    return !ownPartOf(frame, property.kind).isNull();
}

ValueSlot framePartSlot(const PropertyDescriptor& property, FramePlace place) {
    return {property, [property, place](const ObjectType& object) { return partOfFrame(object, property, place); },
            [property, place](ObjectType& object, const Data& value) {
                if (property.kind == PropertyKind::ImagePoints)
                    setImagePoints(object, property, place, value);
                else
                    setPartOfFrames(object, property, value, [place](FramePlace each) { return each == place; });
            }};
}

void applyPartToAnimation(ObjectType& object, const PropertyDescriptor& property, FramePlace place) {
    setPartOfFrames(object, property, partOfFrame(object, property, place),
                    [place](FramePlace each) { return each.animation == place.animation; });
}

void applyPartToAllAnimations(ObjectType& object, const PropertyDescriptor& property, FramePlace place) {
    propertySlot(property).setOnObject(object, partOfFrame(object, property, place));
    setPartOfFrames(object, property, {}, [](FramePlace /*each*/) { return true; });
}

void dropOwnPart(ObjectType& object, const PropertyDescriptor& property, FramePlace place) {
    setPartOfFrames(object, property, {}, [place](FramePlace each) { return each == place; });
}

} // namespace topple
