#include "editor/filters/filter_pair.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::HasSubstr;

constexpr std::uint64_t kPlayers = 1;
constexpr std::uint64_t kWalls = 2;

std::string explanationOf(const FilterBits& hero, const FilterBits& wall) {
    const PairExplanation why = explainPair({"Hero", hero}, {"Wall", wall}, {"Players", "Walls"});
    return QStringList{why.headline, why.collision, why.notice}.join(" | ").toStdString();
}

TEST(FilterPair, NamesTheGroupsThatMakeACollision) {
    EXPECT_EQ(
        explanationOf({kPlayers, kWalls, kWalls}, {kWalls}),
        "“Hero” and “Wall” collide. | “Hero” collides with the group Walls, which “Wall” is in. “Wall” collides with all groups. | "
        "“Hero” is notified, because “Wall” is in the group Walls. “Wall” is notified of nothing.");
}

TEST(FilterPair, BlamesTheSideThatRefusesAndNamesTheSideThatIsNotified) {
    EXPECT_EQ(
        explanationOf({kPlayers, kPlayers, kPlayers}, {kWalls, kPlayers, FilterBits::kAll}),
        "“Hero” and “Wall” pass through each other, and “Wall” is notified. | "
        "“Hero” has no tick under Collide for any group that “Wall” is in, such as Walls. Both sides must agree to collide. | "
        "“Hero” is not notified of any group that “Wall” is in. “Wall” is notified, because it hears of all groups.");
    EXPECT_THAT(explanationOf({}, {0}), HasSubstr("ignore each other. | “Wall” is in no group"));
}

TEST(FilterPair, ASharedIndexComesBeforeTheTable) {
    EXPECT_THAT(explanationOf({.groupIndex = -2}, {.groupIndex = -2}),
                HasSubstr("ignore each other. | Both have the group index -2"));
    EXPECT_THAT(explanationOf({0, 0, 0, 5}, {0, 0, 0, 5}), HasSubstr("collide. | Both have the group index 5"));
    EXPECT_THAT(explanationOf({.groupIndex = -2}, {.groupIndex = -1}),
                HasSubstr("collide. | “Hero” collides with all groups"));
}

TEST(FilterPair, EveryPairOfTablesHasAReason) {
    std::vector<FilterBits> tables;
    const std::initializer_list<std::uint64_t> lists{0, kPlayers, kWalls, kPlayers | kWalls, FilterBits::kAll};
    for (const std::uint64_t groups : lists)
        for (const std::uint64_t collide : lists)
            for (const std::uint64_t notify : lists)
                tables.push_back({groups, collide, notify});
    for (const FilterBits& hero : tables) {
        for (const FilterBits& wall : tables) {
            const PairExplanation why = explainPair({"Hero", hero}, {"Wall", wall}, {"Players", "Walls"});
            ASSERT_EQ(why.headline.endsWith("collide."), collides(hero, wall));
            ASSERT_EQ(why.notice.contains("“Hero” is notified,"), isNotified(hero, false, wall));
            ASSERT_FALSE(why.collision.isEmpty());
        }
    }
}

} // namespace
} // namespace topple
