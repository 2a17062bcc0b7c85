#include "model/check_filters.h"

#include "model/filter_edits.h"

namespace topple {

void checkFilters(const Reporter& ofProject, const Project& project) {
    Reporter report = ofProject;
    report.about.place.parameter = kFiltersSetting;
    const std::vector<std::string>& groups = project.collisionGroups;
    const Reporter ofGroups = report.within(TR("Checker", "collision groups"));
    if (groups.size() > kMaxCollisionGroups)
        ofGroups.add(Severity::Error,
                     {TR("Checker", "There are {0} collision groups, but a project can have at most {1}."),
                      std::to_string(groups.size()), std::to_string(kMaxCollisionGroups)});
    ofGroups.emptyNames(groups, TR("Checker", "A group has no name."));
    ofGroups.repeatedNames(groups);

    const Reporter ofFilters = report.within(TR("Checker", "collision filters"));
    ofFilters.emptyNames(namesOf(project.collisionFilters), TR("Checker", "A filter has no name."));
    ofFilters.repeatedNames(namesOf(project.collisionFilters));
    for (const CollisionFilter& filter : project.collisionFilters) {
        const Reporter ofFilter = report.within({TR("Checker", "filter “{0}”"), filter.name});
        ofFilter.unknownKeys(filter.unknown, {"name", "groups", "collide", "notify", "groupIndex"});
        for (const std::string& group : unknownGroupsOf(filter, groups))
            ofFilter.unknownName(group, groups, TR("Checker", "There is no collision group “{0}”."));
    }
}

} // namespace topple
