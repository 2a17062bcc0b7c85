#include "engine/catalogue.h"
#include "model/check_project.h"
#include "model/families.h"
#include "model/family_edits.h"
#include "model/filter_edits.h"
#include "model/part_edits.h"
#include "model/rename.h"
#include "model/traits.h"
#include "tests/support/projects.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> causesIn(const Project& project) {
    std::vector<std::string> lines;
    for (const Problem& problem : checkProject(project, builtInCatalogue()))
        lines.push_back(problem.where.english() + ": " + problem.cause.english());
    return lines;
}

std::vector<std::string> causesWith(const std::string& objects, const std::string& settings) {
    return causesIn(projectFrom({.objects = objects, .settings = settings}));
}

// Bat has its own hp, and is in Enemies through Fliers.
class FamilyEdits : public testing::Test {
protected:
    const ObjectType& object(const char* name) const { return *findNamed(project.objects, name); }
    const Family& family(const char* name) const { return *findNamed(project.families, name); }
    const PlacedInstance& rat() const { return project.layouts[0]->layers[0]->instances[0]; }
    const Instruction& action() const { return project.sheets[0]->events[0]->actions[0]; }

    const Catalogue& catalogue = builtInCatalogue();
    Project project = projectFrom(
        {.objects = R"({"name": "Bat", "variables": {"hp": 1}}, {"name": "Rat", "variables": {"teeth": 4}},
                       {"name": "Sign", "kind": "Text", "variables": {"hp": "full"}})",
         .instances = R"({"object": "Rat", "variables": {"hp": 9}, "behaviors": {"Physics": {"filter": "Foe"}}})",
         .events =
             R"({"then": [{"do": "Rat.Physics.set-velocity", "x": "len(Sign.hp) + Bat.hp + Enemies.hp + Rat.hp", "y": "0"}]})",
         .settings = R"("collisionFilters": [{"name": "Foe"}], "containers": [["Bat", "Sign"]], "families": [
             {"name": "Fliers", "members": ["Bat"]},
             {"name": "Enemies", "members": ["Fliers", "Rat"], "variables": {"hp": 3},
              "behaviors": [{"kind": "Physics", "filter": "Foe"}]}])"});
};

TEST_F(FamilyEdits, InstancesMaySetWhatTheirObjectInherits) {
    EXPECT_THAT(causesIn(project), IsEmpty());
}

TEST_F(FamilyEdits, RenamingAVariableFromAnyMemberRenamesItForAllAndSparesAStrangers) {
    valueOf(rename(project, catalogue, {Referent::Kind::InstanceVariable, "hp", "Bat"}, "life"));
    EXPECT_EQ(action().arguments["x"].text(), "len(Sign.hp) + Bat.life + Enemies.life + Rat.life");
    EXPECT_EQ(rat().variables, (Fields{{"life", 9}}));
    EXPECT_THAT(namesOf(object("Bat").variables), ElementsAre("life"));
    EXPECT_THAT(causesIn(project), IsEmpty());
}

TEST_F(FamilyEdits, AVariableCannotTakeANameThatAMemberUses) {
    EXPECT_THAT(errorOf(rename(project, catalogue, {Referent::Kind::InstanceVariable, "hp", "Enemies"}, "teeth")),
                HasSubstr("already in use"));
}

TEST_F(FamilyEdits, RenamingABehaviorAFilterOrAMemberLeavesNothingDangling) {
    valueOf(rename(project, catalogue, {Referent::Kind::Behavior, "Physics", "Enemies"}, "Body"));
    valueOf(rename(project, catalogue, {Referent::Kind::Filter, "Foe"}, "Beast"));
    valueOf(rename(project, catalogue, {Referent::Kind::Object, "Bat"}, "Moth"));
    valueOf(rename(project, catalogue, {Referent::Kind::Object, "Fliers"}, "Winged"));
    valueOf(rename(project, catalogue, {Referent::Kind::Object, "Enemies"}, "Foes"));
    EXPECT_EQ(action().behavior, "Body");
    EXPECT_EQ(rat().behaviors["Body"].fields()["filter"].text(), "Beast");
    EXPECT_THAT(family("Foes").members, ElementsAre("Winged", "Rat"));
    EXPECT_THAT(project.containers, ElementsAre(ElementsAre("Moth", "Sign")));
    EXPECT_THAT(causesIn(project), IsEmpty());
}

