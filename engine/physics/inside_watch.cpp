#include "engine/physics/inside_watch.h"

#include "engine/physics/physics_causes.h"

namespace topple {
namespace {

size_t countOfLiveElements(Instance self) {
    const SharedShape shape = body::shapeOf(self);
    size_t count = 0;
    for (size_t element = 0; element < shape->elements.size(); ++element)
        if (body::surfaceOf(self, element).isOn && !shape->elements[element].pieces.empty())
            ++count;
    return count;
}

} // namespace

void InsideWatch::listenFor(const std::vector<Interest>& interests) {
    insiders_.clear();
    for (const Interest& interest : interests)
        if (interest.cause == &cause::kWentInside || interest.cause == &cause::kWentOutside)
            insiders_[{interest.self, interest.other}];
}

void InsideWatch::look(Runtime& runtime, TypePair types, Insiders& insiders, NewUids uids) {
    found_.clear();
    finder_.find(runtime,
                 {{types.a, types.b},
                  [&](Instance self, Instance other) { return uids.contains(self.uid()) && mayHaveSensor(other); },
                  [](Instance, const Surface&, Instance, const Surface& theirs) { return theirs.isSensor; }},
                 found_);

    std::erase_if(insiders, [&](const auto& insider) { return !runtime.world.find(insider.second.self); });
    auto next = found_.begin();
    std::vector<size_t> elements;
    forEachBody(runtime.world.table(types.a), [&](Instance self) {
        elements.clear();
        const auto begin = next;
        next = std::find_if(next, found_.end(),
                            [&](const FoundOverlap& each) { return each.touch.self.uid != self.uid(); });
        const auto first =
            std::find_if(begin, next, [](const FoundOverlap& each) { return each.when == Overlap::Now; });
        for (auto each = first; each != next; ++each)
            if (each->when == Overlap::Now)
                elements.push_back(each->touch.selfElement);
        const auto insider = insiders.find(self.uid());
        // Of several elements that were swept through, it is not known whether they were all inside at once.
        if (begin != next && elements.empty() && insider == insiders.end() && countOfLiveElements(self) == 1)
            crossings_.insert(crossings_.end(),
                              {{&cause::kWentInside, begin->touch}, {&cause::kWentOutside, begin->touch}});
        if (!uids.contains(self.uid()) || (elements.empty() && insider == insiders.end()))
            return;
        std::sort(elements.begin(), elements.end());
        if (elements.empty()) {
            crossings_.push_back({&cause::kWentOutside, insiders.extract(insider).mapped()});
        } else if (insider != insiders.end()) {
            insider->second = first->touch;
        } else if (static_cast<size_t>(std::unique(elements.begin(), elements.end()) - elements.begin()) ==
                   countOfLiveElements(self)) {
            insiders[self.uid()] = first->touch;
            crossings_.push_back({&cause::kWentInside, first->touch});
        }
    });
}

void InsideWatch::beforeUpdate(Runtime& runtime, NewUids fresh) {
    for (auto& [types, insiders] : insiders_)
        if (fresh.areIn(runtime.world.table(types.a)))
            look(runtime, types, insiders, fresh);
    crossings_.clear();
}

void InsideWatch::afterUpdate(Runtime& runtime, NewUids fresh) {
    for (auto& [types, insiders] : insiders_)
        look(runtime, types, insiders, {0, fresh.end});
}

void InsideWatch::fire(Runtime& runtime) {
    for (const Crossing& crossing : crossings_) {
        runtime.fire(*crossing.cause, crossing.touch, Runtime::Other::MayBeGone);
        runtime.world.settle();
    }
}

void InsideWatch::addTo(Hasher& hasher) const {
    for (const auto& [types, insiders] : insiders_) {
        hasher.addBits(insiders.size());
        for (const auto& [uid, touch] : insiders)
            hasher.addBits(uid).addBits(touch.other->uid);
    }
}

} // namespace topple
