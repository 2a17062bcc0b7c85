#include "engine/behaviors/effects/following.h"

#include "engine/behaviors/effects/edges.h"

namespace topple::effects {
namespace {

constexpr size_t kStepsPerFollower = 30;

// Indices into `followers`, with each after those that place its leader. A ring is cut where it is entered.
std::vector<size_t> leadersFirst(const std::vector<Follower>& followers) {
    std::vector<std::pair<Uid, size_t>> byUid;
    byUid.reserve(followers.size());
    for (const Follower& follower : followers)
        byUid.emplace_back(follower.self.uid(), byUid.size());
    std::sort(byUid.begin(), byUid.end());

    std::vector<bool> isSeen(followers.size());
    const auto unseenPlacing = [&](Uid uid) -> std::optional<size_t> {
        auto entry = std::lower_bound(byUid.begin(), byUid.end(), std::pair(uid, size_t{0}));
        for (; entry != byUid.end() && entry->first == uid; ++entry)
            if (!isSeen[entry->second])
                return entry->second;
        return std::nullopt;
    };
    std::vector<size_t> order;
    std::vector<size_t> waiting; // Not recursion: a chain may be very long.
    for (size_t first = 0; first < followers.size(); ++first) {
        if (!isSeen[first])
            waiting.push_back(first);
        while (!waiting.empty()) {
            isSeen[waiting.back()] = true;
            if (const auto earlier = unseenPlacing(followers[waiting.back()].leader.uid())) {
                waiting.push_back(*earlier);
            } else {
                order.push_back(waiting.back());
                waiting.pop_back();
            }
        }
    }
    return order;
}

enum class Confining { No, Yes };

void placeInOrder(Runtime& runtime, const std::vector<Follower>& followers, Confining confining) {
    runtime.spend(kStepsPerFollower * followers.size());
    for (const size_t index : leadersFirst(followers)) {
        const Follower& follower = followers[index];
        if (confining == Confining::Yes)
            confineEarly(runtime, follower.leader);
        follower.place(runtime, follower.self, follower.leader);
        if (confining == Confining::Yes)
            confineEarly(runtime, follower.self);
    }
}

} // namespace

void Following::before(Runtime& runtime, Phase phase) {
    if (phase != Phase::Follow)
        return;
    // Those that go may have had others pinned to them.
    for (bool hasDestroyed = true; hasDestroyed;)
        hasDestroyed = releaseOrphanedPins(runtime, pins_.in(runtime.world));
    placeAll(runtime);
}

void Following::after(Runtime& runtime, Phase phase) {
    if (phase == Phase::Animate) {
        // Events find children where the movements have taken their parents. Pins are meant to be a frame behind.
        std::vector<Follower> children;
        listChildren(runtime, children);
        placeInOrder(runtime, children, Confining::No);
    } else if (phase == Phase::Look && std::exchange(mustRepeat_, false)) {
        placeAll(runtime);
    }
}

void Following::placeAll(Runtime& runtime) {
    std::vector<Follower> followers;
    listChildren(runtime, followers);
    listPinned(runtime, pins_.in(runtime.world), followers);
    placeInOrder(runtime, followers, Confining::Yes);
}

} // namespace topple::effects
