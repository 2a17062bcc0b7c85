#include "engine/events/values.h"

namespace topple {

std::optional<std::string_view> TextParts::next() {
    if (text_.empty() || at_ > text_.size() || (at_ == text_.size() && separator_.empty()))
        return std::nullopt;
    const std::string_view part = text_.substr(at_, endOfPart() - at_);
    at_ += part.size() + separator_.size();
    runtime_.spend(1 + part.size() / Runtime::kBytesCopiedPerStep);
    return part;
}

size_t TextParts::endOfPart() {
    size_t end = at_;
    if (separator_.empty()) {
        nextCharacter(text_, end);
        return end;
    }
    for (; (end = text_.find(separator_.front(), end)) != std::string_view::npos; ++end) {
        runtime_.spend(1 + separator_.size() / Runtime::kBytesCopiedPerStep);
        if (separator_.size() == 1 || text_.substr(end).starts_with(separator_))
            return end;
    }
    return text_.size();
}

} // namespace topple
