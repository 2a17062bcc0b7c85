#include "engine/catalogue.h"
#include "tests/engine/physics/scenes.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

// Whatever is wrong with Box, Witness goes on falling. Off has its Physics switched off, and Plain has none.
ProjectSketch withWitness(const std::string& physics, const std::vector<std::string>& actions) {
    return {commaSeparated({bodyObject("Box", physics), bodyObject("Witness"), bodyObject("Off", R"("enabled": false)"),
                            bodyObject("Absent"), R"({"name": "Plain"})"}),
            commaSeparated({placedAt("Box", 100, 100), placedAt("Witness", -3'000'000, 0), placedAt("Off", 200, 100),
                            placedAt("Plain", 300, 100)}),
            when({}, actions)};
}

TEST(BadPhysics, AnActionThatCannotBeDoneGetsOneWarningAndTheGameGoesOn) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"set-element-enabled element=2", "Box has no element 2. They are numbered from 1 to 1."},
        {"set-element-sensor element=0", "Box has no element 0."},
        {"set-element-friction element=0.5", "Box has no element 0.5."},
        {"set-element-density element=0 / 0", "Box has no element"},
        {R"(set-element-filter element="fin")", "Box has no element “fin”."},
        {"apply-impulse x=1 point=3", "Box has no image point 3."},
        {"apply-force x=infinity", "Box was given a number that is infinite"},
        {"set-velocity y=0 / 0", "Box was given a number that is infinite"},
        {"create-rope-joint length=0 / 0", "Box was given a number that is infinite"},
        {"create-weld-joint object=Box", "Box cannot be joined to itself."},
        {"create-weld-joint uid=Box.UID", "Box cannot be joined to itself."},
        {"create-weld-joint object=Absent", "does not exist or is destroyed"},
        {"create-weld-joint uid=77", "does not exist or is destroyed"},
        {"create-weld-joint uid=HitUID", "does not exist or is destroyed"},
        {"create-weld-joint object=Off", "has it switched off"},
        {"create-weld-joint object=Plain", "has no Physics"},
    };
    for (const auto& [action, warning] : faults) {
        PlayedGame game(withWitness("", {"Box.Physics." + action}));
        EXPECT_THAT(game.play(30).warnings(), testing::ElementsAre(testing::HasSubstr(warning))) << action;
        EXPECT_EQ(game.number(R"(Witness.Y > 60 & Box.Y > 160 & Box.Physics.JointCount("") = 0)"), 1) << action;
    }
}

TEST(BadPhysics, AHeavyStackThatBecomesLightIsNotFlungByWhatItUsedToBear) {
    PlayedGame game(ProjectSketch{
        .objects = R"({"name": "Box", "behaviors": [{"kind": "Physics", "mass": 1e9, "canSleep": false}]},
                      {"name": "Floor", "size": [400, 32], "behaviors": [{"kind": "Physics", "type": "fixed"}]})",
        .instances =
            R"({"object": "Floor", "y": 200}, {"object": "Box", "y": 167}, {"object": "Box", "x": 5, "y": 134})",
        .events = when({"Keyboard.on-key-pressed key=A"}, {"Box.Physics.set-density value=1e-12"})});
    game.play(60).tap("A").play(10);
    EXPECT_NEAR(game.number("Box(0).Y"), 167, 1);
    EXPECT_NEAR(game.number("Box(1).Y"), 134, 2);
}

TEST(BadPhysics, AJointToAnInstanceDestroyedInTheSameEventIsRefused) {
    PlayedGame game(withWitness(
        "", {"Off.Physics.set-enabled value=1", "Off.destroy", "Box.Physics.create-weld-joint object=Off"}));
    EXPECT_THAT(game.play(30).warnings(), testing::ElementsAre(testing::HasSubstr("is destroyed")));
}

TEST(BadPhysics, AFaultyPolygonGetsOneWarningAndTheOtherElementsKeepTheirNumbers) {
    for (const std::string points : {"[0, 0], [20, 20], [20, 0], [0, 20]", "[0, 0], [10, 10], [20, 20]",
                                     "[5, 5], [5, 5], [5, 5]", "[0, 0], [20, 0], [20, 0], [0, 20]", "",
                                     "[0, 0], [0.001, 0], [0, 0.001]", "[0, 0], [1e300, 0], [0, 1e300]"}) {
        const Project project = projectFrom(withWitness(R"("elements": [{"shape": "polygon", "points": [)" + points +
                                                            R"(]}, {"shape": "circle", "name": "good"}])",
                                                        {}));
        const std::vector<Problem> problems = checkProject(project, builtInCatalogue());
        ASSERT_EQ(problems.size(), 1U) << points;
        EXPECT_EQ(problems[0].severity, Severity::Warning) << points;
        PlayedGame game(project);
        EXPECT_LE(game.play(30).warnings().size(), 1U) << points;
        EXPECT_EQ(game.number(R"(Witness.Y > 60 & Box.Y > 160 & Box.Physics.ElementNumber("good") = 2)"), 1) << points;
    }
}

} // namespace
} // namespace topple
