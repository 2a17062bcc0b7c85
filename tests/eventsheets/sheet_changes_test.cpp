#include "eventsheets/sheet_changes.h"

#include <algorithm>
#include <gmock/gmock.h>
#include <random>

namespace topple {
namespace {

TEST(ListChanges, NameWhatWentCameAndWasEditedHoweverTheRestWasShuffled) {
    std::mt19937 random(5);
    for (int round = 0; round < 200; ++round) {
        EventList before;
        for (int count = 0; count < 12; ++count)
            before.emplace_back(Event{.id = EventId::random()});
        EventList after = before;
        const auto anywhere = [&] { return after.begin() + static_cast<std::ptrdiff_t>(random() % after.size()); };
        const auto removed = anywhere();
        const EventId gone = (*removed)->id;
        after.erase(removed);
        Event& edited = anywhere()->edit();
        edited.comment = "edited";
        after.insert(anywhere(), Event{.id = EventId::random(), .comment = "new"});
        std::shuffle(anywhere(), after.end(), random);

        const ListChanges changes = changesBetween(before, after);
        ASSERT_EQ(changes.gone.size(), 1U);
        ASSERT_EQ(changes.arrived.size(), 1U);
        ASSERT_EQ(changes.edited.size(), 1U);
        EXPECT_EQ(before[changes.gone[0]]->id, gone);
        EXPECT_EQ(after[changes.arrived[0]]->comment, "new");
        EXPECT_EQ(before[changes.edited[0].before]->id, edited.id);
        EXPECT_EQ(after[changes.edited[0].after]->comment, "edited");
    }
}

} // namespace
} // namespace topple
