#include "editor/properties/slot_edits.h"

#include "editor/layout/object_finder.h"
#include "model/families.h"
#include "model/joint_following.h"
#include "model/object_size.h"
#include "model/properties.h"
#include "model/traits.h"

namespace topple {
namespace {

bool holdsAnyOf(const Layer& layer, const EditTarget& target) {
    return std::any_of(layer.instances.begin(), layer.instances.end(),
                       [&](const PlacedInstance& instance) { return target.holds(instance); });
}

void takeSizeOfImage(ObjectType& object, const ProjectFiles& files, const std::string& path) {
    if (const Shared<std::string>* bytes = findFile(files, path))
        if (const std::optional<QSizeF> size = probeImage(**bytes))
            resizeObject(object, {size->width(), size->height()});
}

} // namespace

std::vector<PlacedInstance*> EditTarget::editInstances(Project& draft) const {
    std::vector<PlacedInstance*> found;
    Layout* owner = editById(draft.layouts, layout);
    if (owner == nullptr)
        return found;
    for (Shared<Layer>& layer : owner->layers)
        if (holdsAnyOf(*layer, *this))
            for (PlacedInstance* instance :
                 layer.edit().instances.editWhere([this](const PlacedInstance& each) { return holds(each); }))
                found.push_back(instance);
    return found;
}

const ObjectType& objectOrBlank(const Shared<ObjectType>* object) {
    static const ObjectType blank;
    return object != nullptr ? **object : blank;
}

Status changeOnInstances(Project& draft, const EditTarget& target, const ValueSlot& slot, const Change& change) {
    ObjectFinder objects(draft);
    std::map<std::string, ObjectType> wholeObjects;
    for (PlacedInstance* instance : target.editInstances(draft)) {
        const auto [whole, isNew] = wholeObjects.try_emplace(instance->object);
        if (isNew)
            whole->second = withInherited(draft, objectOrBlank(objects.find(instance->object)));
        const ObjectType& object = whole->second;
        const Result<Data> value = normalizedProperty(slot.property, change(slot.valueFor(object, instance)));
        if (!value)
            return fail(Error{.cause = value.error().cause});
        slot.setOnInstance(*instance, *value == slot.valueFor(object) ? Data() : *value);
    }
    return {};
}

Status changeOnObject(Project& draft, const EditTarget& target, const ValueSlot& slot, const Change& change) {
    const Project before = draft;
    const std::optional<ObjectType> holder = findHolder(draft, nameOfHolder(draft, target.object));
    if (!holder)
        return {};
    const std::vector<PlacedInstance*> instances = target.editInstances(draft);
    const Data old = slot.valueFor(withInherited(draft, *holder), instances.empty() ? nullptr : instances.front());
    const Result<Data> value = normalizedProperty(slot.property, change(old));
    if (!value)
        return fail(Error{.cause = value.error().cause});

    editWithInherited(draft, holder->name, [&](ObjectType& object) {
        if (slot.property.kind == PropertyKind::Image && slot.valueFor(object).text().empty())
            takeSizeOfImage(object, *draft.files, value->text());
        slot.setOnObject(object, *value);
    });
    for (PlacedInstance* instance : instances)
        slot.setOnInstance(*instance, {});
    makeJointsFollow(before, draft);
    return {};
}

void resetOnInstances(Project& draft, const EditTarget& target, const ValueSlot& slot) {
    const Project before = draft;
    for (PlacedInstance* instance : target.editInstances(draft))
        slot.setOnInstance(*instance, {});
    makeJointsFollow(before, draft);
}

void moveInstancesToLayer(Project& draft, const EditTarget& target, LayerId layer) {
    Layout* layout = editById(draft.layouts, target.layout);
    Layer* destination = layout != nullptr ? editById(layout->layers, layer) : nullptr;
    if (destination == nullptr)
        return;
    const auto isMoved = [&](const PlacedInstance& instance) { return target.holds(instance); };
    for (Shared<Layer>& source : layout->layers) {
        if (source->id == layer || !holdsAnyOf(*source, target))
            continue;
        for (const PlacedInstance& instance : source->instances)
            if (isMoved(instance))
                destination->instances.append(instance);
        source.edit().instances.eraseWhere(isMoved);
    }
}

} // namespace topple
