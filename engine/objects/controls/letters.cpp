#include "engine/objects/controls/letters.h"

#include "base/text.h"

#include <algorithm>
#include <utf8proc.h>

namespace topple::controls {

Letters::Letters(std::string text) : text_(std::move(text)) {
    utf8proc_int32_t state = 0;
    utf8proc_int32_t previous = 0;
    for (size_t at = 0; at < text_.size();) {
        const size_t start = at;
        const auto character = static_cast<utf8proc_int32_t>(nextCharacter(text_, at));
        if (start > 0 && utf8proc_grapheme_break_stateful(previous, character, &state))
            bytes_.push_back(start);
        previous = character;
    }
    if (!text_.empty())
        bytes_.push_back(text_.size());
}

std::string_view Letters::between(size_t from, size_t to) const {
    const size_t end = bytes_[std::min(to, count())];
    const size_t start = std::min(end, bytes_[std::min(from, count())]);
    return std::string_view(text_).substr(start, end - start);
}

size_t Letters::placeOfByte(size_t byte) const {
    return static_cast<size_t>(std::lower_bound(bytes_.begin(), bytes_.end() - 1, byte) - bytes_.begin());
}

bool Letters::isInWord(size_t place) const {
    size_t start = 0;
    return place < count() && isNameCharacter(nextCharacter(at(place), start));
}

size_t Letters::wordStartBefore(size_t place) const {
    while (place > 0 && !isInWord(place - 1))
        --place;
    while (place > 0 && isInWord(place - 1))
        --place;
    return place;
}

size_t Letters::wordEndAfter(size_t place) const {
    while (place < count() && !isInWord(place))
        ++place;
    while (isInWord(place))
        ++place;
    return place;
}

bool runsRightToLeft(std::string_view text) {
    for (size_t at = 0; at < text.size();) {
        const auto direction =
            utf8proc_get_property(static_cast<utf8proc_int32_t>(nextCharacter(text, at)))->bidi_class;
        if (direction == UTF8PROC_BIDI_CLASS_L || direction == UTF8PROC_BIDI_CLASS_R ||
            direction == UTF8PROC_BIDI_CLASS_AL)
            return direction != UTF8PROC_BIDI_CLASS_L;
    }
    return false;
}

} // namespace topple::controls
