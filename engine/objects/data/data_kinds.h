#pragma once

#include "engine/events/declare.h"

namespace topple {

KindDescriptor arrayKind();
KindDescriptor dictionaryKind();
KindDescriptor jsonKind();

// What the three have in common.

inline constexpr Phrase kHeldValue = TR("Parameters", "Value");

Data dataFrom(const NumberOrName& value);
// A flag reads as 1 or 0, and a list or an object as its JSON.
NumberOrName heldValueOf(const Data& data);
// Unlike JSON, a saved game keeps infinities and NaN apart from text.
Data savedValue(const NumberOrName& value);
NumberOrName restoredValue(const Data& saved);

// For Runtime::noteGrowth.
size_t bytesOf(const NumberOrName& value);

// `op` is the index of a Comparison parameter's choice.
bool compareValues(const NumberOrName& a, size_t op, const NumberOrName& b);
Parameter<size_t> comparisonParameter();

struct JsonForm {
    // Says why, if the value is not of a shape that it can hold. Then it changes nothing.
    std::function<std::optional<Message>(Runtime& runtime, Instance self, const Data& json)> load;
    std::function<Data(Instance self)> write;
    // As text, what that gives is at least so long.
    std::function<size_t(Instance self)> leastBytes;
};

// The property "file", the actions "load-json" and "load-file", their trigger for failure, and AsJSON.
void declareJsonForm(KindBuilder& kind, const JsonForm& form);

// Runs `passes` for each picked instance, with just that one picked.
CompiledInstruction
loopOverInstances(InstanceSource self,
                  std::function<void(Runtime& runtime, Instance self, const RestOfEvent& rest)> passes);

} // namespace topple
