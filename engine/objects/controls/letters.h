#pragma once

#include <string>
#include <vector>

namespace topple::controls {

// A text as its reader sees it: a letter with its accents is one, and so is a flag or an emoji. A place is between two
// letters, from 0 to `count`.
class Letters {
public:
    Letters() = default;
    explicit Letters(std::string text);

    const std::string& text() const { return text_; }
    size_t count() const { return bytes_.size() - 1; }
    std::string_view between(size_t from, size_t to) const;
    std::string_view at(size_t place) const { return between(place, place + 1); }
    // The first that is not before this byte.
    size_t placeOfByte(size_t byte) const;

    bool isInWord(size_t place) const;
    size_t wordStartBefore(size_t place) const;
    size_t wordEndAfter(size_t place) const;

private:
    std::string text_;
    std::vector<size_t> bytes_{0}; // Of each place.
};

// Whether its first letter is of a script that is written so, such as Arabic or Hebrew.
bool runsRightToLeft(std::string_view text);

} // namespace topple::controls
