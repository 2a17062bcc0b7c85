#pragma once

#include "engine/events/declare.h"

namespace topple {

// The action that changes a setting. Its sentence has {value}, and its help is the property's.
struct Setter {
    const char* id;
    Phrase name;
    Phrase sentence;
};

// A number, flag or choice that is both a property and an action. A number is kept within the property's limits, and
// may be read as an expression.
NumberField declareSetting(KindBuilder& kind, const PropertyDescriptor& property, const Setter& setter,
                           const char* expression = nullptr);

} // namespace topple
