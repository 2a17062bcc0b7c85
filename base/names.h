#pragma once

#include "base/message.h"
#include "base/shared.h"
#include "base/text.h"

// Looking things up in lists, plain or Shared, of anything that has a `name`.
namespace topple {

template <class T>
const T* valueIn(const T& item) {
    return &item;
}

template <class T>
const T* valueIn(const Shared<T>& item) {
    return &*item;
}

template <class List>
std::optional<size_t> indexOfName(const List& items, std::string_view name) {
    for (size_t index = 0; index < items.size(); ++index)
        if (sameName(valueIn(items[index])->name, name))
            return index;
    return std::nullopt;
}

// Null when there is none.
template <class List>
auto findNamed(const List& items, std::string_view name) {
    const auto index = indexOfName(items, name);
    return index ? valueIn(items[*index]) : nullptr;
}

template <class List>
std::vector<std::string> namesOf(const List& items) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const auto& item : items)
        names.emplace_back(valueIn(item)->name);
    return names;
}

// Adds "Did you mean ...?" when one of the candidates is close to the word.
inline Message withSuggestion(Message message, std::string_view word, const std::vector<std::string>& candidates) {
    const auto match = closestMatch(word, candidates);
    return match ? Message(TR("Checker", "{0} Did you mean “{1}”?"), std::move(message), *match) : std::move(message);
}

} // namespace topple
