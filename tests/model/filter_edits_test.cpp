#include "engine/catalogue.h"
#include "model/filter_edits.h"
#include "model/filter_uses.h"
#include "model/rename.h"
#include "tests/support/projects.h"
#include "tests/support/sheet_text.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Project projectWithFilters() {
    return projectFrom(
        {.objects =
             R"({"name": "Ship", "behaviors": [{"kind": "Physics", "name": "Body", "filter": "ghost", "elements": [
                          {"name": "shield", "filter": "Ghost", "$note": 1}, {"filter": "Wall"}]}]},
                       {"name": "Rock", "behaviors": [{"kind": "Physics", "filter": "Wall"}]})",
         .instances = R"({"object": "Rock", "behaviors": {"Physics": {"filter": "Ghost"}}}, {"object": "Ship"})",
         .settings = R"("collisionGroups": ["Ghosts", "Walls", "Coins"],
            "collisionFilters": [{"name": "Ghost", "groups": ["Ghosts"], "collide": ["walls"], "notify": ["Walls", "Coins"], "$note": 2},
                                 {"name": "Wall", "groups": ["Walls"]}],
            "assemblies": [{"name": "Pile", "instances": [{"object": "Rock", "behaviors": {"Physics": {"filter": "Ghost", "friction": 1}}}]}])"});
}

std::vector<std::string> filterUsesIn(const Project& project) {
    std::vector<std::string> lines;
    for (const FilterUse& use : findFilterUses(project, builtInCatalogue()))
        lines.push_back(use.where.english() + ": " + use.filter);
    return lines;
}

TEST(FilterEdits, RenamingFollowsIntoObjectsElementsAndInstances) {
    const Project before = projectWithFilters();
    Project project = before;
    valueOf(renameFilter(project, builtInCatalogue(), 0, "Lost soul"));
    EXPECT_THAT(filterUsesIn(project),
                ElementsAre("Ship, element “shield”: Lost soul", "Ship, element 2: Wall", "Ship: Lost soul",
                            "Rock: Wall", "Rock in Pile: Lost soul", "Rock in Level: Lost soul"));
    EXPECT_EQ(project.objects[0]->behaviors[0].properties["elements"].list()[0].fields()["$note"], Data(1));
    EXPECT_TRUE(project.objects[1].sharesWith(before.objects[1]));
    EXPECT_THAT(checkProject(project, builtInCatalogue()), IsEmpty());
    for (const char* name : {"wall", " "})
        EXPECT_FALSE(renameFilter(project, builtInCatalogue(), 0, name)) << name;
}

TEST(FilterEdits, EventsFollowARenamedFilterOrAssembly) {
    Project project = projectWithFilters();
    project.sheets = projectFrom({.events = when({}, {"Rock.Physics.set-filter filter=Ghost", "Rock.Physics.set-filter",
                                                      "System.create-assembly assembly=pile"})})
                         .sheets;
    valueOf(renameFilter(project, builtInCatalogue(), 0, "Lost soul"));
    valueOf(rename(project, builtInCatalogue(), {Referent::Kind::Assembly, "Pile"}, "Heap of rocks"));
    const std::vector<Instruction>& actions = project.sheets[0]->events[0]->actions;
    EXPECT_EQ(actions[0].arguments["filter"].text(), "Lost soul");
    EXPECT_TRUE(actions[1].arguments.empty());
    EXPECT_EQ(actions[2].arguments["assembly"].text(), "Heap of rocks");
    EXPECT_THAT(checkProject(project, builtInCatalogue()), IsEmpty());
}

TEST(FilterEdits, DeletingLeavesNoDanglingName) {
    Project project = projectWithFilters();
    removeFilter(project, builtInCatalogue(), 0);
    EXPECT_THAT(filterUsesIn(project), ElementsAre("Ship, element 2: Wall", "Rock: Wall"));
    EXPECT_TRUE(project.layouts[0]->layers[0]->instances[0].behaviors.empty());
    EXPECT_EQ(project.assemblies[0]->instances[0].behaviors["Physics"], Data(Fields{{"friction", 1}}));
    EXPECT_THAT(checkProject(project, builtInCatalogue()), IsEmpty());
}

