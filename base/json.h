#pragma once

#include "base/data.h"
#include "base/result.h"

namespace topple {

// Takes UTF-8 or UTF-16, with or without a byte-order mark, and comments and trailing commas. An error gives the
// line, but not the file.
Result<Data> parseJson(std::string_view bytes);
bool hasJsonComments(std::string_view bytes);
// Of a text file in either, without its byte-order mark.
std::string toUtf8(std::string_view bytes);

// With no line break. A number that JSON cannot hold is written as text: "NaN", "Infinity".
std::string jsonLine(const Data& data);

// Which keys' values are laid out over several lines, beyond lists of objects and whatever holds those.
struct JsonLayout {
    std::vector<std::string_view> oneLinePerItem; // Each item takes exactly one line, whatever it holds.
    std::vector<std::string_view> spreadAtTop;    // Keys of the outermost object with an entry per line.
};

// Indented, with a final newline.
std::string jsonDocument(const Data& data, const JsonLayout& layout);

} // namespace topple
