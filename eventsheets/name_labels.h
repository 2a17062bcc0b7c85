#pragma once

#include "base/message.h"

// An expression's parameter that is declared with one of these takes a name, so renaming follows into it.
namespace topple::name_label {

inline constexpr Phrase kLayer = TR("Parameters", "layer");
inline constexpr Phrase kSound = TR("Audio", "sound");
inline constexpr Phrase kFile = TR("System", "file");
inline constexpr Phrase kImagePoint = TR("Parameters", "image point");
inline constexpr Phrase kElement = TR("Parameters", "element");

} // namespace topple::name_label
