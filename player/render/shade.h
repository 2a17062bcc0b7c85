#pragma once

#include "engine/draw_list.h"

// The colors that things are drawn in.
namespace topple {

// Multiplying by it changes nothing.
inline constexpr Color kUntinted{255, 255, 255};

Color multiplied(Color a, Color b);

// What multiplies every color of an item: its tint, its opacity and its layer's.
Color shadeOf(const DrawItem& item, const DrawLayer& layer);
// It fades with the layer.
Color backgroundOf(const DrawLayer& layer);

// Emoji keep their own colors, so such a text cannot be set in white and be colored afterwards.
bool mayHoldEmoji(std::string_view text);

} // namespace topple
