#include "editor/arrange/partners.h"

#include "editor/layout/object_finder.h"
#include "model/assembly_edits.h"

namespace topple {
namespace {

struct PlacedPartner {
    const PlacedInstance* instance;
    LayerId layer;
};

// The instances of one object, in the order in which the game creates them.
struct PartnerColumn {
    const ObjectType* object;
    std::vector<PlacedPartner> rows;
};
using PartnerTable = std::vector<PartnerColumn>;

// One for each container.
std::vector<PartnerTable> partnerTables(const Project& project, const Layout& layout) {
    std::vector<PartnerTable> tables;
    ObjectFinder objects(project);
    std::map<const Shared<ObjectType>*, std::pair<size_t, size_t>> places;
    for (const Container& container : project.containers) {
        PartnerTable& table = tables.emplace_back();
        for (const std::string& name : container)
            if (const auto* object = objects.find(name);
                object != nullptr && places.try_emplace(object, tables.size() - 1, table.size()).second)
                table.push_back({&**object});
    }
    if (places.empty())
        return tables;
    for (const Shared<Layer>& layer : layout.layers)
        for (const PlacedInstance& instance : layer->instances)
            if (const auto place = places.find(objects.find(instance.object)); place != places.end())
                tables[place->second.first][place->second.second].rows.push_back({&instance, layer->id});
    return tables;
}

std::vector<PlacedPartner> longestColumnOf(const PartnerTable& table) {
    const auto longest =
        std::ranges::max_element(table, {}, [](const PartnerColumn& column) { return column.rows.size(); });
    return longest != table.end() ? longest->rows : std::vector<PlacedPartner>();
}

void fillPartnerColumn(Layout& layout, const PartnerColumn& column, const std::vector<PlacedPartner>& longest) {
    for (size_t row = column.rows.size(); row < longest.size(); ++row) {
        const PlacedInstance& lone = *longest[row].instance;
        const LayerId layer = (column.rows.empty() ? longest[row] : column.rows.back()).layer;
        editById(layout.layers, layer)
            ->instances.append({.id = InstanceId::random(),
                                .object = column.object->name,
                                .position = lone.position,
                                .angle = lone.angle});
    }
}

} // namespace

std::vector<InstanceIds> partnerGroups(const Project& project, const Layout& layout) {
    std::vector<InstanceIds> groups;
    for (const PartnerTable& table : partnerTables(project, layout)) {
        for (size_t row = 0;; ++row) {
            InstanceIds group;
            for (const PartnerColumn& column : table)
                if (row < column.rows.size())
                    group.push_back(column.rows[row].instance->id);
            if (group.size() < 2)
                break;
            groups.push_back(std::move(group));
        }
    }
    return groups;
}

InstanceIds withPartners(const Project& project, const Layout& layout, InstanceIds ids) {
    const std::set<InstanceId> given(ids.begin(), ids.end());
    const auto isGiven = [&](InstanceId id) { return given.contains(id); };
    for (const InstanceIds& group : partnerGroups(project, layout))
        if (std::ranges::any_of(group, isGiven))
            std::ranges::remove_copy_if(group, std::back_inserter(ids), isGiven);
    return ids;
}

void placeMissingPartners(const Project& project, Layout& layout, const std::vector<PlacedInstance>& coming) {
    std::set<std::string> names;
    for (const PlacedInstance& instance : coming)
        names.insert(nameKey(instance.object));
    const auto isComing = [&](const PartnerColumn& column) { return names.contains(nameKey(column.object->name)); };
    // The tables point into the copy, which stays as it is.
    const Layout before = layout;
    for (const PartnerTable& table : partnerTables(project, before)) {
        if (std::ranges::count_if(table, isComing) < 2)
            continue;
        const std::vector<PlacedPartner> longest = longestColumnOf(table);
        for (const PartnerColumn& column : table)
            if (isComing(column))
                fillPartnerColumn(layout, column, longest);
    }
}

std::map<InstanceId, InstanceId> duplicateWithPartners(const Project& project, Layout& layout, const InstanceIds& ids,
                                                       Vec2 distance) {
    const InstanceIds all = withPartners(project, layout, ids);
    placeMissingPartners(project, layout, assemblyOf(layout, all).instances);
    return duplicateInstances(layout, all, distance);
}

bool havePartnersChanged(const Project& project, const Layout& before, const Layout& after) {
    const std::vector<InstanceIds> groups = partnerGroups(project, before);
    if (groups.empty())
        return false;
    std::map<InstanceId, const InstanceIds*> groupsBefore;
    for (const InstanceIds& group : groups)
        for (const InstanceId id : group)
            groupsBefore.emplace(id, &group);
    for (const InstanceIds& group : partnerGroups(project, after))
        for (const InstanceId id : group)
            if (const auto old = groupsBefore.find(id); old != groupsBefore.end() && *old->second != group)
                return true;
    return false;
}

} // namespace topple
