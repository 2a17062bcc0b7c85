#pragma once

#include "base/hash.h"
#include "engine/world/table.h"
#include "eventsheets/symbols.h"

namespace topple {

struct VariableSlot {
    ValueType type = ValueType::Number;
    size_t index = 0; // Among the numbers or the texts; for an instance variable, the column.
    bool isFlag = false;
};

using UidPair = std::pair<Uid, Uid>;

// What one condition remembers between frames.
struct ConditionMemory {
    std::int64_t lastReached = -2; // A frame number.
    double mark = 0;
    std::optional<double> interval;
    std::vector<UidPair> pairs;        // Those touching in the frame last reached, sorted.
    std::vector<UidPair> earlierPairs; // And in the frame before it.
};

// All that events remember. It is keyed by name and id, outside the compiled code, so that code can be replaced.
class EventState {
public:
    std::vector<double> numbers;
    std::vector<std::string> texts;
    std::vector<ConditionMemory> memories;

    // Each makes a slot, with its initial value, the first time that it is asked. For compiling, not for playing.
    VariableSlot slotFor(const VariableSymbol& variable);
    size_t memoryFor(InstructionId condition);

    void assign(VariableSlot slot, const Data& value);
    Data valueAt(VariableSlot slot) const;
    void addTo(Hasher& hasher) const;

private:
    std::map<std::string, size_t> variableSlots_;
    std::map<InstructionId, size_t> memorySlots_;
};

} // namespace topple
