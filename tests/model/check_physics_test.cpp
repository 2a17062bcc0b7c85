#include "engine/catalogue.h"
#include "model/check_project.h"
#include "tests/support/projects.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

// "error" stands for one that breaks play.
std::vector<std::string> findingsIn(const Project& project) {
    std::vector<std::string> lines;
    for (const Problem& problem : checkProject(project, builtInCatalogue()))
        lines.push_back((problem.breaksPlay ? "error " : "warning ") + problem.where.english() + ": " +
                        problem.cause.english());
    return lines;
}

std::vector<std::string> findingsInElements(const std::string& elements) {
    return findingsIn(projectFrom(
        {.objects = R"({"name": "Ship", "behaviors": [{"kind": "Physics", "elements": [)" + elements + "]}]}"}));
}

std::vector<std::string> findingsInOutline(const std::string& points) {
    return findingsInElements(R"({"name": "hull", "shape": "polygon", "points": [)" + points + "]}");
}

std::vector<std::string> findingsInSpritePolygon(const std::string& points) {
    return findingsIn(projectFrom({.objects = R"({"name": "Rock", "collisionPolygon": [)" + points + "]}"}));
}

Project projectWithJoints(const std::string& joints) {
    return projectFromJson(R"({"topple": 1,
        "objects": [{"name": "Wheel", "behaviors": [{"kind": "Physics"}]}, {"name": "Cloud"}],
        "layouts": [{"name": "Level", "layers": [{"instances": [
            {"id": "a", "object": "Wheel"}, {"id": 2, "object": "Wheel"}, {"id": "cloud", "object": "Cloud"},
            {"id": "post", "object": "Wheel", "behaviors": {"Physics": {"type": "fixed"}}}]}],
          "joints": [)" + joints +
                           "]}]}");
}

auto isOneWarning(const std::string& where, const std::string& words) {
    return ElementsAre(AllOf(StartsWith("warning " + where + ": "), HasSubstr(words)));
}

TEST(CheckFilters, MarksBadNamesAndSuggestsTheRightOnes) {
    const Project project = projectFrom(
        {.objects =
             R"({"name": "A", "behaviors": [{"kind": "Physics", "filter": "Gost", "elements": [{"filter": "x"}, {"filter": ""}]}]})",
         .instances = R"({"object": "A", "behaviors": {"Physics": {"filter": "Ghots"}}})",
         .settings = R"("collisionGroups": ["Walls", "walls", ""],
            "collisionFilters": [{"name": "Ghost", "collide": ["Wals"], "notify": ["Wals"], "group": []}, {"name": "ghost"}, {"name": " "}])"});
    EXPECT_THAT(
        findingsIn(project),
        ElementsAre(
            "error Project, collision groups: A group has no name.",
            "error Project, collision groups: The name “walls” is used twice.",
            "error Project, collision filters: A filter has no name.",
            "error Project, collision filters: The name “ghost” is used twice.",
            "warning Project, filter “Ghost”: “group” is not known here, and is ignored. Did you mean “groups”?",
            "error Project, filter “Ghost”: There is no collision group “Wals”. Did you mean “Walls”?",
            "error A, Physics: There is no collision filter “Gost”. Did you mean “Ghost”?",
            "error A, Physics, element 1: There is no collision filter “x”.",
            "error Level, A at (0, 0), Physics: There is no collision filter “Ghots”. Did you mean “Ghost”?"));
}

TEST(CheckFilters, AllowsSixtyFourGroupsAndNoMore) {
    Project project = projectFrom({});
    while (project.collisionGroups.size() < kMaxCollisionGroups)
        project.collisionGroups.push_back(std::to_string(project.collisionGroups.size()));
    EXPECT_THAT(findingsIn(project), IsEmpty());
    project.collisionGroups.emplace_back("more");
    EXPECT_THAT(findingsIn(project), ElementsAre(HasSubstr("There are 65 collision groups")));
}

TEST(CheckAssemblies, TreatsTheirInstancesAndJointsLikeALayouts) {
    const Project project = projectFrom({.objects = R"({"name": "Wheel"})", .settings = R"("assemblies": [
        {"name": "Car", "instances": [{"id": 1, "object": "Weel"}, {"id": 1, "object": "Wheel", "x": 5}],
         "joints": [{"kind": "weld", "body": 7}]},
        {"name": "car", "joint": []}, {"name": " "}])"});
    EXPECT_THAT(findingsIn(project),
                ElementsAre("error Project: The name “car” is used twice.", "error Project: An assembly has no name.",
                            "error Car, Weel at (0, 0): There is no object “Weel”. Did you mean “Wheel”?",
                            StartsWith("warning Car, Weld joint 1: An instance that this joint holds is missing"),
                            HasSubstr("Did you mean “joints”?")));
    const std::vector<Problem> problems = checkProject(project, builtInCatalogue());
    const Assembly& car = *project.assemblies[0];
    EXPECT_EQ(problems.at(2).place.assembly, car.id);
    EXPECT_EQ(problems.at(2).place.instance, car.instances[0].id);
    EXPECT_EQ(problems.at(3).place.joint, car.joints[0].id);
}

TEST(CheckJoints, PassesSoundOnes) {
    EXPECT_THAT(findingsIn(projectWithJoints(R"(
        {"kind": "gear", "body": "a", "other": 2}, {"kind": "revolute", "body": "a", "limited": true, "lower": 5, "upper": 5},
        {"kind": "prismatic", "body": 2, "other": "post", "lower": 99}, {"kind": "rope", "body": "post", "other": "a"})")),
                IsEmpty());
}

TEST(CheckJoints, MarksBadKindsAndProperties) {
    EXPECT_THAT(findingsIn(projectWithJoints(R"(
        {"kind": "revolut", "body": "a"}, {"kind": "rope", "body": "a", "lenght": 5, "anchor": "top"},
        {"kind": "revolute", "tag": "knee", "body": "a", "limited": true, "lower": 50})")),
                ElementsAre(AllOf(StartsWith("error Level, Joint 1"), HasSubstr("Did you mean “revolute”?")),
                            AllOf(StartsWith("warning Level, Rope joint 2"), HasSubstr("Did you mean “length”?")),
                            StartsWith("error Level, Rope joint 2: anchor"),
                            "error Level, Revolute joint “knee”: The lower limit, 50, is above the upper limit, 45."));
}

TEST(CheckJoints, WarnsOnceOfEndsThatCannotWork) {
    for (const auto& [ends, words] : {std::pair{R"("body": "gone", "other": "cloud")", "is missing"},
                                      {R"("body": "a", "other": "gone")", "is missing"},
                                      {R"("other": "a")", "is missing"},
                                      {R"("body": "a", "other": "a")", "joins Wheel to itself"},
                                      {R"("body": "a", "other": "cloud")", "Cloud has no Physics"},
                                      {R"("body": "post")", "Neither end"}})
        EXPECT_THAT(findingsIn(projectWithJoints(std::string(R"({"kind": "weld", )") + ends + "}")),
                    isOneWarning("Level, Weld joint 1", words))
            << ends;
}

TEST(CheckJoints, AGearNeedsTwoBodiesThatEachTurnOrSlide) {
    EXPECT_THAT(findingsIn(projectWithJoints(R"({"kind": "gear", "body": "a"})")),
                isOneWarning("Level, Gear joint 1", "needs two bodies"));
    EXPECT_THAT(findingsIn(projectWithJoints(
                    R"({"kind": "gear", "body": "a", "other": 2}, {"kind": "revolute", "body": "a", "other": 2})")),
                isOneWarning("Level, Gear joint 1", "joint of its own"));
}

TEST(CheckShapes, GivesOneWarningForEachBadOutline) {
    for (const auto& [points, words] : {std::pair{"[0, 0], [20, 20], [20, 0], [0, 20]", "crosses itself"},
                                        {"[0, 0], [0, 0], [20, 20], [20, 0], [0, 30]", "crosses itself"},
                                        {"[0, 0], [1.1, 3.3], [2.3, 6.9], [10.7, 32.1]", "left out"},
                                        {"[0, 0], [9, 9], [0, 0], [9, 9]", "left out"},
                                        {"[5, 5], [5, 5], [5, 5]", "left out"},
                                        {"", "left out"},
                                        {"[0, 0], [0.001, 0], [0, 0.001]", "less than 1 px"},
                                        {"[0, 0], [2e6, 0], [0, 50]", "1,000,000 px"},
                                        {"[-1e308, 0], [1e308, 0], [0, 1e308]", "1,000,000 px"},
                                        {"[0, 0], [20, 0], [0, 20], [0, 0]", "same place"}})
        EXPECT_THAT(findingsInOutline(points), isOneWarning("Ship, Physics, element “hull”", words)) << points;
    EXPECT_THAT(findingsInOutline("[0, 0], [10, 0], [20, 0], [20, 20], [10, 5], [0, 20]"), IsEmpty());
}

TEST(CheckShapes, MeasuresBoxesAndCirclesToo) {
    for (const auto& [element, words] : {std::pair{R"({"size": [40, 0.5], "angle": 45})", "less than 1 px"},
                                         {R"({"size": [3e6, 10]})", "1,000,000 px"},
                                         {R"({"shape": "circle", "radius": 0.2})", "less than 1 px"},
                                         {R"({"shape": "circle", "at": [0, -2e6]})", "1,000,000 px"}})
        EXPECT_THAT(findingsInElements(element), isOneWarning("Ship, Physics, element 1", words)) << element;
    EXPECT_THAT(findingsInElements(R"({"size": [1, -1]}, {"shape": "circle", "radius": 0.5})"), IsEmpty());
}

TEST(CheckShapes, MeasuresASpritesPolygonInPixels) {
    EXPECT_THAT(findingsInSpritePolygon("[0, 0], [0.1, 0], [0, 0.1]"), IsEmpty());
    EXPECT_THAT(findingsInSpritePolygon(""), IsEmpty());
    EXPECT_THAT(findingsInSpritePolygon("[0, 0], [0.01, 0], [0, 0.01]"), isOneWarning("Rock", "less than 1 px"));
    EXPECT_THAT(findingsInSpritePolygon("[0, 0], [1, 1]"), isOneWarning("Rock", "sprite's own shape"));
    EXPECT_THAT(findingsInSpritePolygon("[0, 0], [1, 1], [1, 0], [0, 1]"), isOneWarning("Rock", "crosses itself"));
}

TEST(CheckShapes, WarnsOfRepeatedNamesAndUnknownKeys) {
    EXPECT_THAT(findingsInElements(R"({"name": "fin"}, {"name": "Fin", "sensr": true}, {}, {})"),
                ElementsAre("warning Ship, Physics, elements: The name “Fin” is used twice.",
                            AllOf(HasSubstr("element “Fin”"), HasSubstr("Did you mean “sensor”?"))));
    EXPECT_THAT(findingsIn(projectFrom(
                    {.objects = R"({"name": "Gun", "imagePoints": [{"name": "tip"}, {"name": "tip"}, {}, {}]})"})),
                isOneWarning("Gun, image points", "“tip” is used twice"));
}

} // namespace
} // namespace topple
