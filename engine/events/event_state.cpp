#include "engine/events/event_state.h"

#include "base/text.h"

namespace topple {

namespace {

constexpr std::string_view kGroupKey = "group ";

std::string slotKeyOf(const VariableSymbol& variable) {
    std::string key = variable.type() == ValueType::Text ? "text " : "number ";
    if (variable.lifetime != VariableSymbol::Lifetime::Global)
        key.append(hexText(variable.declaration.bits)).append(" ");
    const bool isNamed = variable.lifetime == VariableSymbol::Lifetime::Global ||
                         variable.lifetime == VariableSymbol::Lifetime::Parameter;
    return key.append(isNamed ? nameKey(variable.name) : "local");
}

std::string slotKeyOf(const GroupSymbol& group) {
    return std::string(kGroupKey).append(group.name.empty() ? hexText(group.declaration.bits) : nameKey(group.name));
}

} // namespace

size_t Wait::bytes() const {
    size_t total = sizeof(*this) + signal.size() + calls.size() * sizeof(double) + errands.size() * sizeof(Errand);
    for (const auto& [type, keys] : picks)
        total += keys.size() * sizeof(InstanceKey);
    for (const Data& parameter : parameters)
        total += sizeof(parameter) + parameter.text().size();
    for (const RunningLoop& loop : loops)
        total += sizeof(loop) + loop.name.size();
    return total;
}

VariableSlot EventState::slotFor(const std::string& key, const Data& initial) {
    const bool isText = initial.isText();
    const VariableSlot next{isText ? ValueType::Text : ValueType::Number, isText ? texts.size() : numbers.size()};
    const auto [entry, isNew] = variableSlots_.emplace(key, Declared{next});
    if (isNew && isText)
        texts.push_back(initial.text());
    else if (isNew)
        numbers.push_back(initial.number());
    entry->second.initial = initial;
    entry->second.slot.isFlag = initial.isFlag();
    return entry->second.slot;
}

VariableSlot EventState::slotFor(const VariableSymbol& variable) {
    return slotFor(slotKeyOf(variable), variable.initial);
}

VariableSlot EventState::slotFor(const GroupSymbol& group) {
    return slotFor(slotKeyOf(group), group.isActive);
}

void EventState::redeclare(const std::string& oldKey, const std::string& key, const Data& initial) {
    auto entry = variableSlots_.extract(oldKey);
    if (!entry)
        return;
    if (entry.mapped().initial != initial)
        assign(entry.mapped().slot, initial);
    variableSlots_.insert_or_assign(key, Declared{entry.mapped().slot, initial});
}

void EventState::redeclare(const VariableSymbol& was, const VariableSymbol& now) {
    if (was.type() == now.type())
        redeclare(slotKeyOf(was), slotKeyOf(now), now.initial);
}

void EventState::redeclare(const GroupSymbol& was, const GroupSymbol& now) {
    redeclare(slotKeyOf(was), slotKeyOf(now), now.isActive);
}

std::optional<VariableSlot> EventState::findGroup(const std::string& name) const {
    const auto found = variableSlots_.find(std::string(kGroupKey).append(name));
    return found != variableSlots_.end() ? std::optional(found->second.slot) : std::nullopt;
}

Data EventState::initialAt(VariableSlot slot) const {
    for (const auto& [key, declared] : variableSlots_)
        if (declared.slot.type == slot.type && declared.slot.index == slot.index)
            return declared.initial;
    return {};
}

void EventState::resetGroups() {
    for (const auto& [key, declared] : variableSlots_)
        if (key.starts_with(kGroupKey))
            assign(declared.slot, declared.initial);
}

size_t EventState::memoryFor(InstructionId condition) {
    const auto [entry, isNew] = memorySlots_.emplace(condition, memories.size());
    if (isNew)
        memories.emplace_back();
    return entry->second;
}

void EventState::assign(VariableSlot slot, const Data& value) {
    if (slot.type == ValueType::Text)
        texts[slot.index] = value.text();
    else
        numbers[slot.index] = value.number();
}

Data EventState::valueAt(VariableSlot slot) const {
    if (slot.type == ValueType::Text)
        return texts[slot.index];
    return slot.isFlag ? Data(numbers[slot.index] != 0) : Data(numbers[slot.index]);
}

} // namespace topple
