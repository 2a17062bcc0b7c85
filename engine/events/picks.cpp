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
    for (size_t index = changes_.size(); index-- > allSince_;)
        if (const Pickable type = changes_[index].type; !slots_[type.index].pick.isAll)
            setAlone(type, {});
    allSince_ = changes_.size();
}

std::vector<Pickable> Picks::changedSince(Mark mark) const {
    std::vector<Pickable> types;
    for (size_t index = mark.changes; index < changes_.size(); ++index)
        if (std::find(types.begin(), types.end(), changes_[index].type) == types.end())
            types.push_back(changes_[index].type);
    return types;
}

std::vector<Pickable> Picks::narrowed() const {
    std::vector<Pickable> types = changedSince({.changes = allSince_});
    std::erase_if(types, [this](Pickable type) { return slots_[type.index].pick.isAll; });
    return types;
}

void Picks::grow() {
    constexpr size_t kMostRows = 50'000'000;
    if (used_ > kMostRows)
        throw GameHalt{TR("Engine", "The game ran out of memory.")};
    storage_.resize(std::min(2 * used_, kMostRows));
}

} // namespace topple
