#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace topple {

class Runtime;

// The text of one of the project's files, as UTF-8 with plain line breaks and no byte-order mark. `path` is a path
// within the project or within assets/, or a data file's name, with or without its ending. One that is neither UTF-8
// nor UTF-16 is taken as Windows-1252. It warns if there is no such file.
std::optional<std::string> readDataFile(Runtime& runtime, std::string_view path);
bool hasDataFile(Runtime& runtime, std::string_view path);

} // namespace topple
