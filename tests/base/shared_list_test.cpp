#include "base/shared_list.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

std::vector<std::string> countTo(size_t count) {
    std::vector<std::string> numbers(count);
    for (size_t index = 0; index < count; ++index)
        numbers[index] = std::to_string(index);
    return numbers;
}

TEST(SharedList, AnEditUnsharesOneChunkAndSparesTheCopy) {
    const SharedList<std::string> before(countTo(1000));
    SharedList<std::string> after = before;
    *after.editWhere([](const std::string& number) { return number == "500"; }).at(0) = "new";
    size_t unshared = 0;
    for (size_t chunk = 0; chunk < before.chunks().size(); ++chunk)
        unshared += before.chunks()[chunk].sharesWith(after.chunks()[chunk]) ? 0U : 1U;
    EXPECT_EQ(unshared, 1U);
    EXPECT_EQ(after[500], "new");
    EXPECT_EQ(before.toVector(), countTo(1000));
    EXPECT_NE(before, after);
}

TEST(SharedList, IsEqualByItsItemsHoweverItIsCut) {
    const auto isDoomed = [](const std::string& number) {
        return std::stoi(number) < 300 || std::stoi(number) % 7 == 0;
    };
    SharedList<std::string> erased(countTo(1000));
    erased.eraseWhere(isDoomed);
    std::vector<std::string> expected = countTo(1000);
    std::erase_if(expected, isDoomed);
    EXPECT_EQ(erased, SharedList<std::string>(expected));
    EXPECT_EQ(erased.front(), "300");
    EXPECT_EQ(erased[400], expected[400]);
    erased.append("1");
    EXPECT_NE(erased, SharedList<std::string>(expected));
}

} // namespace
} // namespace topple
