#pragma once

#include <optional>
#include <string>

namespace topple {

// The same Opus packets in an Ogg file, so nothing is lost. Nothing for any other codec, or a damaged file.
std::optional<std::string> oggOpusOfWebm(const std::string& bytes);

} // namespace topple
