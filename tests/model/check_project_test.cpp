#include "engine/catalogue.h"
#include "model/check_project.h"
#include "tests/support/projects.h"
#include "tests/support/sheet_text.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> problemsIn(const ProjectSketch& sketch) {
    std::vector<std::string> lines;
    for (const Problem& problem : checkProject(projectFrom(sketch), builtInCatalogue()))
        lines.push_back((problem.severity == Severity::Error ? "error " : "warning ") + problem.where.english() + ": " +
                        problem.cause.english());
    return lines;
}

std::vector<std::string> problemsInEvents(const std::vector<std::string>& events) {
    return problemsIn({.objects = R"({"name": "Ball"})",
                       .events = commaSeparated(events),
                       .variables = R"("Max": {"value": 3, "constant": true})"});
}

TEST(CheckProject, NamesTheEventTheInstructionAndTheParameter) {
    EXPECT_THAT(
        problemsInEvents(
            {R"({"comment": "no number"})", when({}, {}, {when({}, {"Ball.set-x x=Ball.Z"})}),
             when({"Keyboard.is-key-down key=Spcae"}, {"Ball.destory", "Bal.destroy", "Ball.Physics.set-velocity",
                                                       "System.set variable=Max", "Ball.set-y why=1"})}),
        ElementsAre("error Main, event 2, Set X, X: Ball has no “Z”.",
                    "error Main, event 3, Key is down, Key: There is no key “Spcae”. Did you mean “Space”?",
                    "error Main, event 3: Ball has no action “destory”. Did you mean “destroy”?",
                    "error Main, event 3: There is no object “Bal”. Did you mean “Ball”?",
                    "error Main, event 3: Ball has no behavior “Physics”.",
                    "error Main, event 3, Set variable, Variable: “Max” is a constant, so it cannot be changed.",
                    "warning Main, event 3, Set Y: “why” is not known here, and is ignored."));
}

TEST(CheckProject, RefusesEventsOfAShapeThatCannotRun) {
    EXPECT_THAT(problemsInEvents({when({"System.else"}, {})}),
                ElementsAre(HasSubstr("Else needs an event just above it")));
    EXPECT_THAT(problemsInEvents({when({"Ball.on-created"}, {}), when({"System.else"}, {})}),
                ElementsAre(HasSubstr("Else cannot follow a trigger")));
    EXPECT_THAT(problemsInEvents({when({"Ball.on-created"}, {}, {when({"Ball.on-destroyed"}, {})})}),
                ElementsAre(HasSubstr("only one trigger")));
    EXPECT_THAT(problemsInEvents({when({"System.repeat not=true"}, {})}),
                ElementsAre(HasSubstr("“Repeat” cannot be inverted")));
    EXPECT_THAT(problemsInEvents({R"({"script": "x"})"}), ElementsAre(HasSubstr(R"(cannot run {"script": "x"})")));
    EXPECT_THAT(problemsInEvents({R"({"disabled": true, "when": [{"is": "No.thing"}]})"}), ElementsAre());
}

TEST(CheckProject, MarksFaultsInObjectsAndLayouts) {
    EXPECT_THAT(
        problemsIn(
            {.objects =
                 R"({"name": "A", "image": "assets/gone.png", "colour": "#fff", "opacity": 200, "behaviors": [{"kind": "Physics", "type": "static"}]},
                                          {"name": "B", "kind": "Sprit"})",
             .instances = R"({"object": "Ghost", "x": 5, "y": 6})"}),
        ElementsAre("warning A: “colour” is not known here, and is ignored. Did you mean “color”?",
                    "warning A: opacity: 200 is not between 0 and 100.",
                    "error A, Physics: type: “static” is not one of: dynamic, fixed, kinematic.",
                    "error A: The image “assets/gone.png” is missing from the project's folder.",
                    "error B: This version of Topple does not know the kind “Sprit”. Did you mean “Sprite”?",
                    "error Level, Ghost at (5, 6): There is no object “Ghost”."));
}

} // namespace
} // namespace topple
