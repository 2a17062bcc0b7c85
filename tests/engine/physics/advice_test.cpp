#include "engine/catalogue.h"
#include "engine/problems.h"
#include "tests/engine/physics/scenes.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

// All the problems, a line each.
std::string adviceOn(const std::vector<std::string>& events, const std::string& ofBall = "",
                     const std::string& ofWall = "", const std::string& instances = "") {
    const Project project = projectFrom(
        {commaSeparated({bodyObject("Ball", ofBall), bodyObject("Wall", ofWall), R"({"name": "Plain"})"}), instances,
         commaSeparated(events), "",
         R"("collisionGroups": ["A", "B"], "collisionFilters": [{"name": "Told", "notify": "all"}, {"name": "Ghost", "collide": [], "notify": "all"},
           {"name": "OfA", "notify": ["A"]}, {"name": "InB", "groups": ["B"]}])"});
    std::string lines;
    for (const Problem& problem : findProblems(project, builtInCatalogue()))
        lines += problem.where.english() + ": " + problem.cause.english() + "\n";
    return lines;
}

void expectAdvice(const std::string& advice, const std::string& part) {
    EXPECT_THAT(advice, testing::HasSubstr(part));
    EXPECT_EQ(std::count(advice.begin(), advice.end(), '\n'), part.empty() ? 0 : 1) << advice;
}

TEST(Advice, ATriggerThatCanNeverFireSaysWhy) {
    const std::string told = R"("filter": "Told")";
    const std::string fixed = R"("type": "fixed")";
    const std::string sensor = R"("sensor": true)";
    const std::vector<std::array<std::string, 4>> cases{
        {"on-contact-start", told, "", ""},
        {"on-contact-start", "", told,
         "Main, event 1, On contact start: This can never fire: Ball is not notified of Wall."},
        {"on-contact-lost", R"("filter": "OfA")", R"("filter": "InB")", "is not notified"},
        {"on-contact-update", R"("filter": "Ghost")", "", "keep them from colliding"},
        {"on-contact-start", told + ", " + fixed, fixed, "needs a dynamic body"},
        {"on-contact-start", told, sensor, "is a sensor"},
        {"on-contact-start", R"("elements": [{"filter": "Told"}, {}])", "", ""},
        {"on-pre-collision", "", "", ""},
        {"on-pre-collision", R"("filter": "Ghost")", "", "keep them from colliding"},
        {"on-overlap-start", told, "", "collide, so they do not overlap"},
        {"on-overlap-start", "", sensor, "is not notified"},
        {"on-overlap-end", sensor, "", ""},
        {"on-overlap-start", told + R"(, "type": "kinematic")", fixed, ""},
        {"on-overlap-start", sensor + ", " + fixed, fixed, "both fixed"},
        {"on-entirely-inside", "", "", "Wall has none"},
        {"on-entirely-outside", "", sensor, ""},
    };
    for (const auto& [trigger, ofBall, ofWall, expected] : cases) {
        SCOPED_TRACE(testing::Message() << trigger << ", " << ofBall << ", " << ofWall);
        expectAdvice(adviceOn({when({"Ball.Physics." + trigger + " object=Wall"}, {})}, ofBall, ofWall), expected);
    }
    expectAdvice(adviceOn({when({"Ball.Physics.on-contact-start object=Plain"}, {})}), "Plain has no Physics");
}

TEST(Advice, WhatAnInstanceOrAnEventChangesIsCounted) {
    const std::string trigger = when({"Ball.Physics.on-contact-start object=Wall"}, {});
    const std::string push = onSpace({"Ball.Physics.apply-impulse"});
    const std::string fixedBall =
        R"({"object": "Ball", "behaviors": {"Physics": {"type": "fixed", "filter": "Told"}}})";
    expectAdvice(adviceOn({trigger, onSpace({"Ball.Physics.set-filter filter=Told"})}), "");
    expectAdvice(adviceOn({trigger, onSpace({"Ball.Physics.set-filter filter=InB"})}), "is not notified");
    expectAdvice(adviceOn({trigger}, "", "", fixedBall), "");
    expectAdvice(adviceOn({push}, "", "", fixedBall), "only a dynamic body can be pushed");
    expectAdvice(adviceOn({push, onSpace({"System.create object=Ball"})}, "", "", fixedBall), "");
    expectAdvice(adviceOn({push, onSpace({"Ball.Physics.set-type type=dynamic"})}, "", "", fixedBall), "");
}

TEST(Advice, AnActionThatTheBodyIgnoresIsPointedOut) {
    expectAdvice(adviceOn({when({}, {"Ball.Physics.apply-torque"})}, R"("type": "kinematic")"),
                 "only a dynamic body can be pushed");
    expectAdvice(adviceOn({when({}, {"Ball.Physics.set-velocity"})}, R"("type": "kinematic")"), "");
    expectAdvice(adviceOn({when({}, {"Ball.Physics.set-velocity"})}, R"("type": "fixed")"), "Ball is a fixed body");
    expectAdvice(adviceOn({when({}, {"Ball.Physics.move-to"})}), "it is for kinematic bodies");
    expectAdvice(adviceOn({when({}, {"Ball.Physics.cancel-collision"})}), "only under “On pre-collision”");
    expectAdvice(adviceOn({when({"Ball.Physics.on-pre-collision object=Wall"}, {},
                                {when({}, {"Ball.Physics.cancel-collision"})})}),
                 "");
    expectAdvice(adviceOn({when({}, {"Ball.Physics.set-element-enabled element=4"})}), "Ball has no element 4");
    expectAdvice(adviceOn({when({}, {R"(Ball.Physics.apply-force point="nose")"})}), "Ball has no image point “nose”");
}

TEST(Advice, ATagThatNoJointHasIsPointedOut) {
    const std::string removal = when({}, {R"(Ball.Physics.remove-joint tag="axel")"});
    expectAdvice(adviceOn({removal}), "No joint has the tag “axel”.");
    expectAdvice(adviceOn({removal, atStart({R"(Wall.Physics.create-weld-joint tag="Axel")"})}), "");
    expectAdvice(adviceOn({removal, atStart({"Wall.Physics.create-weld-joint tag=LayoutName"})}), "");
    const Project line = projectFrom(
        {.objects = R"({"name": "Rope", "kind": "Line"})", .instances = R"({"object": "Rope", "jointTag": "cord"})"});
    EXPECT_EQ(findProblems(line, builtInCatalogue()).at(0).cause.english(), "No joint has the tag “cord”.");
}

TEST(Advice, ASpeedTestRightAfterAPushIsPointedOut) {
    const std::string stale = "reads the speed of Ball from before the push";
    const std::string push = when({}, {"Ball.Physics.apply-impulse x=1"});
    const std::string cap = when({"Ball.Physics.compare-speed op=> value=300"}, {"Ball.Physics.set-velocity x=300"});
    expectAdvice(adviceOn({push, cap}), stale);
    expectAdvice(adviceOn({when({}, {"Ball.Physics.apply-force x=1"}, {cap})}), stale);
    expectAdvice(adviceOn({push, when({"System.compare a=abs(Ball.Physics.VelocityX) op=> b=300"}, {})}), stale);
    expectAdvice(adviceOn({cap, push}), "");
    expectAdvice(adviceOn({push, when({"Wall.Physics.compare-speed"}, {})}), "");
    expectAdvice(
        adviceOn({push, when({"Ball.Physics.compare-speed op=< value=300"}, {"Ball.Physics.apply-force x=-1"})}), "");
}

} // namespace
} // namespace topple
