#include "model/collision_filters.h"

#include "base/text.h"

namespace topple {
namespace {

GroupList readGroupList(FieldReader& reader, std::string_view key, const GroupList& fallback) {
    const Located json = reader.take(key);
    if (json.data.isNull())
        return fallback;
    if (sameName(json.data.text(), "all"))
        return {true};
    const Data::List& names = json.data.list();
    if (!json.data.isList() || !std::all_of(names.begin(), names.end(), std::mem_fn(&Data::isText)))
        json.rejectAsNot(TR("Files", "\"all\" or a list of group names, such as [\"Walls\"]"));
    GroupList list;
    for (const Data& name : names)
        list.names.push_back(name.text());
    return list;
}

Data groupListData(const GroupList& list) {
    return list.isAll ? Data("all") : Data(Data::List(list.names.begin(), list.names.end()));
}

std::uint64_t bitsOfList(const GroupList& list, const std::vector<std::string>& groups) {
    std::uint64_t bits = list.isAll ? FilterBits::kAll : 0;
    for (size_t index = 0; index < std::min(groups.size(), kMaxCollisionGroups); ++index)
        for (const std::string& name : list.names)
            if (sameName(name, groups[index]))
                bits |= std::uint64_t{1} << index;
    return bits;
}

} // namespace

CollisionFilter readCollisionFilter(const Located& json) {
    FieldReader reader(json);
    CollisionFilter filter;
    filter.name = reader.requiredText("name");
    filter.groups = readGroupList(reader, "groups", filter.groups);
    filter.collide = readGroupList(reader, "collide", filter.collide);
    filter.notify = readGroupList(reader, "notify", filter.notify);
    const double index = reader.number("groupIndex", 0);
    if (std::abs(index) > kMaxGroupIndex || index != std::floor(index))
        reader.take("groupIndex").rejectAsNot(TR("Files", "a whole number, such as -1"));
    filter.groupIndex = static_cast<int>(index);
    filter.unknown = reader.rest();
    return filter;
}

Data collisionFilterData(const CollisionFilter& filter) {
    const CollisionFilter defaults;
    Fields fields{{"name", filter.name}};
    appendUnless(fields, "groups", groupListData(filter.groups), groupListData(defaults.groups));
    appendUnless(fields, "collide", groupListData(filter.collide), groupListData(defaults.collide));
    appendUnless(fields, "notify", groupListData(filter.notify), groupListData(defaults.notify));
    appendUnless(fields, "groupIndex", filter.groupIndex, 0);
    fields.appendAll(filter.unknown);
    return fields;
}

FilterBits bitsOf(const CollisionFilter& filter, const std::vector<std::string>& groups) {
    return {bitsOfList(filter.groups, groups), bitsOfList(filter.collide, groups), bitsOfList(filter.notify, groups),
            filter.groupIndex};
}

} // namespace topple
