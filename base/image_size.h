#pragma once

#include "base/geometry.h"

#include <optional>
#include <string_view>

namespace topple {

// In pixels, from the header of a PNG, JPEG, WebP or SVG file. Nothing for any other file, or a damaged one.
std::optional<Vec2> imageSizeOf(std::string_view bytes);

} // namespace topple
