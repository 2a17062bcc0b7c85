#pragma once

#include <functional>
#include <string>
#include <vector>

// Marks a text for lupdate without needing Qt. Both arguments must be literals.
#define TR(context, text) ::topple::Phrase(context, text)

namespace topple {

// An English text that the editor can look up in its translations.
struct Phrase {
    constexpr Phrase() = default;
    constexpr Phrase(const char* group, const char* text) : context(group), english(text) {}

    const char* context = "";
    const char* english = "";

    // For a user's own words, where a descriptor wants a phrase. They are kept for as long as the program runs.
    static Phrase verbatim(std::string_view words);
};

// A phrase with values for its {0}, {1}..., kept apart until the reader's language is known.
class Message {
public:
    using Translator = std::function<std::string(Phrase)>;

    Message() = default;
    // Text that is the same in every language, such as a name.
    Message(std::string verbatim) : verbatim_(std::move(verbatim)) {}

    template <class... Values>
    Message(Phrase phrase, Values... values) : phrase_(phrase), values_{Message(std::move(values))...} {}

    std::string english() const;
    std::string translated(const Translator& translate) const;

private:
    Phrase phrase_;
    std::string verbatim_;
    std::vector<Message> values_;
};

} // namespace topple
