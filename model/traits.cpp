#include "model/traits.h"

#include "model/families.h"
#include "model/part_edits.h"

namespace topple {
namespace {

template <class Holder>
bool hasTrait(const Holder& holder, Trait trait, std::string_view name) {
    return (trait == Trait::Variable ? indexOfName(holder.variables, name) : indexOfName(holder.behaviors, name))
        .has_value();
}

void eraseTrait(ObjectType& holder, Trait trait, const std::string& name) {
    const auto isIt = [&](const auto& each) { return sameName(each.name, name); };
    if (trait == Trait::Variable)
        std::erase_if(holder.variables, isIt);
    else
        std::erase_if(holder.behaviors, isIt);
}

// One that was the holder's own, and was not changed, stays so even if it equals the family's.
template <class Item>
void dropInherited(std::vector<Item>& items, const std::vector<Item>& inherited, const std::vector<Item>& own) {
    std::erase_if(items, [&](const Item& item) {
        return std::find(inherited.begin(), inherited.end(), item) != inherited.end() &&
               std::find(own.begin(), own.end(), item) == own.end();
    });
}

template <class Item>
void dropValuesOfLost(Project& draft, const std::string& object, const std::vector<Item>& before,
                      const std::vector<Item>& after, Fields PlacedInstance::* values) {
    for (const Item& item : before)
        if (!indexOfName(after, item.name))
            editInstancesOf(draft, object, [&](PlacedInstance& instance) { (instance.*values).erase(item.name); });
}

} // namespace

ObjectType familyAsObject(const Family& family) {
    return {
        .id = family.id, .name = family.name, .kind = {}, .variables = family.variables, .behaviors = family.behaviors};
}

std::optional<ObjectType> findHolder(const Project& project, std::string_view name) {
    if (const ObjectType* object = findNamed(project.objects, name))
        return *object;
    const Family* family = findNamed(project.families, name);
    return family != nullptr ? std::optional(familyAsObject(*family)) : std::nullopt;
}

std::string nameOfHolder(const Project& project, ObjectId id) {
    if (const ObjectType* object = findById(project.objects, id))
        return object->name;
    const Family* family = findById(project.families, id);
    return family != nullptr ? family->name : std::string();
}

bool declares(const ObjectType& holder, Trait trait, std::string_view name) {
    return hasTrait(holder, trait, name);
}

const Family* familyGiving(const Project& project, std::string_view holder, Trait trait, std::string_view name) {
    for (const Family* family : familiesOf(project, holder))
        if (!sameName(family->name, holder) && hasTrait(*family, trait, name))
            return family;
    return nullptr;
}

const Behavior* behaviorOfKind(const Project& project, const ObjectType& object, std::string_view kind) {
    std::vector<const std::vector<Behavior>*> lists{&object.behaviors};
    for (const Family* family : familiesOf(project, object.name))
        lists.push_back(&family->behaviors);
    for (const std::vector<Behavior>* list : lists)
        for (const Behavior& behavior : *list)
            if (sameName(behavior.kind, kind))
                return &behavior;
    return nullptr;
}

std::vector<std::string> holdersWithin(const Project& project, const std::string& holder) {
    std::vector<std::string> found{holder};
    std::set<std::string> seen{nameKey(holder)};
    for (size_t index = 0; index < found.size(); ++index)
        if (const Family* family = findNamed(project.families, found[index]))
            for (const std::string& member : family->members)
                if (seen.insert(nameKey(member)).second)
                    found.push_back(member);
    return found;
}

std::vector<std::string> holdersSharing(const Project& project, const std::string& holder, Trait trait,
                                        std::string_view name) {
    std::vector<std::string> found;
    std::set<std::string> seen;
    const auto addAllWithin = [&](const std::string& outer) {
        if (seen.contains(nameKey(outer)))
            return;
        for (const std::string& each : holdersWithin(project, outer))
            if (seen.insert(nameKey(each)).second)
                found.push_back(each);
    };
    addAllWithin(holder);
    // The list grows while it is read.
    for (size_t next = 0; next < found.size();)
        for (const Family* family : familiesOf(project, found[next++]))
            if (hasTrait(*family, trait, name))
                addAllWithin(family->name);
    return found;
}

void editHolder(Project& draft, std::string_view holder, const std::function<void(ObjectType&)>& edit) {
    std::optional<ObjectType> edited = findHolder(draft, holder);
    if (!edited)
        return;
    edit(*edited);
    if (const auto index = indexOfName(draft.objects, holder)) {
        if (*draft.objects[*index] != *edited)
            draft.objects[*index] = std::move(*edited);
    } else if (Family* family = editById(draft.families, edited->id)) {
        family->variables = std::move(edited->variables);
        family->behaviors = std::move(edited->behaviors);
    }
}

void editWithInherited(Project& draft, std::string_view holder, const std::function<void(ObjectType&)>& edit) {
    editHolder(draft, holder, [&](ObjectType& own) {
        const ObjectType inherited = withInherited(draft, ObjectType{.name = own.name});
        ObjectType whole = withInherited(draft, own);
        edit(whole);
        dropInherited(whole.variables, inherited.variables, own.variables);
        dropInherited(whole.behaviors, inherited.behaviors, own.behaviors);
        own = std::move(whole);
    });
}

void removeTrait(Project& draft, const std::string& holder, Trait trait, const std::string& name) {
    const Project before = draft;
    const auto erase = [&](ObjectType& each) { eraseTrait(each, trait, name); };
    editHolder(draft, holder, erase);
    // Outer ones come first, so an inner family has lost it by the time that its members are asked.
    for (const std::string& member : holdersWithin(before, holder))
        if (familyGiving(draft, member, trait, name) == nullptr)
            editHolder(draft, member, erase);
    dropValuesOfLostTraits(before, draft);
}

void dropValuesOfLostTraits(const Project& before, Project& draft) {
    for (const Shared<ObjectType>& object : before.objects) {
        const ObjectType* kept = findById(draft.objects, object->id);
        if (kept == nullptr)
            continue;
        const ObjectType old = withInherited(before, *object);
        const ObjectType now = withInherited(draft, *kept);
        dropValuesOfLost(draft, now.name, old.variables, now.variables, &PlacedInstance::variables);
        dropValuesOfLost(draft, now.name, old.behaviors, now.behaviors, &PlacedInstance::behaviors);
    }
}

} // namespace topple
