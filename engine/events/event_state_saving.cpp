// An EventState in hashes and in saved games.
#include "engine/events/event_state.h"
#include "engine/world/saved_tables.h"
#include "engine/world/world.h"

#include <array>
#include <charconv>

namespace topple {

namespace {

constexpr std::array kWaitsUntil{"time", "signal", "errands"};

template <class Items, class Save>
Data savedEach(const Items& items, Save save) {
    Data::List list;
    for (const auto& item : items)
        list.emplace_back(save(item));
    return list;
}

InstructionId idFromText(const std::string& text) {
    constexpr int kBase = 16;
    InstructionId id;
    std::from_chars(text.data(), text.data() + text.size(), id.bits, kBase);
    return id;
}

Data savedMemory(const ConditionMemory& memory) {
    const auto savedPair = [](UidPair pair) {
        return Vec2{static_cast<double>(pair.first), static_cast<double>(pair.second)};
    };
    return Fields{{"reached", static_cast<double>(memory.lastReached)},
                  {"mark", memory.mark},
                  {"interval", memory.interval ? Data(*memory.interval) : Data()},
                  {"pairs", savedEach(memory.pairs, savedPair)}};
}

ConditionMemory restoredMemory(const Fields& saved) {
    ConditionMemory memory;
    if (saved.empty())
        return memory;
    memory.lastReached = savedWhole<std::int64_t>(saved["reached"].number());
    memory.mark = savedNumberIn(saved["mark"]);
    if (!saved["interval"].isNull())
        memory.interval = savedNumberIn(saved["interval"]);
    for (const Data& pair : saved["pairs"].list())
        memory.pairs.emplace_back(savedWhole<Uid>(pair.pair().x), savedWhole<Uid>(pair.pair().y));
    return memory;
}

// All but where it goes on.
Fields savedWait(const Wait& wait, const World& world) {
    const auto savedErrand = [&](const Errand& errand) {
        if (!errand.instance)
            return Fields{{"ticket", errand.ticket}};
        const Blueprint& blueprint = world.tables()[static_cast<size_t>(errand.instance->type)].blueprint();
        return Fields{
            {"ticket", errand.ticket},
            {"uid", static_cast<double>(errand.instance->uid)},
            {"behavior", errand.component > 0 ? blueprint.behaviors[errand.component - 1].name : std::string()}};
    };
    const auto savedPick = [&](const auto& pick) {
        return Fields{{"object", world.nameOf(pick.first)},
                      {"uids", savedEach(pick.second, [](InstanceKey key) { return static_cast<double>(key.uid); })}};
    };
    const auto savedLoop = [](const RunningLoop& loop) { return Fields{{"name", loop.name}, {"index", loop.index}}; };
    return {{"until", kWaitsUntil.at(static_cast<size_t>(wait.until))},
            {"time", wait.time},
            {"frame", static_cast<double>(wait.earliestFrame)},
            {"signal", wait.signal},
            {"errands", savedEach(wait.errands, savedErrand)},
            {"calls", Data::List(wait.calls.begin(), wait.calls.end())},
            {"picks", savedEach(wait.picks, savedPick)},
            {"parameters", wait.parameters},
            {"loops", savedEach(wait.loops, savedLoop)}};
}

void restorePicks(Wait& wait, const Data& saved, World& world) {
    for (const Data& pick : saved.list()) {
        const std::optional<Pickable> type = world.named(pick.fields()["object"].text());
        if (!type)
            continue;
        std::vector<InstanceKey>& keys = wait.picks.emplace_back(*type, std::vector<InstanceKey>()).second;
        for (const Data& uid : pick.fields()["uids"].list())
            if (const std::optional<Instance> instance = world.find(savedWhole<Uid>(uid.number())))
                keys.push_back(instance->key());
    }
}

Wait restoredWait(const Fields& saved, World& world) {
    Wait wait{.after = idFromText(saved["after"].text()),
              .time = savedNumberIn(saved["time"]),
              .earliestFrame = savedWhole<std::int64_t>(saved["frame"].number()),
              .signal = saved["signal"].text(),
              .parameters = saved["parameters"].list()};
    for (size_t until = 0; until < kWaitsUntil.size(); ++until)
        if (saved["until"].text() == kWaitsUntil.at(until))
            wait.until = static_cast<Wait::Until>(until);
    for (const Data& each : saved["errands"].list()) {
        const Fields& errand = each.fields();
        if (errand["uid"].isNull()) {
            wait.errands.push_back({errand["ticket"].number()});
        } else if (const std::optional<Instance> self = world.find(savedWhole<Uid>(errand["uid"].number()))) {
            const auto behavior = indexOfName(self->table.blueprint().behaviors, errand["behavior"].text());
            wait.errands.push_back({errand["ticket"].number(), self->key(), behavior ? *behavior + 1 : 0});
        }
    }
    for (const Data& ticket : saved["calls"].list())
        wait.calls.push_back(ticket.number());
    for (const Data& loop : saved["loops"].list())
        wait.loops.push_back({savedNumberIn(loop.fields()["index"]), loop.fields()["name"].text()});
    restorePicks(wait, saved["picks"], world);
    return wait;
}

// For lists of entries that begin with their key. Fields would be slow to search.
std::map<std::string, const Data*> entriesByKey(const Data& saved) {
    std::map<std::string, const Data*> entries;
    for (const Data& entry : saved.list())
        if (entry.list().size() == 2)
            entries.emplace(entry.list()[0].text(), &entry.list()[1]);
    return entries;
}

} // namespace

// In slot order and without the ids, which differ between a project in the editor and the same one loaded afresh.
void EventState::addTo(Hasher& hasher, const World& world) const {
    for (const double number : numbers)
        hasher.addNumber(number);
    for (const std::string& text : texts)
        hasher.addText(text);
    for (const ConditionMemory& memory : memories)
        hasher.addData(savedMemory(memory));
    for (const Wait& wait : waits)
        hasher.addData(savedWait(wait, world));
    hasher.addNumber(lastTicket);
}

Data EventState::saved(const World& world) const {
    const auto ofVariable = [this](const auto& entry) {
        return Data::List{Data(entry.first), valueAt(entry.second.slot)};
    };
    const auto ofMemory = [this](const auto& entry) {
        return Data::List{Data(hexText(entry.first.bits)), savedMemory(memories[entry.second])};
    };
    const auto ofWait = [&](const Wait& wait) {
        Fields fields = savedWait(wait, world);
        fields.append("after", hexText(wait.after.bits));
        return fields;
    };
    return Fields{{"variables", savedEach(variableSlots_, ofVariable)},
                  {"memories", savedEach(memorySlots_, ofMemory)},
                  {"waits", savedEach(waits, ofWait)},
                  {"lastTicket", lastTicket}};
}

void EventState::restore(World& world, const Data& saved) {
    const Fields& fields = saved.fields();
    const auto values = entriesByKey(fields["variables"]);
    for (const auto& [key, declared] : variableSlots_) {
        const auto found = values.find(key);
        const Data& value = found != values.end() ? *found->second : declared.initial;
        assign(declared.slot, declared.slot.type == ValueType::Text ? value : Data(savedNumberIn(value)));
    }
    const auto remembered = entriesByKey(fields["memories"]);
    for (const auto& [id, slot] : memorySlots_) {
        const auto found = remembered.find(hexText(id.bits));
        memories[slot] = found != remembered.end() ? restoredMemory(found->second->fields()) : ConditionMemory();
    }
    waits.clear();
    for (const Data& wait : fields["waits"].list())
        waits.push_back(restoredWait(wait.fields(), world));
    lastTicket = fields["lastTicket"].number();
}

} // namespace topple
