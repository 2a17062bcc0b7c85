#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// All text is UTF-8. A byte that is not valid reads as U+FFFD.
namespace topple {

// Reads the character at byte `at`, and moves `at` past it.
char32_t nextCharacter(std::string_view text, size_t& at);
void appendCharacter(std::string& text, char32_t character);
size_t characterCount(std::string_view text);
// The byte at which the character of that index starts, or the size of the text.
size_t byteOfCharacter(std::string_view text, size_t index);

// One character for each: an index into the result is an index into the text.
std::string lowerCase(std::string_view text);
std::string upperCase(std::string_view text);
std::string_view trimmed(std::string_view text);

// Equal for names that differ only in case, or in how their accents are encoded.
std::string nameKey(std::string_view name);
bool sameName(std::string_view a, std::string_view b);
// A letter of any script, an accent, a digit or _.
bool isNameCharacter(char32_t character);
// Whether an expression could hold it: name characters, and no digit first.
bool isIdentifier(std::string_view text);

// The candidate that `word` is most likely a misspelling of.
std::optional<std::string> closestMatch(std::string_view word, const std::vector<std::string>& candidates);

} // namespace topple
