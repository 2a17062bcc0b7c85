#include "engine/events/event_state.h"

#include "base/text.h"

namespace topple {

VariableSlot EventState::slotFor(const VariableSymbol& variable) {
    const bool isText = variable.type() == ValueType::Text;
    const bool isGlobal = variable.lifetime == VariableSymbol::Lifetime::Global;
    std::string key = isText ? "text " : "number ";
    key += isGlobal ? nameKey(variable.name) : hexText(variable.declaration.bits) + " local";
    const auto [entry, isNew] = variableSlots_.emplace(key, isText ? texts.size() : numbers.size());
    if (isNew && isText)
        texts.push_back(variable.initial.text());
    else if (isNew)
        numbers.push_back(variable.initial.number());
    return {variable.type(), entry->second, variable.initial.isFlag()};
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

// In slot order and without the ids, which differ between a project in the editor and the same one loaded afresh.
void EventState::addTo(Hasher& hasher) const {
    for (const double number : numbers)
        hasher.addNumber(number);
    for (const std::string& text : texts)
        hasher.addText(text);
    for (const ConditionMemory& memory : memories) {
        hasher.addBits(static_cast<std::uint64_t>(memory.lastReached))
            .addNumber(memory.mark)
            .addNumber(memory.interval.value_or(-1));
        for (const auto& [a, b] : memory.pairs)
            hasher.addBits(a).addBits(b);
    }
}

} // namespace topple
