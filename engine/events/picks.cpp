#include "engine/events/picks.h"

#include "engine/world/notices.h"

namespace topple {

Picks::Picks(const World& world) {
    for (const Roster& roster : world.rosters()) {
        if (roster.isFamily)
            slots_.push_back({.familyRows = &roster.familyRows});
        else
            slots_.push_back(
                {.table = roster.members.front(), .partners = roster.members.front()->blueprint().partners});
    }
}

void Picks::setRows(Pickable type, std::span<const Row> rows) {
    const size_t offset = reserve(rows.size());
    std::copy(rows.begin(), rows.end(), list(offset));
    setList(type, offset, rows.size());
}

void Picks::setEach(std::span<const PickedRow> instances) {
    for (auto first = instances.begin(); first != instances.end(); ++first) {
        const auto isOfType = [&](PickedRow each) { return each.type == first->type; };
        if (std::any_of(instances.begin(), first, isOfType))
            continue;
        const auto count = static_cast<size_t>(std::count_if(first, instances.end(), isOfType));
        const size_t offset = reserve(count);
        Row* rows = list(offset);
        for (const PickedRow each : instances)
            if (isOfType(each))
                *rows++ = each.row;
        setList(first->type, offset, count);
    }
}

void Picks::pickAllOfEverything() {
    for (size_t index = changeCount_; index-- > allSince_;)
        if (const Pickable type = changes_[index].type; !slots_[type.index].pick.isAll)
            setAlone(type, {});
    allSince_ = changeCount_;
}

std::vector<Pickable> Picks::narrowed() const {
    std::vector<Pickable> types;
    forEachChangeSince({.changes = allSince_}, [&](Pickable type) {
        if (!slots_[type.index].pick.isAll && std::find(types.begin(), types.end(), type) == types.end())
            types.push_back(type);
    });
    return types;
}

void Picks::growChanges() {
    changes_.resize(2 * changeCount_ + 1);
}

void Picks::grow() {
    constexpr size_t kMostRows = 50'000'000;
    if (used_ > kMostRows)
        throw GameHalt{TR("Engine", "The game ran out of memory.")};
    storage_.resize(std::min(2 * used_, kMostRows));
}

} // namespace topple
