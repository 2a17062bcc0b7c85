#include "base/json.h"
#include "tests/support/game_writer.h"
#include "tests/support/played_game.h"

#include <gmock/gmock.h>

// This program is built with AddressSanitizer, engine and all. TOPPLE_SEEDS=N plays more games.
namespace topple {
namespace {

constexpr const char* kBodies = R"(
    {"name": "Box", "size": [60, 40], "variables": {"v": 0}, "imagePoints": [{"name": "a", "at": [1, 0]}], "behaviors": [{"kind": "Physics", "filter": "Told", "draggable": true}]},
    {"name": "Shot", "size": [12, 12], "shape": "circle", "variables": {"v": 0}, "behaviors": [{"kind": "Physics", "filter": "Told", "ccd": true}]},
    {"name": "Ship", "size": [80, 80], "origin": [0, 1], "variables": {"v": 0}, "behaviors": [{"kind": "Physics", "filter": "Told", "elements": [
        {"name": "a", "shape": "circle", "at": [30, 0], "radius": 12, "density": 3}, {"shape": "box", "size": [60, 8], "angle": 30, "sensor": true},
        {"shape": "polygon", "points": [[-30, -30], [30, -30], [30, 30], [10, 30], [10, -10], [-30, -10]]}]}]},
    {"name": "Hill", "kind": "Terrain", "size": [300, 100], "variables": {"v": 0}, "behaviors": [{"kind": "Physics", "type": "fixed", "filter": "Told"}]},
    {"name": "Pool", "size": [200, 200], "variables": {"v": 0}, "behaviors": [{"kind": "Physics", "type": "kinematic", "sensor": true}]})";

constexpr const char* kSettings = R"("collisionGroups": ["A", "B"],
    "collisionFilters": [{"name": "Told", "notify": "all"}, {"name": "Ghost", "groups": ["A"], "collide": ["B"], "notify": ["A"]}],
    "assemblies": [{"name": "Gears", "instances": [{"object": "Box", "id": 1}, {"object": "Shot", "x": 50, "id": 2}, {"object": "Ship", "y": 60, "id": 3}], "joints": [
        {"kind": "revolute", "body": 1, "motor": true, "tag": "a"}, {"kind": "prismatic", "body": 2, "breakForce": 20},
        {"kind": "gear", "body": 1, "other": 2}, {"kind": "weld", "body": 3, "other": 1, "breakTorque": 50}]}])";

