#include "player/render/interpolation.h"

#include <unordered_map>

namespace topple {
namespace {

constexpr Degrees kWidestSwing = 60;

// Finds, in the frame before, the first of the things that have a uid.
template <class Thing>
class Predecessors {
public:
    explicit Predecessors(const std::vector<Thing>& things) : things_(things) {}

    // A body of several shapes has a run of outlines with one uid, which come back in their order.
    const Thing* next(std::uint64_t uid) {
        // Between most frames the order stays the same, and no index is needed.
        if (expected_ >= things_.size() || things_[expected_].uid != uid) {
            if (firstWithUid_.empty())
                for (size_t index = 0; index < things_.size(); ++index)
                    firstWithUid_.try_emplace(things_[index].uid, index);
            const auto found = firstWithUid_.find(uid);
            if (found == firstWithUid_.end())
                return nullptr;
            expected_ = found->second;
        }
        return &things_[expected_++];
    }

private:
    const std::vector<Thing>& things_;
    size_t expected_ = 0;
    std::unordered_map<std::uint64_t, size_t> firstWithUid_;
};

bool isSlide(Vec2 from, Vec2 to) {
    return dot(to - from, to - from) <= kLongestSlide * kLongestSlide;
}

Vec2 between(Vec2 from, Vec2 to, double fraction) {
    return from + (to - from) * fraction;
}

Degrees angleBetween(Degrees from, Degrees to, double fraction) {
    const Degrees turn = from == to ? 0 : turnBetween(from, to);
    return std::abs(turn) <= kWidestSwing ? to - turn * (1 - fraction) : to;
}

void setBack(DrawItem& item, const DrawItem& before, double fraction) {
    Placement& now = item.placement;
    const Placement& then = before.placement;
    if (item.figure != before.figure || now.origin != then.origin || !isSlide(then.position, now.position))
        return;
    now.position = between(then.position, now.position, fraction);
    now.angle = angleBetween(then.angle, now.angle, fraction);
    // Mirroring is instant, and a text in a new box would have to be set again.
    const bool isSameWayRound = now.size.x * then.size.x > 0 && now.size.y * then.size.y > 0;
    if (isSameWayRound && item.figure != Figure::Text && isSlide(then.size, now.size))
        now.size = between(then.size, now.size, fraction);
}

void setBack(BodyOutline& body, const BodyOutline& before, double fraction) {
    const bool isCircle = body.points.empty();
    if (body.points.size() != before.points.size() ||
        !(isCircle ? isSlide(before.centre, body.centre) : isSlide(before.points[0], body.points[0])))
        return;
    body.centre = between(before.centre, body.centre, fraction);
    body.angle = angleBetween(before.angle, body.angle, fraction);
    for (size_t index = 0; index < body.points.size(); ++index)
        body.points[index] = between(before.points[index], body.points[index], fraction);
}

// True if any of them was in the frame before.
template <class Thing>
bool setAllBack(std::vector<Thing>& things, const std::vector<Thing>& earlier, double fraction) {
    Predecessors<Thing> predecessors(earlier);
    bool isAnyKnown = false;
    for (Thing& thing : things) {
        if (const Thing* before = predecessors.next(thing.uid)) {
            setBack(thing, *before, fraction);
            isAnyKnown = true;
        }
    }
    return isAnyKnown;
}

} // namespace

DrawList interpolated(const DrawList& previous, const DrawList& latest, double fraction) {
    DrawList result = latest;
    if (!(fraction < 1) || previous.layers.size() != latest.layers.size())
        return result;
    fraction = std::max(fraction, 0.0);
    for (size_t index = 0; index < result.layers.size(); ++index) {
        DrawLayer& layer = result.layers[index];
        const DrawLayer& before = previous.layers[index];
        const bool hasKnownItems = setAllBack(layer.items, before.items, fraction);
        const bool hasKnownBodies = setAllBack(layer.bodies, before.bodies, fraction);
        // A new layout has only new instances, and its view must not slide in from where the old one was.
        if ((hasKnownItems || hasKnownBodies) && isSlide(before.scroll, layer.scroll))
            layer.scroll = between(before.scroll, layer.scroll, fraction);
    }
    return result;
}

} // namespace topple
