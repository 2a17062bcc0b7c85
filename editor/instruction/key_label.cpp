#include "editor/instruction/key_label.h"

#include "base/text.h"
#include "editor/core/qt_text.h"

#include <map>

namespace topple {

QString keyLabel(const std::string& name) {
    static const std::map<std::string, Phrase> words{
        {"space", TR("Keys", "Space")},         {"enter", TR("Keys", "Enter")},
        {"left", TR("Keys", "Left arrow")},     {"right", TR("Keys", "Right arrow")},
        {"up", TR("Keys", "Up arrow")},         {"down", TR("Keys", "Down arrow")},
        {"backspace", TR("Keys", "Backspace")}, {"shift", TR("Keys", "Shift")},
        {"capslock", TR("Keys", "Caps Lock")},  {"delete", TR("Keys", "Delete")},
        {"home", TR("Keys", "Home")},           {"end", TR("Keys", "End")},
        {"pageup", TR("Keys", "Page Up")},      {"pagedown", TR("Keys", "Page Down")}};
    static const std::map<std::string, std::string> signs{
        {"minus", "-"},      {"equal", "="},     {"bracketleft", "["}, {"bracketright", "]"},
        {"backslash", "\\"}, {"semicolon", ";"}, {"quote", "'"},       {"backquote", "`"},
        {"comma", ","},      {"period", "."},    {"slash", "/"},       {"add", "+"},
        {"subtract", "-"},   {"multiply", "*"},  {"divide", "/"},      {"decimal", "."}};
    constexpr std::string_view kKeypad = "numpad";
    const std::string key = nameKey(name);
    if (key.starts_with(kKeypad))
        return translated(Message(TR("Keys", "Keypad {0}"), keyLabel(key.substr(kKeypad.size())).toStdString()));
    if (const auto word = words.find(key); word != words.end())
        return translated(word->second);
    const auto sign = signs.find(key);
    return toQt(sign != signs.end() ? sign->second : name);
}

} // namespace topple
