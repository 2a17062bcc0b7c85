#include "base/random.h"
#include "engine/world/broad_phase.h"
#include "engine/world/drawing_order.h"
#include "engine/world/world.h"
#include "tests/engine/speed/loop_writer.h"
#include "tests/support/played_game.h"

#include <gtest/gtest.h>

namespace topple {
namespace {

TEST(Lanes, PlayRandomLoopsAndFunctionsAsOneAtATimeDoes) {
    const char* wanted = std::getenv("TOPPLE_SEEDS"); // NOLINT(concurrency-mt-unsafe)
    const std::uint64_t seeds = wanted != nullptr ? std::stoul(wanted) : 150;
    std::uint64_t gamesInLanes = 0;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        SCOPED_TRACE(seed);
        const Project project = writeLoops(seed);
        PlayedGame fast(project, {.seed = seed});
        PlayedGame single(project, {.seed = seed, .runsInBatches = false});
        for (int frame = 0; frame < 3; ++frame)
            ASSERT_EQ(fast.play(1).hash(), single.play(1).hash()) << "frame " << frame;
        ASSERT_EQ(fast.haltMessage() + single.haltMessage(), "");
        ASSERT_EQ(single.laneRuns(), 0U);
        gamesInLanes += fast.laneRuns() > 0 ? 1U : 0U;
    }
    EXPECT_GT(gamesInLanes, seeds / 2);
}

TEST(Batches, AnActionOfAFamilySeesWhatItHasDoneToAMemberSoFar) {
    PlayedGame game(ProjectSketch{
        .objects = R"({"name": "Ant", "kind": "Sprite"})",
        .events = commaSeparated(
            {when({"System.on-start-of-layout", "System.repeat count=20"}, {"System.create object=Ant x=0"}),
             when({"System.pick-nth object=Ant index=0"}, {"Bugs.set-x x=Ant.X + 1"})}),
        .settings = R"("families": [{"name": "Bugs", "members": ["Ant"]}])"});
    EXPECT_EQ(game.play(1).text(R"(Ant(0).X & " " & Ant(1).X & " " & Ant(19).X)"), "1 2 2");
}

std::uint64_t laneRunsOf(const std::string& event) {
    PlayedGame game(ProjectSketch{
        .objects = R"({"name": "Dot", "kind": "Sprite"}, {"name": "Wall", "kind": "Sprite"})",
        .events =
            commaSeparated({when({"System.on-start-of-layout", "System.repeat count=20"},
                                 {"System.create object=Dot", "System.create object=Wall"}),
                            R"({"function": "Half", "returns": "number", "parameters": [{"name": "n", "value": 0}],
                                      "then": [{"do": "System.return", "value": "n / 2"}]})",
                            R"({"function": "Nudge", "parameters": [{"name": "n", "value": 0}],
                                      "when": [{"is": "Dot.pick-by-uid", "uid": "n"}], "then": [{"do": "Dot.rotate"}]})",
                            event}),
        .variables = R"("Sum": 0)"});
    return game.play(1).laneRuns();
}

TEST(Lanes, TakeWhatTheManualSaysAndNoMore) {
    const std::string forEach = "System.for-each object=Dot";
    for (const std::string& event :
         {when({"System.repeat count=50"}, {"System.add variable=Sum value=sin(loopindex) * dt"}),
          when({}, {"Dot.set-x x=Functions.Half(Dot.X)"}), when({forEach}, {"Functions.Nudge n=Dot.UID"}),
          when({forEach, "Dot.is-overlapping object=Wall"}, {"Dot.destroy", "System.add variable=Sum"}),
          when({forEach}, {"System.set variable=Sum value=Dot.X - Wall.X", "Dot.set-y y=Sum"})})
        EXPECT_EQ(laneRunsOf(event), 1U) << event;
    for (const std::string& event :
         {when({forEach}, {"Dot.set-y y=Sum", "System.add variable=Sum"}), when({forEach}, {"Dot.set-y y=random(9)"}),
          when({forEach, "Dot.is-overlapping object=Wall"}, {"Dot.set-y y=Wall.Y"}), when({forEach}, {"Wall.rotate"})})
        EXPECT_EQ(laneRunsOf(event), 0U) << event;
}

std::string functionOfN(int number, const std::string& result, const std::string& subEvents = {}) {
    return R"({"returns": "number", "parameters": [{"name": "n", "value": 0}], "function": "F)" +
           std::to_string(number) + R"(", "then": [{"do": "System.set-return-value", "value": ")" + result +
           R"("}], "events": [)" + subEvents + "]}";
}

TEST(Lanes, LeaveAloneWhatIsTooDeepForTheStack) {
    std::vector<std::string> events{
        when({"System.repeat count=8"}, {"System.add variable=Sum value=Functions.F7(loopindex)"})};
    for (int number = 0; number < 8; ++number) {
        std::string result = number == 0 ? "n" : "Functions.F" + std::to_string(number - 1) + "(n)";
        for (int depth = 0; depth < 180; ++depth)
            result.insert(0, "clamp(0, 0, ").append(")");
        events.push_back(functionOfN(number, result));
    }
    PlayedGame game(ProjectSketch{.events = commaSeparated(events), .variables = R"("Sum": 0)"});
    EXPECT_EQ(game.play(1).number("Sum"), 0);
    EXPECT_EQ(game.haltMessage(), "");
}

