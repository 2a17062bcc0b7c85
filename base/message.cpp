#include "base/message.h"

#include <mutex>
#include <set>

namespace topple {

Phrase Phrase::verbatim(std::string_view words) {
    // Messages outlive the project that they are about, and may be read on another thread.
    static std::mutex mutex;
    static auto& kept = *new std::set<std::string, std::less<>>();
    const std::lock_guard lock(mutex);
    auto found = kept.find(words);
    if (found == kept.end())
        found = kept.emplace(words).first;
    return {"", found->c_str()};
}

std::string Message::english() const {
    return translated([](Phrase phrase) { return std::string(phrase.english); });
}

std::string Message::translated(const Translator& translate) const {
    if (*phrase_.english == '\0')
        return verbatim_;
    const std::string pattern = translate(phrase_);
    std::string result;
    for (size_t at = 0; at < pattern.size(); ++at) {
        const bool isBraced = pattern[at] == '{' && at + 2 < pattern.size() && pattern[at + 2] == '}';
        const size_t index = isBraced ? static_cast<size_t>(pattern[at + 1] - '0') : values_.size();
        if (index < values_.size()) {
            result += values_[index].translated(translate);
            at += 2;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

} // namespace topple
