#include "base/key_codes.h"

#include "base/keys.h"

#include <map>

namespace topple {

int codeOfKey(const std::string& name) {
    static const std::map<std::string, int> codes = {{"Backspace", 8},
                                                     {"Tab", 9},
                                                     {"Enter", 13},
                                                     {"Shift", 16},
                                                     {"Control", 17},
                                                     {"Alt", 18},
                                                     {"CapsLock", 20},
                                                     {"Escape", 27},
                                                     {"Space", 32},
                                                     {"PageUp", 33},
                                                     {"PageDown", 34},
                                                     {"End", 35},
                                                     {"Home", 36},
                                                     {"Left", 37},
                                                     {"Up", 38},
                                                     {"Right", 39},
                                                     {"Down", 40},
                                                     {"Insert", 45},
                                                     {"Delete", 46},
                                                     {"Meta", 91},
                                                     {"NumpadMultiply", 106},
                                                     {"NumpadAdd", 107},
                                                     {"NumpadSubtract", 109},
                                                     {"NumpadDecimal", 110},
                                                     {"NumpadDivide", 111},
                                                     {"Semicolon", 186},
                                                     {"Equal", 187},
                                                     {"Comma", 188},
                                                     {"Minus", 189},
                                                     {"Period", 190},
                                                     {"Slash", 191},
                                                     {"Backquote", 192},
                                                     {"BracketLeft", 219},
                                                     {"Backslash", 220},
                                                     {"BracketRight", 221},
                                                     {"Quote", 222}};
    if (const auto found = codes.find(name); found != codes.end())
        return found->second;
    if (name.size() <= 1)
        return name.empty() ? 0 : name.front();
    return name.starts_with("Numpad") ? 96 + (name.back() - '0') : 111 + std::stoi(name.substr(1));
}

std::string keyWithCode(double code) {
    for (const std::string& name : keyNames())
        if (codeOfKey(name) == code)
            return name;
    return {};
}

} // namespace topple
