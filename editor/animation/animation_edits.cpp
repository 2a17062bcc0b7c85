#include "editor/animation/animation_edits.h"

#include "editor/core/qt_text.h"
#include "eventsheets/lexer.h"
#include "model/families.h"
#include "model/part_edits.h"
#include "model/rename.h"
#include "model/traits.h"

namespace topple {
namespace {

void editStartingAnimations(Project& draft, ObjectId id, const std::function<void(Fields& properties)>& edit) {
    ObjectType& object = *editById(draft.objects, id);
    edit(object.properties);
    editInstancesOf(draft, object.name, [&](PlacedInstance& instance) { edit(instance.properties); });
}

} // namespace

Animations shownAnimationsOf(const ObjectType& object) {
    Animations animations = animationsOf(object);
    if (!animations.empty())
        return animations;
    Animation& first = animations.emplace_back();
    first.name = translated(TR("AnimationEditor", "Default")).toStdString();
    first.loops = true;
    if (const std::string& image = object.properties["image"].text(); !image.empty())
        first.frames.emplace_back().image = image;
    return animations;
}

void storeAnimations(ObjectType& object, const Animations& animations) {
    object.properties.erase("image");
    if (animations.empty())
        object.properties.erase("animations");
    else
        object.properties.set("animations", animationsData(animations));
}

const AnimationFrame* frameAt(const Animations& animations, FramePlace place) {
    const bool exists = place.animation < animations.size() && place.frame < animations[place.animation].frames.size();
    return exists ? &animations[place.animation].frames[place.frame] : nullptr;
}

Status editAnimations(Project& draft, ObjectId object, const AnimationsEdit& edit) {
    const Project before = draft;
    const ObjectType* old = findById(before.objects, object);
    if (old == nullptr)
        return {};
    Animations animations = shownAnimationsOf(*old);
    return edit(draft, animations).map([&] {
        storeAnimations(*editById(draft.objects, object), animations);
        editStartingAnimations(draft, object, [&](Fields& properties) {
            if (const std::string& name = properties["animation"].text();
                !name.empty() && !indexOfName(animations, name))
                properties.erase("animation");
        });
        keepScaleOfSprite(before, draft, object);
    });
}

Status renameAnimation(Project& draft, const Catalogue& catalogue, ObjectId object, size_t index,
                       std::string_view name) {
    const std::string wish(trimmed(name));
    return editAnimations(draft, object, [&](Project& project, Animations& animations) -> Status {
        if (index >= animations.size())
            return {};
        if (wish.empty())
            return fail(TR("AnimationEditor", "An animation needs a name, for events to ask for it by."));
        if (indexOfName(animations, wish).value_or(index) != index)
            return fail(TR("AnimationEditor", "There is already an animation “{0}”. Choose another name."), wish);
        const std::string oldName = std::exchange(animations[index].name, wish);
        if (oldName.empty())
            return {};
        rewriteUses(project, catalogue, {Referent::Kind::Animation, oldName, nameOfHolder(project, object)}, wish);
        editStartingAnimations(project, object, [&](Fields& properties) {
            if (sameName(properties["animation"].text(), oldName))
                properties.set("animation", wish);
        });
        return {};
    });
}

} // namespace topple
