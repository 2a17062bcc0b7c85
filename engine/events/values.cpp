#include "engine/events/values.h"

namespace topple {

std::vector<std::string_view> splitText(Runtime& runtime, std::string_view text, std::string_view separator) {
    constexpr size_t kBytesPerStep = 256;
    runtime.spend(text.size() + text.size() * separator.size() / kBytesPerStep);
    std::vector<std::string_view> parts;
    if (separator.empty()) {
        for (size_t at = 0, start = 0; at < text.size(); start = at) {
            nextCharacter(text, at);
            parts.push_back(text.substr(start, at - start));
        }
        return parts;
    }
    for (size_t start = 0; !text.empty() && start <= text.size();) {
        const size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(text.substr(start, end - start));
        start = end + separator.size();
    }
    return parts;
}

} // namespace topple