TEST_F(FamilyEdits, RemovingAVariableTakesItFromMembersAndInstances) {
    removeInstanceVariable(project, family("Enemies").id, "hp");
    EXPECT_THAT(object("Bat").variables, IsEmpty());
    EXPECT_TRUE(rat().variables.empty());
    EXPECT_EQ(object("Sign").variables.size(), 1U);
}

TEST_F(FamilyEdits, ARemovedObjectLeavesItsFamiliesAndItsContainer) {
    removeObject(project, object("Bat").id);
    EXPECT_THAT(family("Fliers").members, IsEmpty());
    EXPECT_THAT(project.containers, IsEmpty());
}

TEST_F(FamilyEdits, MembersOfARemovedFamilyKeepOnlyWhatWasTheirOwn) {
    removeFamily(project, family("Enemies").id);
    EXPECT_THAT(namesOf(object("Bat").variables), ElementsAre("hp"));
    EXPECT_TRUE(rat().variables.empty());
    EXPECT_TRUE(rat().behaviors.empty());
}

TEST_F(FamilyEdits, AChangeOfWhatIsInheritedBecomesTheObjectsOwnUntilItIsChangedBack) {
    const auto setHp = [&](double hp) {
        editWithInherited(project, "Rat", [&](ObjectType& whole) { whole.variables.back().value = hp; });
    };
    setHp(5);
    EXPECT_THAT(namesOf(object("Rat").variables), ElementsAre("teeth", "hp"));
    EXPECT_THAT(object("Rat").behaviors, IsEmpty());
    setHp(3);
    EXPECT_THAT(namesOf(object("Rat").variables), ElementsAre("teeth"));
}

TEST_F(FamilyEdits, ANewTypeReachesMembersAndInstances) {
    valueOf(replaceFamilyVariable(project, catalogue, "Enemies", "hp", {"hp", "some"}));
    EXPECT_EQ(object("Bat").variables[0].value, Data("1"));
    EXPECT_EQ(rat().variables["hp"], Data("9"));
}

TEST_F(FamilyEdits, WhatWouldClashIsRefused) {
    const auto errorOfMembers = [&](const char* name, std::vector<std::string> members) {
        Project draft = project;
        return errorOf(setFamilyMembers(draft, catalogue, family(name).id, std::move(members)));
    };
    EXPECT_THAT(errorOfMembers("Fliers", {"Enemies"}), HasSubstr("within itself"));
    EXPECT_THAT(errorOfMembers("Fliers", {"Sign"}), HasSubstr("another type"));
    EXPECT_THAT(errorOf(addFamily(project, catalogue, "rat", {})), HasSubstr("already in use"));
    EXPECT_THAT(errorOf(addBehavior(project, "Bat", *catalogue.find(KindRole::Behavior, "Physics"))),
                HasSubstr("from the family Enemies"));
    EXPECT_THAT(errorOf(setPartners(project, catalogue, "Rat", {"Sign"})), HasSubstr("only one container"));
}

TEST_F(FamilyEdits, AFamilyMayTakeOverAVariableThatAMemberHas) {
    valueOf(addFamilyVariable(project, catalogue, "Enemies", {"teeth", 2}));
    EXPECT_EQ(findNamed(withInherited(project, object("Rat")).variables, "teeth")->value, Data(4));
    EXPECT_THAT(causesIn(project), IsEmpty());
}

TEST_F(FamilyEdits, AContainerKeepsItsOrderAndGoesWithItsLastPartner) {
    valueOf(setPartners(project, catalogue, "Sign", {"Rat", "Bat"}));
    EXPECT_THAT(project.containers, ElementsAre(ElementsAre("Bat", "Sign", "Rat")));
    valueOf(setPartners(project, catalogue, "Rat", {}));
    EXPECT_THAT(project.containers, IsEmpty());
}

