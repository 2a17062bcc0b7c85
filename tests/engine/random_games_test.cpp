#include "engine/catalogue.h"
#include "model/project_store.h"
#include "tests/support/game_writer.h"
#include "tests/support/paths.h"
#include "tests/support/played_game.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

Project randomGame(std::uint64_t seed, std::vector<std::string> numbers) {
    return writeGame(
        seed,
        {.objects =
             R"({"name": "Plain", "variables": {"v": 0}}, {"name": "Words", "kind": "Text", "variables": {"v": 0}},
                      {"name": "Hill", "kind": "Terrain", "variables": {"v": 0}}, {"name": "Arc", "kind": "Line", "variables": {"v": 0}},
                      {"name": "Tiles", "kind": "TiledBackground", "variables": {"v": 0}, "behaviors": [{"kind": "Physics"}]},
                      {"name": "Body", "shape": "circle", "origin": [0, 1], "variables": {"v": 0}, "behaviors": [{"kind": "Physics", "ccd": true}]})",
         .settings =
             R"("assemblies": [{"name": "Pair", "instances": [{"object": "Body"}, {"object": "Plain", "x": 50}]}])",
         .owners = {"System", "System", "Mouse", "Keyboard", "Plain", "Words", "Hill", "Arc", "Tiles", "Body",
                    "Body.Physics", "Tiles.Physics"},
         .numbers = std::move(numbers),
         .arguments = {{"filter", {""}}, {"assembly", {"Pair"}}}});
}

TEST(RandomGames, PlayTheSameInBatchesAndOneAtATime) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const Project project = randomGame(seed, {"1", "2", "30", "0.5", "200", "v", "0"});
        PlayedGame batched(project, {.seed = seed});
        PlayedGame single(project, {.seed = seed, .runsInBatches = false});
        for (int frame = 0; frame < 8; ++frame)
            ASSERT_EQ(batched.tap("A").hash(), single.tap("A").hash()) << "seed " << seed << ", frame " << frame;
    }
}

TEST(RandomGames, ExtremeNumbersNeverAbortOrLeaveAnInstanceNowhere) {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        PlayedGame game(
            randomGame(seed, {"0", "-1", "1e-30", "1e-3", "1e6", "-1e14", "1e300", "(0 / 0)", "infinity", "40"}));
        for (int frame = 0; frame < 10; ++frame)
            game.tap("A").tap("Mouse.Left");
        const DrawList list = game.draw(Game::Overlay::Physics);
        for (const DrawItem& item : list.layers.at(0).items)
            ASSERT_TRUE(isFinite(item.placement.position) && isFinite(item.placement.size) &&
                        std::isfinite(item.placement.angle))
                << "seed " << seed;
    }
}

TEST(Determinism, TheHashDependsOnTheSeedAndTheInputAndNothingElse) {
    const auto hashOf = [](std::uint64_t seed, double aimY, bool hasNewIds) {
        Project project = valueOf(ProjectStore(sourceFolder() / "projects/cannon", builtInCatalogue()).load());
        for (Shared<Event>& event : project.sheets[0].edit().events)
            if (hasNewIds)
                renewIds(event.edit());
        PlayedGame game(project, {.seed = seed});
        game.input(PointerMove{{500, aimY}});
        return game.play(2).tap("Mouse.Left").play(200).hash();
    };
    EXPECT_EQ(hashOf(1, 300, false), hashOf(1, 300, true));
    EXPECT_NE(hashOf(1, 300, false), hashOf(2, 300, false));
    EXPECT_NE(hashOf(1, 300, false), hashOf(1, 300.001, false));
}

TEST(Workloads, SwarmGivesItsChecksum) {
    PlayedGame game(valueOf(ProjectStore(sourceFolder() / "tests/bench/swarm.json", builtInCatalogue()).load()));
    const Fields report = game.play(600).report();
    Vec2 position;
    double hp = 0;
    for (const Data& dot : report["instances"].list()) {
        position = position + Vec2{dot.fields()["x"].number(), dot.fields()["y"].number()};
        hp += dot.fields()["variables"].fields()["hp"].number();
    }
    EXPECT_NEAR(position.x, 20000738.666667, 1e-5);
    EXPECT_NEAR(position.y, 19921677.9, 1e-5);
    EXPECT_NEAR(hp, 54572.55, 1e-5);
    EXPECT_EQ(game.number("Score"), 157);
}

} // namespace
} // namespace topple
