#pragma once

#include "engine/events/runtime.h"
#include "engine/objects/controls/letters.h"

namespace topple::controls {

// The text of a text input, broken into lines and measured. Points are from the top left corner of the first line.
class TextLines {
public:
    // About what it holds for each byte of the text: a copy, a place and a share of a line.
    static constexpr size_t kBytesPerByte = 16;
    struct Form {
        TextBlock font;
        double wrapWidth = HUGE_VAL;
        bool isMasked = false;

        bool operator==(const Form&) const = default;
    };
    struct Line {
        size_t first = 0;
        size_t last = 0; // The last place on it: before a line break, or the space that it was wrapped at.
    };

    // Does only as much as has changed.
    void update(Runtime& runtime, const std::string& text, const Form& form);
    bool isOf(const std::string& text, const Form& form) const {
        return !lines_.empty() && form == form_ && text == letters_.text();
    }

    const Letters& letters() const { return letters_; }
    const std::vector<Line>& lines() const { return lines_; }
    double lineHeight() const { return lineHeight_; }
    double height() const { return lineHeight_ * static_cast<double>(lines_.size()); }
    // The nearest.
    size_t lineAt(double y) const;
    size_t lineOf(size_t place) const;
    std::string shown(size_t from, size_t to) const;
    bool isRightToLeft(size_t line) const;
    double widthOf(Runtime& runtime, size_t line) const {
        return measure(runtime, lines_[line].first, lines_[line].last);
    }
    // A place beyond the line counts as its end.
    double xOf(Runtime& runtime, size_t line, size_t place) const;
    size_t placeAt(Runtime& runtime, size_t line, double x) const;

private:
    double measure(Runtime& runtime, size_t from, size_t to) const;
    // The furthest place up to which it is no wider.
    size_t lastThatFits(Runtime& runtime, size_t from, size_t to, double width) const;
    void wrapParagraph(Runtime& runtime, size_t from, size_t to);

    Form form_;
    Letters letters_;
    std::vector<Line> lines_;
    double lineHeight_ = 1;
};

// A dot for each letter.
std::string maskOf(size_t letters);

} // namespace topple::controls
