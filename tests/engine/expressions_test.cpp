#include "tests/support/played_game.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

TEST(Expressions, FollowTheStatedPrecedence) {
    PlayedGame game(ProjectSketch{});
    for (const auto& [source, value] : std::vector<std::pair<const char*, double>>{{"1 + 2 * 3", 7},
                                                                                   {"2 ^ 3 ^ 2", 64},
                                                                                   {"-2 ^ 2", 4},
                                                                                   {"1 - 2 ^ 2", -3},
                                                                                   {"1 | 0 & 0", 1},
                                                                                   {"1 < 2 = 1", 1},
                                                                                   {"0 & 1 ? 5 : 6", 6},
                                                                                   {"0 ? 1 : 0 ? 2 : 3", 3},
                                                                                   {"10 - 3 - 2", 5},
                                                                                   {"7 % -3", 1},
                                                                                   {"1 / 0", HUGE_VAL},
                                                                                   {"\"1\" = 1", 0},
                                                                                   {"\"1\" <> 1", 1},
                                                                                   {"\"a\" < \"b\"", 1},
                                                                                   {"0 / 0 | 0", 0}})
        EXPECT_EQ(game.number(source), value) << source;
}

TEST(Expressions, ComputeNumbers) {
    PlayedGame game(ProjectSketch{});
    for (const auto& [source, value] : std::vector<std::pair<const char*, double>>{{"min(4, 2, 9, 3, 1)", 1},
                                                                                   {"max(4, 2, 9)", 9},
                                                                                   {"clamp(12, 0, 10)", 10},
                                                                                   {"lerp(10, 20, 0.25)", 12.5},
                                                                                   {"sign(-3)", -1},
                                                                                   {"ceil(-1.5)", -1},
                                                                                   {"round(0.49999999999999994)", 0},
                                                                                   {"distance(1, 1, 4, 5)", 5},
                                                                                   {"anglediff(350, 10)", 20},
                                                                                   {"atan(1)", 45},
                                                                                   {"acos(0)", 90},
                                                                                   {"tan(45)", 1},
                                                                                   {"ln(exp(2))", 2},
                                                                                   {"rgb(300, 1, -5)", 0xff0100},
                                                                                   {"float(\"1.5x\")", 1.5},
                                                                                   {"len(\"año\")", 3},
                                                                                   {"find(\"ÁRBOL\", \"bo\")", 2},
                                                                                   {"true + false", 1}})
        EXPECT_NEAR(game.number(source), value, 1e-12) << source;
}

TEST(Expressions, ComputeText) {
    PlayedGame game(ProjectSketch{});
    for (const auto& [source, value] : std::vector<std::pair<const char*, const char*>>{
             {R"("say ""hi""")", "say \"hi\""},
             {"0.1 + 0.2 & \"!\"", "0.3!"},
             {"str(0.1 + 0.2)", "0.30000000000000004"},
             {"zeropad(-7, 3)", "-007"},
             {"left(\"ñandú\", 2) & right(\"ñandú\", 2) & mid(\"ñandú\", 1, 99)", "ñadúandú"},
             {"uppercase(\"ñ\")", "Ñ"},
             {"replace(\"İxÉxé\", \"é\", \"e\")", "İxexe"},
             {"1 ? 2 : \"no\"", "2"},
             {"choose(\"a\", \"a\")", "a"},
             {"\"\" & 0 / 0", "NaN"}})
        EXPECT_EQ(game.text(source), value) << source;
}

TEST(Expressions, TheUsersNamesWinAndBuiltInsStayWithinReach) {
    PlayedGame game({.objects = R"({"name": "Ball", "variables": {"X": 5}})",
                     .instances = R"({"object": "Ball", "x": 9})",
                     .variables = R"("dt": 2, "Angle": 3)"});
    EXPECT_EQ(game.number("dt"), 2);
    EXPECT_EQ(game.number("System.dt"), 1.0 / 60);
    EXPECT_EQ(game.number("Angle + angle(0, 0, 0, 1)"), 93);
    EXPECT_EQ(game.number("Ball.X"), 5);
    EXPECT_EQ(game.number("Ball.System.X"), 9);
}

TEST(Expressions, ReadingOneDoesNotChangeTheGame) {
    PlayedGame game(ProjectSketch{});
    const std::uint64_t before = game.hash();
    EXPECT_THAT(game.number("random(5, 6)"), testing::AllOf(testing::Ge(5), testing::Lt(6)));
    EXPECT_EQ(game.hash(), before);
}

} // namespace
} // namespace topple