TEST(Lanes, DoNotPayForACallThatIsSeldomMade) {
    const std::vector<std::string> work(200, when({}, {"System.add variable=n"}));
    PlayedGame game(
        ProjectSketch{.events = functionOfN(0, "2", commaSeparated(work)) + ", " +
                                when({"System.repeat count=2000000"},
                                     {"System.add variable=Sum value=loopindex < 10 ? Functions.F0(loopindex) : 1"}),
                      .variables = R"("Sum": 0)"});
    EXPECT_EQ(game.play(1).number("Sum"), 2'000'010);
}

TEST(Overlaps, AHeapOfInstancesThatDoNotCollideCostsNoSearch) {
    PlayedGame game(ProjectSketch{
        .objects = R"({"name": "Spare", "kind": "Sprite", "collides": false})",
        .events = commaSeparated(
            {when({"System.on-start-of-layout", "System.repeat count=30000"}, {"System.create object=Spare"}),
             when({"Spare.is-overlapping object=Spare"}, {"Spare.destroy"})})});
    EXPECT_EQ(game.play(1).number("Spare.Count"), 30'000);
    EXPECT_EQ(game.haltMessage(), "");
}

TEST(Tables, KeepEachRowsValuesAndOrderWhereverOthersAreRemoved) {
    Blueprint blueprint;
    blueprint.newRow = {std::vector<double>(kColumnNames.size()), {"", ""}, {{}}, {std::any(0)}};
    Table table(blueprint);
    Random random(1);
    std::vector<int> expected;
    const auto textOf = [](int uid) { return uid % 7 == 0 ? std::string(40, 'a') + std::to_string(uid) : ""; };
    for (int round = 0, uid = 0; round < 2000; ++round) {
        for (size_t count = random.index(12); count > 0; --count) {
            RowValues values = blueprint.newRow;
            values[Column::Uid] = expected.emplace_back(++uid);
            values.texts[0] = textOf(uid);
            values.states[0] = uid;
            const Row row = table.add(values);
            if (uid % 50 == 0)
                table.lists(0)[row] = {1.0 * uid};
        }
        // Mostly among the oldest, or anywhere, or among the newest.
        const int mood = round / 100 % 3;
        for (size_t count = random.index(13); count > 0 && !expected.empty(); --count) {
            const size_t near = random.index(mood == 1 ? expected.size() : std::min<size_t>(expected.size(), 9));
            const size_t row = mood == 2 ? expected.size() - 1 - near : near;
            table.markDestroyed(static_cast<Row>(row));
            expected[row] = 0;
        }
        table.settle();
        std::erase(expected, 0);
        ASSERT_EQ(table.size(), expected.size());
        for (Row row = 0; row < table.size(); ++row) {
            const int own = expected[row];
            ASSERT_EQ(table.numbers(Column::Uid)[row], own);
            ASSERT_EQ(table.text(0, row) + table.text(1, row), textOf(own));
            ASSERT_EQ(table.list(0, row), own % 50 == 0 ? NumberList{1.0 * own} : NumberList{});
            ASSERT_EQ(std::any_cast<int>(table.states(0)[row]), own);
        }
    }
}

TEST(BroadPhase, FindsJustThePairsThatTouch) {
    Random random(2);
    const auto boxes = [&](double scale) {
        std::vector<Bounds> all(random.index(150));
        for (Bounds& box : all) {
            // Whole numbers, so that many only just touch.
            const auto some = [&](size_t most) { return static_cast<double>(random.index(most)) * scale; };
            const size_t largest = random.index(30) == 0 ? 400 : 20;
            box.min = {some(300), some(300)};
            box.max = box.min + Vec2{some(largest), some(largest)};
            if (random.index(8) == 0)
                box = {};
        }
        return all;
    };
    BroadPhase grid;
    for (int round = 0; round < 200; ++round) {
        const double scale = std::array{1.0, 0.1, 1e12}.at(random.index(3));
        grid.boxes = boxes(scale);
        const std::vector<Bounds> queries = boxes(scale);
        std::multiset<std::pair<size_t, size_t>> expected;
        for (size_t query = 0; query < queries.size(); ++query)
            for (size_t box = 0; box < grid.boxes.size(); ++box)
                if (queries[query].touches(grid.boxes[box]))
                    expected.emplace(query, box);
        std::multiset<std::pair<size_t, size_t>> found;
        grid.forEachPair(queries, [&](size_t query, size_t box) { found.emplace(query, box); });
        ASSERT_EQ(found, expected) << round;
    }
}

TEST(DrawingOrder, IsByElevationAndThenDepthWhateverTheNumbers) {
    Random random(3);
    for (const auto& [step, levels] : {std::pair{1.0, 1U}, {-977.0, 1U}, {0.25, 1U}, {1e9, 1U}, {1.0, 3U}}) {
        std::vector<DrawnInstance> drawn;
        drawn.reserve(1009);
        for (Row row = 0; row < 1009; ++row)
            drawn.push_back({static_cast<double>(random.index(levels)), (row * 31 % 1009 - 300.0) * step, {}, row});
        sortForDrawing(drawn);
        const auto isWrong = [](const DrawnInstance& a, const DrawnInstance& b) {
            return std::tie(a.elevation, a.depth) >= std::tie(b.elevation, b.depth);
        };
        EXPECT_EQ(std::adjacent_find(drawn.begin(), drawn.end(), isWrong), drawn.end()) << step;
    }
}

} // namespace
} // namespace topple
