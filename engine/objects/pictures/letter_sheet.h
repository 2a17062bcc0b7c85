#pragma once

#include "engine/draw_list.h"

#include <map>

namespace topple {

// In the image's pixels.
using CharacterWidths = std::map<char32_t, double>;

// Each line is a width, a space, and the characters that have it. Any other line is skipped.
CharacterWidths parseCharacterWidths(std::string_view text);

// An image of characters in equal cells, from left to right and then down.
struct LetterSheet {
    Vec2 cellSize;
    std::map<char32_t, Vec2> cells; // Their top left corners.
    CharacterWidths widths;

    LetterSheet(Vec2 imageSize, Vec2 sizeOfCell, std::string_view characters, CharacterWidths ownWidths);
};

struct LetterStyle {
    double scale = 1;
    double spacing = 0;     // px between characters.
    CharacterWidths widths; // These win over the sheet's.
};

struct SetLetters {
    std::vector<Patch> patches; // From the top left corner of the box.
    Vec2 size;                  // Of all the lines.
};

// A letter that the sheet lacks is shown in its other case. Failing that, a character is shown as a space.
SetLetters setLetters(const TextBlock& block, Vec2 boxSize, const LetterSheet& sheet, const LetterStyle& style);

} // namespace topple
