#include "editor/animation/animation_edits.h"

#include "editor/body/item_references.h"
#include "editor/core/qt_text.h"
#include "eventsheets/lexer.h"
#include "model/families.h"
#include "model/part_edits.h"

namespace topple {
namespace {

void editStartingAnimations(Project& draft, ObjectId id, const std::function<void(Fields& properties)>& edit) {
    ObjectType& object = *editById(draft.objects, id);
    edit(object.properties);
    editInstancesOf(draft, object.name, [&](PlacedInstance& instance) { edit(instance.properties); });
}

// A family's events keep the old name while another member still answers to it.
void redirectAnimationUses(Project& draft, const Catalogue& catalogue, ObjectId id, const std::string& oldName,
                           const std::string& newName) {
    const auto stillHasIt = [&](size_t member) {
        return draft.objects[member]->id != id &&
               indexOfName(animationsOf(*draft.objects[member]), oldName).has_value();
    };
    std::vector<ObjectId> owners{id};
    for (const Family* family : familiesOf(draft, findById(draft.objects, id)->name))
        if (const std::vector<size_t> members = objectsIn(draft, *family);
            std::none_of(members.begin(), members.end(), stillHasIt))
            owners.push_back(family->id);
    for (const ObjectId owner : owners)
        redirectItemUses(draft, catalogue, {owner, Suggestions::Animations}, oldName, quotedText(newName));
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
        redirectAnimationUses(project, catalogue, object, oldName, wish);
        editStartingAnimations(project, object, [&](Fields& properties) {
            if (sameName(properties["animation"].text(), oldName))
                properties.set("animation", wish);
        });
        return {};
    });
}

} // namespace topple
