#pragma once

#include "engine/draw_list.h"

namespace topple {

// The size of a text's lines at this width, for a host with no fonts. It wraps anywhere.
Vec2 estimatedSize(const TextBlock& text, double width);

} // namespace topple
