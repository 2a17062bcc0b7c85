#include "base/shared_list.h"

#include <gmock/gmock.h>

#include <numeric>

namespace topple {
namespace {

std::vector<int> countTo(size_t count) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

TEST(SharedList, AnEditUnsharesOneChunkAndSparesTheCopy) {
    const SharedList<int> before = countTo(1000);
    SharedList<int> after = before;
    *after.editWhere([](int number) { return number == 500; }).at(0) = -1;
    size_t unshared = 0;
    for (size_t chunk = 0; chunk < before.chunks().size(); ++chunk)
        unshared += before.chunks()[chunk].sharesWith(after.chunks()[chunk]) ? 0U : 1U;
    EXPECT_EQ(unshared, 1U);
    EXPECT_EQ(after[500], -1);
    EXPECT_EQ(before.toVector(), countTo(1000));
    EXPECT_NE(before, after);
}

TEST(SharedList, IsEqualByItsItemsHoweverItIsCut) {
    const auto isDoomed = [](int number) { return number < 300 || number % 7 == 0; };
    SharedList<int> erased = countTo(1000);
    erased.eraseWhere(isDoomed);
    std::vector<int> expected = countTo(1000);
    std::erase_if(expected, isDoomed);
    EXPECT_EQ(erased, SharedList<int>(expected));
    EXPECT_EQ(erased.front(), 300);
    EXPECT_EQ(erased[400], expected[400]);
    erased.append(1);
    EXPECT_NE(erased, SharedList<int>(expected));
}

} // namespace
} // namespace topple
