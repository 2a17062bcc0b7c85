#pragma once

#include "player/desktop/image_decoding.h"

namespace topple {

// Whether what is opaque in the image is close to the ellipse that fills it, as with a coin or a ball.
bool looksRound(const DecodedImage& image, const std::string& bytes);

} // namespace topple
