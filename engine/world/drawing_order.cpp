#include "engine/world/drawing_order.h"

#include <numeric>

namespace topple {
namespace {

// `places` has a zero for each digit.
template <class Places, class DigitOf>
void sortByDigit(std::vector<DrawnInstance>& drawn, std::vector<DrawnInstance>& spare, Places& places,
                 DigitOf digitOf) {
    for (const DrawnInstance& each : drawn)
        ++places[digitOf(each)];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
    for (const DrawnInstance& each : drawn)
        spare[places[digitOf(each)]++] = each;
    drawn.swap(spare);
}

// Depths are mostly whole numbers, and close together: then they sort digit by digit, with no comparing.
bool sortByDigitsOfDepth(std::vector<DrawnInstance>& drawn) {
    constexpr size_t kFewest = 200;
    constexpr size_t kMostGaps = 4; // For each instance.
    constexpr unsigned kDigitBits = 8;
    constexpr double kWidestRange = 0x1p32;
    double lowest = HUGE_VAL;
    double highest = -HUGE_VAL;
    for (const DrawnInstance& each : drawn) {
        if (!(std::abs(each.depth) < 0x1p52) ||
            static_cast<double>(static_cast<std::int64_t>(each.depth)) != each.depth)
            return false;
        lowest = std::min(lowest, each.depth);
        highest = std::max(highest, each.depth);
    }
    if (drawn.size() < kFewest || highest - lowest >= kWidestRange)
        return false;
    std::vector<DrawnInstance> sorted(drawn.size());
    // With few gaps between them, one digit can hold a whole depth.
    if (highest - lowest < static_cast<double>(kMostGaps * drawn.size())) {
        std::vector<std::uint32_t> places(static_cast<size_t>(highest - lowest) + 1);
        sortByDigit(drawn, sorted, places,
                    [&](const DrawnInstance& each) { return static_cast<unsigned>(each.depth - lowest); });
        return true;
    }
    for (unsigned shift = 0; static_cast<std::int64_t>(highest - lowest) >> shift != 0; shift += kDigitBits) {
        const auto digitOf = [&](const DrawnInstance& each) {
            return static_cast<std::uint8_t>(static_cast<std::int64_t>(each.depth - lowest) >> shift);
        };
        std::array<std::uint32_t, 1U << kDigitBits> places{};
        sortByDigit(drawn, sorted, places, digitOf);
    }
    return true;
}

} // namespace

void sortForDrawing(std::vector<DrawnInstance>& drawn) {
    const auto isBehind = [](const DrawnInstance& a, const DrawnInstance& b) {
        return std::tie(a.elevation, a.depth) < std::tie(b.elevation, b.depth);
    };
    if (std::is_sorted(drawn.begin(), drawn.end(), isBehind))
        return;
    const auto isLevel = [&](const DrawnInstance& each) { return each.elevation == drawn.front().elevation; };
    if (!std::all_of(drawn.begin(), drawn.end(), isLevel) || !sortByDigitsOfDepth(drawn))
        std::sort(drawn.begin(), drawn.end(), isBehind);
}

} // namespace topple
