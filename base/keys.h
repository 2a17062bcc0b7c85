#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace topple {

// A physical key: an index into keyNames(). Files hold the name, never the index.
enum class Key : unsigned {};

// As on a US keyboard: "A", "1", "Space", "Left", "F1", "Comma", "Numpad0".
const std::vector<std::string>& keyNames();
std::optional<Key> keyNamed(std::string_view name);
const std::string& nameOf(Key key);

} // namespace topple
