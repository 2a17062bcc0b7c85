#include "base/keys.h"

#include "base/text.h"

namespace topple {

const std::vector<std::string>& keyNames() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all = {
            "Space",     "Enter",     "Left",           "Right",          "Up",           "Down",
            "Escape",    "Tab",       "Backspace",      "Shift",          "Control",      "Alt",
            "Meta",      "CapsLock",  "Insert",         "Delete",         "Home",         "End",
            "PageUp",    "PageDown",  "Minus",          "Equal",          "BracketLeft",  "BracketRight",
            "Backslash", "Semicolon", "Quote",          "Backquote",      "Comma",        "Period",
            "Slash",     "NumpadAdd", "NumpadSubtract", "NumpadMultiply", "NumpadDivide", "NumpadDecimal"};
        for (char letter = 'A'; letter <= 'Z'; ++letter)
            all.emplace_back(1, letter);
        for (int digit = 0; digit <= 9; ++digit)
            all.push_back(std::to_string(digit));
        for (int digit = 0; digit <= 9; ++digit)
            all.push_back("Numpad" + std::to_string(digit));
        for (int number = 1; number <= 12; ++number)
            all.push_back("F" + std::to_string(number));
        return all;
    }();
    return names;
}

std::optional<Key> keyNamed(std::string_view name) {
    for (unsigned index = 0; index < keyNames().size(); ++index)
        if (sameName(keyNames()[index], name))
            return Key{index};
    return std::nullopt;
}

const std::string& nameOf(Key key) {
    return keyNames().at(static_cast<size_t>(key));
}

} // namespace topple
