#include "engine/objects/pictures/letter_sheet.h"

#include "base/data.h"
#include "base/text.h"

namespace topple {
namespace {

double shareOfSpareRoom(Alignment alignment) {
    return static_cast<double>(alignment) / 2;
}

class LetterSetter {
public:
    LetterSetter(const TextBlock& block, Vec2 boxSize, const LetterSheet& sheet, const LetterStyle& style)
        : block_(block), boxSize_(boxSize), sheet_(sheet), style_(style) {
        for (size_t at = 0; at < block.text.size();)
            letters_.push_back(letterFor(nextCharacter(block.text, at)));
    }

    SetLetters set() {
        if (letters_.empty())
            return {};
        for (size_t first = 0; first <= letters_.size();)
            first = breakLine(first);
        const double pitch = sheet_.cellSize.y * style_.scale + block_.lineSpacing;
        SetLetters result{.size = {0, static_cast<double>(lines_.size()) * pitch - block_.lineSpacing}};
        double top = (boxSize_.y - result.size.y) * shareOfSpareRoom(block_.vertical);
        for (const Line& line : lines_) {
            addLine(line, top, result);
            top += pitch;
        }
        return result;
    }

private:
    struct Letter {
        char32_t character = 0;
        const Vec2* cell = nullptr;
        double advance = 0; // With the spacing after it.
    };
    struct Line {
        size_t first = 0;
        size_t end = 0;
    };

    Letter letterFor(char32_t character) const {
        if (character == U'\r')
            return {character};
        const char32_t shown = standInFor(character);
        const auto cell = sheet_.cells.find(shown);
        double width = sheet_.cellSize.x;
        for (const CharacterWidths* widths : {&sheet_.widths, &style_.widths})
            if (const auto found = widths->find(shown); found != widths->end())
                width = found->second;
        return {character, cell != sheet_.cells.end() ? &cell->second : nullptr, width * style_.scale + style_.spacing};
    }

    char32_t standInFor(char32_t character) const {
        if (character == U' ' || sheet_.cells.contains(character))
            return character;
        std::string text;
        appendCharacter(text, character);
        for (const std::string& other : {upperCase(text), lowerCase(text)}) {
            size_t at = 0;
            if (const char32_t candidate = nextCharacter(other, at); sheet_.cells.contains(candidate))
                return candidate;
        }
        return U' ';
    }

    // Gives where the next line begins.
    size_t breakLine(size_t first) {
        constexpr double kSlack = 1e-6;
        double width = -style_.spacing;
        size_t wordStart = first;
        size_t at = first;
        for (; at < letters_.size() && letters_[at].character != U'\n'; ++at) {
            width += letters_[at].advance;
            if (letters_[at].character == U' ') {
                wordStart = at + 1;
            } else if (at > first && block_.wrap != TextBlock::Wrap::None && width > boxSize_.x + kSlack) {
                const size_t next = block_.wrap == TextBlock::Wrap::Word && wordStart > first ? wordStart : at;
                size_t end = next;
                while (end > first && letters_[end - 1].character == U' ')
                    --end;
                lines_.push_back({first, end});
                return next;
            }
        }
        lines_.push_back({first, at});
        return at + 1;
    }

    void addLine(const Line& line, double top, SetLetters& result) const {
        double width = line.end > line.first ? -style_.spacing : 0;
        for (size_t at = line.first; at < line.end; ++at)
            width += letters_[at].advance;
        result.size.x = std::max(result.size.x, width);
        const Vec2 size = sheet_.cellSize * style_.scale;
        Vec2 corner{(boxSize_.x - width) * shareOfSpareRoom(block_.horizontal), top};
        for (size_t at = line.first; at < std::min(line.end, block_.shownCharacters); ++at) {
            if (const Vec2* cell = letters_[at].cell)
                result.patches.push_back({{*cell, *cell + sheet_.cellSize}, corner + size / 2, size});
            corner.x += letters_[at].advance;
        }
    }

    const TextBlock& block_;
    Vec2 boxSize_;
    const LetterSheet& sheet_;
    const LetterStyle& style_;
    std::vector<Letter> letters_;
    std::vector<Line> lines_;
};

} // namespace

CharacterWidths parseCharacterWidths(std::string_view text) {
    CharacterWidths widths;
    while (!text.empty()) {
        const std::string_view line = trimmed(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
        const size_t gap = std::min(line.find(' '), line.size());
        const auto width = asNumber(std::string(line.substr(0, gap)));
        for (size_t at = gap; width && *width >= 0 && std::isfinite(*width) && at < line.size();)
            if (const char32_t character = nextCharacter(line, at); character != U' ')
                widths[character] = *width;
    }
    return widths;
}

LetterSheet::LetterSheet(Vec2 imageSize, Vec2 sizeOfCell, std::string_view characters, CharacterWidths ownWidths)
    : cellSize(sizeOfCell), widths(std::move(ownWidths)) {
    Vec2 corner;
    for (size_t at = 0; at < characters.size() && corner.y < imageSize.y;) {
        const char32_t character = nextCharacter(characters, at);
        if (character == U'\n' || character == U'\r')
            continue;
        // A space stands for a cell that is not used.
        if (character != U' ')
            cells.try_emplace(character, corner);
        corner.x += cellSize.x;
        if (corner.x + cellSize.x > imageSize.x)
            corner = {0, corner.y + cellSize.y};
    }
}

SetLetters setLetters(const TextBlock& block, Vec2 boxSize, const LetterSheet& sheet, const LetterStyle& style) {
    return LetterSetter(block, boxSize, sheet, style).set();
}

} // namespace topple
