#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace topple {

// Whether it is a TrueType or OpenType font whose tables are all there. What they hold is not looked at.
bool isFontFile(std::string_view bytes);

// The same font, with an ASCII name for its family in place of all its names. Nothing if it is not a font file.
std::optional<std::string> renamedFont(std::string_view bytes, std::string_view family);

} // namespace topple