TEST(FilterEdits, ARepeatedNameIsMendedWithoutMovingItsUses) {
    Project project = projectWithFilters();
    const std::vector<std::string> uses = filterUsesIn(project);
    project.collisionFilters.insert(project.collisionFilters.end(), 2, project.collisionFilters[0]);
    project.collisionGroups.insert(project.collisionGroups.end(), 2, "Walls");
    valueOf(renameFilter(project, builtInCatalogue(), 2, "Other"));
    removeFilter(project, builtInCatalogue(), 3);
    valueOf(renameGroup(project, 3, "Doors"));
    removeGroup(project, 4);
    EXPECT_EQ(filterUsesIn(project), uses);
    EXPECT_THAT(project.collisionFilters[1].groups.names, ElementsAre("Walls"));
    EXPECT_THAT(checkProject(project, builtInCatalogue()), IsEmpty());
}

TEST(FilterEdits, ACopyComesNextAndDiffersOnlyInName) {
    Project project = projectWithFilters();
    duplicateFilter(project, 0);
    EXPECT_THAT(namesOf(project.collisionFilters), ElementsAre("Ghost", "Ghost 2", "Wall"));
    project.collisionFilters[1].name = "Ghost";
    EXPECT_EQ(project.collisionFilters[1], project.collisionFilters[0]);
}

TEST(FilterEdits, FiltersFollowAGroupThatIsRenamedOrDeleted) {
    Project project = projectWithFilters();
    const CollisionFilter& ghost = project.collisionFilters[0];
    EXPECT_THAT(errorOf(renameGroup(project, 1, "coins")), HasSubstr("already in use"));
    valueOf(renameGroup(project, 1, "Stone"));
    EXPECT_THAT(ghost.collide.names, ElementsAre("Stone"));
    removeGroup(project, 1);
    EXPECT_THAT(project.collisionGroups, ElementsAre("Ghosts", "Coins"));
    EXPECT_THAT(ghost.collide.names, IsEmpty());
    EXPECT_THAT(ghost.notify.names, ElementsAre("Coins"));
}

TEST(FilterEdits, ThereIsNoSixtyFifthGroup) {
    Project project;
    for (size_t count = 0; count < kMaxCollisionGroups; ++count)
        valueOf(addGroup(project, "Group"));
    EXPECT_EQ(project.collisionGroups.back(), "Group 64");
    EXPECT_THAT(errorOf(addGroup(project, "Group")), HasSubstr("at most 64"));
}

TEST(FilterEdits, TakingOneGroupOutOfAllKeepsTheOthers) {
    GroupList list{true};
    setGroupListed(list, {"A", "B", "C"}, "B", true);
    EXPECT_EQ(list, GroupList{true});
    setGroupListed(list, {"A", "B", "C"}, "B", false);
    EXPECT_EQ(list, (GroupList{false, {"A", "C"}}));
}

TEST(FilterEdits, NewBodiesShareAFilterThatIsNotifiedOfEverything) {
    Project project = projectFrom({.objects = R"({"name": "A"}, {"name": "B"}, {"name": "C"})"});
    const auto filterGivenTo = [&](size_t index) {
        valueOf(addBehaviorWithFilter(project, project.objects[index]->id,
                                      *builtInCatalogue().find(KindRole::Behavior, "Physics"), "Default"));
        return project.objects[index]->behaviors.at(0).properties["filter"].text();
    };
    EXPECT_EQ(filterGivenTo(0), "Default");
    EXPECT_EQ(bitsOf(project.collisionFilters.at(0), {}), FilterBits{.notify = FilterBits::kAll});
    valueOf(renameFilter(project, builtInCatalogue(), 0, "Everything"));
    EXPECT_EQ(filterGivenTo(1), "Everything");
    project.collisionFilters[0].groupIndex = -1;
    EXPECT_EQ(filterGivenTo(2), "Default");
    EXPECT_EQ(project.collisionFilters.size(), 2);
}

} // namespace
} // namespace topple
