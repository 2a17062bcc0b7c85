#include "model/filter_edits.h"

#include "model/filter_uses.h"
#include "model/part_edits.h"
#include "model/rename.h"
#include "model/traits.h"

#include <array>

namespace topple {
namespace {

constexpr std::array kFilterColumns{&CollisionFilter::groups, &CollisionFilter::collide, &CollisionFilter::notify};

bool holdsName(const std::vector<std::string>& names, std::string_view name) {
    return std::any_of(names.begin(), names.end(), [&](const std::string& each) { return sameName(each, name); });
}

void eraseName(std::vector<std::string>& names, const std::string& name) {
    std::erase_if(names, [&](const std::string& each) { return sameName(each, name); });
}

template <class Item>
std::vector<Item> withoutItem(std::vector<Item> items, size_t index) {
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
    return items;
}

Status requireNameAmong(const std::vector<std::string>& others, const std::string& name) {
    if (trimmed(name).empty())
        return fail(TR("Checker", "Type a name."));
    if (holdsName(others, name))
        return fail(TR("Edits", "The name “{0}” is already in use."), name);
    return {};
}

bool isStartingFilter(const CollisionFilter& filter) {
    return filter.groups.isAll && filter.collide.isAll && filter.notify.isAll && filter.groupIndex == 0 &&
           !filter.name.empty();
}

std::string startingFilter(Project& draft, std::string_view wish) {
    const std::vector<CollisionFilter>& filters = draft.collisionFilters;
    if (const CollisionFilter* named = findNamed(filters, wish); named != nullptr && isStartingFilter(*named))
        return named->name;
    if (const auto found = std::find_if(filters.begin(), filters.end(), isStartingFilter); found != filters.end())
        return found->name;
    addFilter(draft, wish);
    return filters.back().name;
}

} // namespace

void addFilter(Project& draft, std::string_view name) {
    draft.collisionFilters.push_back(
        {.name = unusedName(name, namesOf(draft.collisionFilters), " "), .notify = {true}});
}

Status addGroup(Project& draft, std::string_view name) {
    if (draft.collisionGroups.size() >= kMaxCollisionGroups)
        return fail(TR("Edits", "A project can have at most {0} collision groups."),
                    std::to_string(kMaxCollisionGroups));
    draft.collisionGroups.push_back(unusedName(name, draft.collisionGroups, " "));
    return {};
}

void duplicateFilter(Project& draft, size_t index) {
    std::vector<CollisionFilter>& filters = draft.collisionFilters;
    if (index >= filters.size())
        return;
    CollisionFilter copy = filters[index];
    copy.name = unusedName(copy.name, namesOf(filters), " ");
    filters.insert(filters.begin() + static_cast<std::ptrdiff_t>(index) + 1, std::move(copy));
}

Status renameFilter(Project& draft, const Catalogue& catalogue, size_t index, const std::string& newName) {
    if (index >= draft.collisionFilters.size())
        return {};
    const std::string oldName = draft.collisionFilters[index].name;
    const std::vector<std::string> others = withoutItem(namesOf(draft.collisionFilters), index);
    // The uses of a repeated name stay with the filter that keeps it, and an empty one stands for no filter.
    if (!oldName.empty() && !holdsName(others, oldName))
        return rename(draft, catalogue, {Referent::Kind::Filter, oldName}, newName);
    return requireNameAmong(others, newName).map([&] { draft.collisionFilters[index].name = newName; });
}

Status renameGroup(Project& draft, size_t index, const std::string& newName) {
    if (index >= draft.collisionGroups.size())
        return {};
    const std::vector<std::string> others = withoutItem(draft.collisionGroups, index);
    return requireNameAmong(others, newName).map([&] {
        const std::string oldName = std::exchange(draft.collisionGroups[index], newName);
        if (holdsName(others, oldName))
            return;
        for (CollisionFilter& filter : draft.collisionFilters)
            for (const auto column : kFilterColumns)
                for (std::string& name : (filter.*column).names)
                    if (sameName(name, oldName))
                        name = newName;
    });
}

void removeFilter(Project& draft, const Catalogue& catalogue, size_t index) {
    if (index >= draft.collisionFilters.size())
        return;
    const std::string name = draft.collisionFilters[index].name;
    draft.collisionFilters = withoutItem(std::move(draft.collisionFilters), index);
    if (findNamed(draft.collisionFilters, name) == nullptr)
        replaceFilterUses(draft, catalogue, name, std::nullopt);
}

void removeGroup(Project& draft, size_t index) {
    if (index >= draft.collisionGroups.size())
        return;
    const std::string name = draft.collisionGroups[index];
    draft.collisionGroups = withoutItem(std::move(draft.collisionGroups), index);
    if (!holdsName(draft.collisionGroups, name))
        for (CollisionFilter& filter : draft.collisionFilters)
            dropGroup(filter, name);
}

bool listsGroup(const GroupList& list, std::string_view group) {
    return list.isAll || holdsName(list.names, group);
}

void setGroupListed(GroupList& list, const std::vector<std::string>& groups, const std::string& group, bool isListed) {
    if (listsGroup(list, group) == isListed)
        return;
    if (list.isAll)
        list = {false, groups};
    if (isListed)
        list.names.push_back(group);
    else
        eraseName(list.names, group);
}

std::vector<std::string> groupsNamedBy(const CollisionFilter& filter) {
    std::vector<std::string> names;
    for (const auto column : kFilterColumns)
        for (const std::string& name : (filter.*column).names)
            if (!holdsName(names, name))
                names.push_back(name);
    return names;
}

std::vector<std::string> unknownGroupsOf(const CollisionFilter& filter, const std::vector<std::string>& groups) {
    std::vector<std::string> names = groupsNamedBy(filter);
    std::erase_if(names, [&](const std::string& name) { return holdsName(groups, name); });
    return names;
}

void dropGroup(CollisionFilter& filter, const std::string& group) {
    for (const auto column : kFilterColumns)
        eraseName((filter.*column).names, group);
}

Status addBehaviorWithFilter(Project& draft, ObjectId object, const KindDescriptor& kind, std::string_view filterName) {
    const std::string holder = nameOfHolder(draft, object);
    return addBehavior(draft, holder, kind).map([&] {
        editHolder(draft, holder, [&](ObjectType& owner) {
            for (const PropertyDescriptor& property : kind.properties)
                if (property.kind == PropertyKind::Filter)
                    owner.behaviors.back().properties.set(property.id, startingFilter(draft, filterName));
        });
    });
}

} // namespace topple
