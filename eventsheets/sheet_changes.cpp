#include "eventsheets/sheet_changes.h"

#include <algorithm>
#include <map>

namespace topple {
namespace {

struct UnsharedEvents {
    std::vector<size_t> before;
    std::vector<size_t> after;
};

// Walks both lists in step, and gives up on a pair that differs. That sets aside nearly all of a typical edit, a move
// from one end to the other included. What is left may still hold shared events.
UnsharedEvents eventsOutOfStep(const EventList& before, const EventList& after) {
    size_t endBefore = before.size();
    size_t endAfter = after.size();
    while (endBefore > 0 && endAfter > 0 && before[endBefore - 1].sharesWith(after[endAfter - 1])) {
        --endBefore;
        --endAfter;
    }
    UnsharedEvents left;
    size_t old = 0;
    size_t now = 0;
    const auto isInStep = [&](size_t a, size_t b) {
        return a < endBefore && b < endAfter && before[a].sharesWith(after[b]);
    };
    while (old < endBefore || now < endAfter) {
        if (isInStep(old, now)) {
            ++old;
            ++now;
            continue;
        }
        const bool isRemoval = isInStep(old + 1, now);
        const bool isInsertion = !isRemoval && isInStep(old, now + 1);
        if (!isInsertion && old < endBefore)
            left.before.push_back(old++);
        if (!isRemoval && now < endAfter)
            left.after.push_back(now++);
    }
    return left;
}

void dropEventsAlsoIn(std::vector<size_t>& indices, const EventList& list, const std::vector<const Event*>& others) {
    std::erase_if(indices, [&](size_t index) {
        return std::binary_search(others.begin(), others.end(), &*list[index], std::less<>());
    });
}

std::vector<const Event*> sortedAddressesOf(const std::vector<size_t>& indices, const EventList& list) {
    std::vector<const Event*> addresses;
    addresses.reserve(indices.size());
    for (const size_t index : indices)
        addresses.push_back(&*list[index]);
    std::sort(addresses.begin(), addresses.end(), std::less<>());
    return addresses;
}

} // namespace

ListChanges changesBetween(const EventList& before, const EventList& after) {
    UnsharedEvents left = eventsOutOfStep(before, after);
    const std::vector<const Event*> addressesBefore = sortedAddressesOf(left.before, before);
    dropEventsAlsoIn(left.before, before, sortedAddressesOf(left.after, after));
    dropEventsAlsoIn(left.after, after, addressesBefore);

    std::multimap<EventId, size_t> unmatched;
    for (const size_t index : left.before)
        unmatched.emplace(before[index]->id, index);
    ListChanges changes;
    for (const size_t index : left.after) {
        if (const auto match = unmatched.find(after[index]->id); match != unmatched.end()) {
            changes.edited.push_back({match->second, index});
            unmatched.erase(match);
        } else {
            changes.arrived.push_back(index);
        }
    }
    for (const auto& [id, index] : unmatched)
        changes.gone.push_back(index);
    return changes;
}

} // namespace topple