TEST(CheckFamilies, MarksFaultyMembersAndNames) {
    EXPECT_THAT(
        causesWith(R"({"name": "Bat"})", R"("families": [{"name": "Foes", "members": ["Bat", "bat", "Batt"]}])"),
        ElementsAre("Foes: “bat” is listed twice.", "Foes: There is no object or family “Batt”. Did you mean “Bat”?"));
    EXPECT_THAT(causesWith("", R"("families": [{"name": "A", "members": ["B"]}, {"name": "B", "members": ["A"]}])"),
                ElementsAre(HasSubstr("A cannot be within itself"), HasSubstr("B cannot be within itself")));
    EXPECT_THAT(causesWith(R"({"name": "Bat"})", R"("families": [{"name": "BAT"}])"),
                ElementsAre(HasSubstr("both called")));
}

TEST(CheckFamilies, MarksVariablesAndBehaviorsThatDoNotFitTogether) {
    const std::string foes = R"("families": [{"name": "Foes", "members": ["A"], "behaviors": [{"kind": "Physics"}]}])";
    EXPECT_THAT(causesWith(R"({"name": "A", "behaviors": [{"kind": "Physics", "mass": 2}]})", foes), IsEmpty());
    EXPECT_THAT(causesWith(R"({"name": "A", "behaviors": [{"kind": "Physics", "name": "Body"}]})", foes),
                ElementsAre("A: A can have only one Physics behavior, but gets a second from the family Foes."));
    EXPECT_THAT(causesWith(R"({"name": "A", "behaviors": [{"kind": "Persist", "name": "Physics"}]})", foes),
                ElementsAre(HasSubstr("another kind")));
    EXPECT_THAT(causesWith(R"({"name": "A", "variables": {"physics": 1}})", foes),
                ElementsAre(HasSubstr("a behavior of that name")));
    EXPECT_THAT(causesWith(R"({"name": "A", "kind": "Array"})", foes),
                ElementsAre(HasSubstr("has no place in a layout")));
}

TEST(CheckFamilies, MarksFaultyContainers) {
    EXPECT_THAT(causesWith(R"({"name": "A"}, {"name": "B"})",
                           R"("families": [{"name": "Foes"}], "containers": [["A", "Foes"], ["B", "A", "Nobody"]])"),
                ElementsAre(HasSubstr("A, container: Foes is a family"),
                            "B, container: A can be in only one container.",
                            "B, container: There is no object “Nobody”."));
}

TEST(CheckFamilies, AJointHoldsABodyThatComesFromAFamily) {
    EXPECT_THAT(causesIn(projectFromJson(R"({"topple": 1, "objects": [{"name": "Bob"}],
        "families": [{"name": "Bodies", "members": ["Bob"], "behaviors": [{"kind": "Physics"}]}],
        "layouts": [{"name": "Level", "layers": [{"instances": [{"object": "Bob", "id": "a"}]}],
                     "joints": [{"kind": "revolute", "body": "a"}]}]})")),
                IsEmpty());
}

TEST(CheckSheets, OnlyASheetWhoseEventsCanNeverRunIsUnused) {
    EXPECT_THAT(
        causesIn(projectFromJson(R"({"topple": 1, "layouts": [{"name": "Level", "eventSheet": "Main"}], "eventSheets": [
        {"name": "Main", "events": [{"group": "G", "events": [{"include": "Common"}]}]},
        {"name": "Common", "events": [{"when": []}]},
        {"name": "Library", "events": [{"group": "H", "events": [{"function": "F", "events": [{"when": []}]}]}]},
        {"name": "Lost", "events": [{"group": "I", "events": [{"when": []}]}]}]})")),
        ElementsAre(HasSubstr("Lost: No layout uses this event sheet")));
}

} // namespace
} // namespace topple
