#include "engine/physics/overlap_watch.h"

#include "engine/physics/physics_causes.h"

namespace topple {

void OverlapWatch::listenFor(const std::vector<Interest>& interests) {
    pairs_ = pairsWith(interests, {&cause::kOverlapStarted, &cause::kOverlapEnded});
    now_.clear();
}

void OverlapWatch::find(Runtime& runtime, TypePair types, const std::function<bool(Uid a, Uid b)>& wants) {
    const auto wantsBodies = [&](Instance a, Instance b) {
        const bool canMove = body::typeOf(a) != BodyType::Fixed || body::typeOf(b) != BodyType::Fixed;
        return canMove && (types.a != types.b || a.uid() < b.uid()) && wants(a.uid(), b.uid());
    };
    const auto passThrough = [this](Instance a, const Surface& ofA, Instance b, const Surface& ofB) {
        if (!collides(ofA, ofB) || (!body::isDynamic(a) && !body::isDynamic(b)))
            return true;
        const std::optional<BodyHandle> first = bodies_.handleOf(a.key());
        const std::optional<BodyHandle> second = bodies_.handleOf(b.key());
        return first && second && !solver_.letsCollide(*first, *second);
    };
    const size_t count = now_.size();
    finder_.find(runtime, {{types.a, types.b}, wantsBodies, passThrough}, now_);
    for (FoundOverlap& each : std::span(now_).subspan(count)) {
        if (each.touch.self.uid > each.touch.other->uid) {
            each.touch = each.touch.reversed();
            std::swap(each.isSelfNotified, each.isOtherNotified);
        }
    }
}

void OverlapWatch::beforeUpdate(Runtime& runtime, NewUids fresh) {
    const size_t count = now_.size();
    for (const TypePair types : pairs_)
        if (fresh.areIn(runtime.world.table(types.a)) || fresh.areIn(runtime.world.table(types.b)))
            find(runtime, types, [&](Uid a, Uid b) { return fresh.contains(a) || fresh.contains(b); });
    if (now_.size() > count)
        std::sort(now_.begin(), now_.end());
}

void OverlapWatch::afterUpdate(Runtime& runtime, NewUids fresh) {
    std::swap(before_, now_);
    now_.clear();
    for (const TypePair types : pairs_)
        find(runtime, types, [&](Uid a, Uid b) { return std::max(a, b) < fresh.end; });
    std::sort(now_.begin(), now_.end());
}

void OverlapWatch::fire(Runtime& runtime) {
    const auto known = static_cast<std::ptrdiff_t>(before_.size());
    for (const FoundOverlap& each : now_) {
        if (std::binary_search(before_.begin(), before_.begin() + known, each))
            continue;
        fireForNotified(runtime, cause::kOverlapStarted, each);
        runtime.world.settle();
        // One that was swept right through ends in this frame too.
        if (each.when == Overlap::InPassing)
            before_.push_back(each);
    }
    std::erase_if(now_, [](const FoundOverlap& each) { return each.when == Overlap::InPassing; });
    fireEnds(runtime, cause::kOverlapEnded, before_, now_);
}

} // namespace topple
