#pragma once

#include "base/hash.h"
#include "engine/world/table.h"
#include "eventsheets/symbols.h"

namespace topple {

class World;

struct VariableSlot {
    ValueType type = ValueType::Number;
    size_t index = 0; // Among the numbers or the texts.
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

struct RunningLoop {
    double index = 0;
    std::string name;
    bool isStopped = false;
};

// Something that an action began, and that is still going on: a tween, say, or a function that waits.
struct Errand {
    double ticket = 0;
    std::optional<InstanceKey> instance; // None for a function.
    size_t component = 0;
};

// The rest of an event, put off.
struct Wait {
    enum class Until { Time, Signal, Errands };

    InstructionId after;
    Until until = Until::Time;
    double time = 0;
    std::int64_t earliestFrame = 0;
    std::string signal; // As a nameKey.
    std::vector<Errand> errands;
    std::vector<double> calls; // The tickets of the calls that are not over while this waits.
    std::vector<std::pair<Pickable, std::vector<InstanceKey>>> picks;
    std::vector<Data> parameters;
    std::vector<RunningLoop> loops;

    size_t bytes() const;
};

// All that events remember. It is keyed by name and id, outside the compiled code, so that code can be replaced.
class EventState {
public:
    std::vector<double> numbers;
    std::vector<std::string> texts;
    std::vector<ConditionMemory> memories;
    std::vector<Wait> waits; // In the order in which they began.
    double lastTicket = 0;

    // Each makes a slot, with its initial value, the first time that it is asked. For compiling, not for playing.
    VariableSlot slotFor(const VariableSymbol& variable);
    // 1 while it is active.
    VariableSlot slotFor(const GroupSymbol& group);
    size_t memoryFor(InstructionId condition);

    // For a live edit. The variable or group keeps its value under its new name, unless its initial one has changed.
    void redeclare(const VariableSymbol& was, const VariableSymbol& now);
    void redeclare(const GroupSymbol& was, const GroupSymbol& now);

    // As a nameKey. Nothing if there is none.
    std::optional<VariableSlot> findGroup(const std::string& name) const;
    void resetGroups();

    void assign(VariableSlot slot, const Data& value);
    Data valueAt(VariableSlot slot) const;
    // Slow: for compiling.
    Data initialAt(VariableSlot slot) const;
    void addTo(Hasher& hasher, const World& world) const;
    Data saved(const World& world) const;
    // After the world. What the save lacks starts afresh.
    void restore(World& world, const Data& saved);

private:
    struct Declared {
        VariableSlot slot;
        Data initial;
    };

    VariableSlot slotFor(const std::string& key, const Data& initial);
    void redeclare(const std::string& oldKey, const std::string& key, const Data& initial);

    std::map<std::string, Declared> variableSlots_;
    std::map<InstructionId, size_t> memorySlots_;
};

} // namespace topple