Project randomPhysics(std::uint64_t seed, std::vector<std::string> numbers) {
    Project project =
        writeGame(seed, {.objects = kBodies,
                         .settings = kSettings,
                         .owners = {"System", "Box", "Ship", "Box.Physics", "Box.Physics", "Shot.Physics",
                                    "Shot.Physics", "Ship.Physics", "Ship.Physics", "Hill.Physics", "Pool.Physics"},
                         .numbers = std::move(numbers),
                         .arguments = {{"filter", {"", "Told", "Told", "Ghost"}},
                                       {"assembly", {"Gears"}},
                                       {"tag", {"\"\"", "\"a\""}},
                                       {"uid", {"\"\"", "\"\"", 3}},
                                       {"element", {1, 2, 3, "\"a\""}},
                                       {"point", {0, 1, -1}},
                                       {"enabled", {true, true, "random(2) < 1"}}},
                         .leftOut = {"go-to-layout", "restart-layout", "go-to-next-layout", "on-created",
                                     "on-destroyed", "pick-by-uid", "uid-exists"},
                         // Each event runs now and then, and none while Q is down.
                         .gate = R"-({"is": "System.compare", "a": "random(8) + Quiet", "op": "<", "b": "1"})-",
                         .instanceCount = 16,
                         .eventCount = 30,
                         .expressionDepth = 1,
                         .favorsTriggers = true});
    // Far from the origin, a body soon meets nothing, so these bring strays back, and keep the crowd small.
    std::vector<std::string> upkeep{when({"Keyboard.on-key-pressed key=Q"}, {"System.set variable=Quiet value=1"}),
                                    when({"Keyboard.on-key-released key=Q"}, {"System.set variable=Quiet value=0"})};
    for (const std::string& name : namesOf(project.objects)) {
        // A moving hill has hundreds of pieces, and Box2D needs a second a frame for five that lie inside each other.
        const std::string isSurplus = " test=" + name + (name == "Hill" ? ".IID>=2" : ".IID>=10");
        upkeep.push_back(when({"System.compare a=Quiet b=0", name + ".compare-y op=> value=600"},
                              {name + ".set-position x=random(400) y=random(400)"}));
        upkeep.push_back(when({"System.compare a=Quiet b=0", ("System.pick-where object=" + name).append(isSurplus)},
                              {name + ".destroy"}));
        upkeep.push_back(when({"System.compare a=Quiet b=0", "System.compare a=" + name + ".Count op=< b=2"},
                              {"System.create object=" + name + " x=random(400) y=random(400)"}));
    }
    project.variables.push_back({"Quiet"});
    const Project more = projectFrom({.events = commaSeparated(upkeep)});
    for (Shared<Event> event : more.sheets[0]->events) {
        renewIds(event.edit());
        project.sheets[0].edit().events.push_back(std::move(event));
    }
    project.physics.subSteps = seed % 4 == 3 ? 2 : 1;
    project.physics.compatibility = seed % 5 == 4 ? Compatibility::Construct : Compatibility::Topple;
    return project;
}

void expectBodiesToMatchInstances(PlayedGame& game, const Project& project) {
    double enabled = 0;
    for (const std::string& name : namesOf(project.objects)) {
        for (int index = 0; index < game.number(name + ".Count"); ++index) {
            const std::string instance = name + "(" + std::to_string(index) + ")";
            enabled += game.number(instance + ".Physics.Enabled");
            for (const char* reading : {".X", ".Y", ".Angle", ".Physics.Speed"})
                ASSERT_TRUE(std::isfinite(game.number(instance + reading))) << instance << reading;
        }
    }
    ASSERT_EQ(game.number("BodyCount"), enabled);
}

void playRandomGames(const std::vector<std::string>& numbers) {
    const char* wish = std::getenv("TOPPLE_SEEDS"); // NOLINT(concurrency-mt-unsafe): no other thread runs.
    const std::uint64_t seeds = wish != nullptr ? std::stoull(wish) : 12;
    std::uint64_t frames = 0;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const Project project = randomPhysics(seed, numbers);
        PlayedGame game(project, {.seed = seed});
        for (int round = 0; round < 10; ++round) {
            game.input(PointerMove{{40.0 * round, 200}});
            game.input(ButtonChange{MouseButton::Left, round % 3 != 0});
            game.play(22);
            // The key reaches the events after one more update, and the update after that sees all that they did.
            game.input(ButtonChange{buttonNamed("Q").value(), true});
            game.play(2).draw(Game::Overlay::Physics);
            if (game.halt() != nullptr)
                break;
            ASSERT_NO_FATAL_FAILURE(expectBodiesToMatchInstances(game, project));
            game.input(ButtonChange{buttonNamed("Q").value(), false});
        }
        frames += game.frameCount();
    }
    // A game may run into one of the engine's limits and halt, but most must play on.
    EXPECT_GT(frames, seeds * 200);
}

TEST(RandomPhysics, EverydayNumbersNeverAbortAndBodiesMatchTheirInstances) {
    playRandomGames({"0", "1", "-1", "2", "0.5", "30", "-45", "200", "v"});
}

TEST(RandomPhysics, NorDoExtremeOnes) {
    playRandomGames(
        {"0", "1", "-1", "40", "1e-30", "1e-3", "1e4", "1e6", "1e9", "-1e14", "1e300", "(0 / 0)", "infinity"});
}

} // namespace
} // namespace topple
