#include "editor/animation/edited_animations.h"

#include "editor/drawing/drawn_files.h"
#include "model/joint_following.h"

namespace topple {

EditedAnimations::EditedAnimations(Workspace& workspace, const ObjectType& object, QObject* parent)
    : QObject(parent), workspace_(workspace), object_(object), animations_(shownAnimationsOf(object)) {
    place_ = placeOfFrame(animations_, object.properties["animation"].text(), 0);
    connect(&workspace, &Workspace::changed, this, &EditedAnimations::refresh);
}

void EditedAnimations::refresh() {
    if (const ObjectType* found = findById(workspace_.project().objects, object_.id))
        object_ = *found;
    animations_ = shownAnimationsOf(object_);
    pick(place_);
}

Vec2 EditedAnimations::originOf(const AnimationFrame& frame) const {
    return frame.origin.value_or(asPair(object_.properties["origin"]).value_or(Placement().origin));
}

Vec2 EditedAnimations::sizeOf(const AnimationFrame& frame) const {
    return sizeOfFrame(frame, *workspace_.project().files)
        .value_or(Vec2{std::max(std::abs(object_.size.x), 1.0), std::max(std::abs(object_.size.y), 1.0)});
}

void EditedAnimations::pick(FramePlace place) {
    place_.animation = std::min(place.animation, animations_.size() - 1);
    place_.frame = frameIndexFrom(static_cast<double>(place.frame), animation().frames.size());
    emit changed();
}

void EditedAnimations::apply(const QString& label, const AnimationsEdit& edit, FramePlace then, GestureId gesture) {
    const auto editWithJoints = [&](Project& draft) {
        return editAnimations(draft, object_.id, edit).map([&] { makeJointsFollow(workspace_.project(), draft); });
    };
    if (workspace_.apply(label, editWithJoints, gesture))
        pick(then);
}

void EditedAnimations::applyRemoval(const QString& label, const Removal& remove, FramePlace then) {
    const auto edit = [&](Project& /*draft*/, Animations& animations) {
        remove(animations, place_.animation);
        return Status();
    };
    const auto editAndTidy = [&](Project& draft) {
        return editAnimations(draft, object_.id, edit).map([&] {
            makeJointsFollow(workspace_.project(), draft);
            removeUnusedDrawings(draft, workspace_.catalogue(), imagesOfAnimations(animations_));
        });
    };
    if (workspace_.apply(label, editAndTidy))
        pick(then);
}

void EditedAnimations::applyToFrames(const QString& label, const FramesEdit& edit, size_t then, GestureId gesture) {
    const auto editFrames = [&, index = place_.animation](Project& draft, Animations& animations) {
        edit(draft, animations.at(index).frames);
        return Status();
    };
    apply(label, editFrames, {place_.animation, then}, gesture);
}

} // namespace topple
