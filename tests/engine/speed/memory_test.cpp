#include "engine/catalogue.h"
#include "model/project_store.h"
#include "tests/engine/allocations.h"
#include "tests/support/paths.h"
#include "tests/support/played_game.h"

#include <gtest/gtest.h>

namespace topple {
namespace {

size_t allocationsInSteadyFrames(PlayedGame& game) {
    game.play(300);
    const size_t before = allocationsSoFar().count;
    game.play(100);
    const size_t after = allocationsSoFar().count;
    EXPECT_EQ(game.haltMessage(), "");
    return after - before;
}

TEST(SteadyFrames, OfChurnAllocateNothing) {
    PlayedGame game(valueOf(ProjectStore(sourceFolder() / "tests/bench/churn.json", builtInCatalogue()).load()));
    EXPECT_EQ(allocationsInSteadyFrames(game), 0U);
}

TEST(SteadyFrames, WithFamiliesLoopsCallsOverlapsAndOrBlocksAllocateNothing) {
    const std::string any =
        when({"Things.compare-x op=< value=50", "Things.compare-y op=> value=90"}, {"Things.add variable=hp"});
    PlayedGame game(ProjectSketch{
        .objects = R"({"name": "A", "kind": "Sprite"}, {"name": "B", "kind": "Sprite"})",
        .events = commaSeparated(
            {when({}, {"System.create object=A x=tickcount % 20 * 9 y=50",
                       "System.create object=B x=50 y=tickcount % 20 * 9"}),
             R"({"function": "Twice", "returns": "number", "parameters": [{"name": "n", "value": 0}],
                 "then": [{"do": "System.return", "value": "2 * n"}]})",
             when({"System.for-each object=Things"}, {"Things.add variable=age value=Functions.Twice(0.5)"}),
             when({"System.for-each object=A", "A.is-overlapping object=B"}, {"B.add variable=hp value=random(1)"}),
             when({"A.is-overlapping-at-offset object=B x=1 y=0"}, {"A.add variable=hp"}),
             when({"A.on-collision object=B"}, {"A.add variable=hp"}), when({"B.on-destroyed"}, {"A.add variable=hp"}),
             R"({"any": true, )" + any.substr(1),
             when({"Things.compare-variable variable=age op=> value=40"}, {"Things.destroy"})}),
        .settings = R"("families": [{"name": "Things", "members": ["A", "B"], "variables": {"hp": 0, "age": 0}}])"});
    EXPECT_EQ(allocationsInSteadyFrames(game), 0U);
    EXPECT_EQ(game.number("Things.Count"), 80);
}

TEST(APlainSprite, TakesUnder300BytesWithTheRoomKeptForMore) {
    PlayedGame game(ProjectSketch{.objects = R"({"name": "Dot", "kind": "Sprite"})",
                                  .events = when({"System.repeat count=500"}, {"System.create object=Dot"})});
    const std::ptrdiff_t before = allocationsSoFar().heldBytes;
    for (int count = 500; count <= 20'000; count += 500) {
        game.play(1).draw();
        game.hash();
        const std::ptrdiff_t each = (allocationsSoFar().heldBytes - before) / count;
        ASSERT_LT(each, 300) << count;
        ASSERT_GT(each, 100) << count;
    }
}

} // namespace
} // namespace topple
