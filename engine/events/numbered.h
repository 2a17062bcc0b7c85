#pragma once

#include "base/number_text.h"
#include "engine/events/declare.h"

// For the parts of an object that events give by name, or by a number from 1: elements and image points.
namespace topple {

// `count` may be more than there are items: the rest have no name.
template <class Items>
std::optional<size_t> indexOfNumbered(const Items& items, size_t count, const NumberOrName& which) {
    if (const auto* name = std::get_if<std::string>(&which))
        return name->empty() ? std::nullopt : indexOfName(items, *name);
    const double number = std::get<double>(which);
    const bool isAmong = number >= 1 && number <= static_cast<double>(count) && number == std::floor(number);
    return isAmong ? std::optional(static_cast<size_t>(number) - 1) : std::nullopt;
}

inline std::string textOf(const NumberOrName& which) {
    const auto* name = std::get_if<std::string>(&which);
    return name != nullptr ? "“" + *name + "”" : numberText(std::get<double>(which));
}

// Declares the expression twice: for a number, and for a name. `read` takes an InstanceInGame and a NumberOrName.
template <class Read>
void declareByNumberOrName(KindBuilder& kind, const char* name, Phrase help, Phrase label, Read read) {
    kind.expression(
        name, help, [read](InstanceInGame self, double number) { return read(self, NumberOrName(number)); }, label);
    kind.expression(
        name, help, [read](InstanceInGame self, const std::string& text) { return read(self, NumberOrName(text)); },
        label);
}

} // namespace topple
