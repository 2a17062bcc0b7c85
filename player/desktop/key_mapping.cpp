#include "player/desktop/key_mapping.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <map>

namespace topple {
namespace {

// X11 and Wayland both give Linux's key code plus 8. Only keys that layouts or Num Lock move around are listed:
// the others keep their meaning everywhere, and remote X servers number them differently.
std::string nameAtScanCode(quint32 code) {
    struct Row {
        quint32 firstCode;
        std::vector<const char*> names;
    };
    static const std::vector<Row> rows = {
        {10, {"1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "Minus", "Equal"}},
        {24, {"Q", "W", "E", "R", "T", "Y", "U", "I", "O", "P", "BracketLeft", "BracketRight"}},
        {38, {"A", "S", "D", "F", "G", "H", "J", "K", "L", "Semicolon", "Quote", "Backquote", "Shift", "Backslash"}},
        {52, {"Z", "X", "C", "V", "B", "N", "M", "Comma", "Period", "Slash", "Shift", "NumpadMultiply", "Alt"}},
        {79, {"Numpad7", "Numpad8", "Numpad9", "NumpadSubtract", "Numpad4", "Numpad5", "Numpad6", "NumpadAdd"}},
        {87, {"Numpad1", "Numpad2", "Numpad3", "Numpad0", "NumpadDecimal"}}};
    for (const Row& row : rows)
        if (code >= row.firstCode && code - row.firstCode < row.names.size())
            return row.names[code - row.firstCode];
    return {};
}

std::string nameOnKeypad(int key) {
    static const std::map<int, std::string> names = {
        {Qt::Key_Plus, "NumpadAdd"},     {Qt::Key_Minus, "NumpadSubtract"}, {Qt::Key_Asterisk, "NumpadMultiply"},
        {Qt::Key_Slash, "NumpadDivide"}, {Qt::Key_Period, "NumpadDecimal"}, {Qt::Key_Comma, "NumpadDecimal"}};
    if (key >= Qt::Key_0 && key <= Qt::Key_9)
        return "Numpad" + std::to_string(key - Qt::Key_0);
    const auto found = names.find(key);
    return found != names.end() ? found->second : std::string();
}

std::string nameOfQtKey(int key) {
    static const std::map<int, std::string> names = {{Qt::Key_Space, "Space"},
                                                     {Qt::Key_Return, "Enter"},
                                                     {Qt::Key_Enter, "Enter"},
                                                     {Qt::Key_Left, "Left"},
                                                     {Qt::Key_Right, "Right"},
                                                     {Qt::Key_Up, "Up"},
                                                     {Qt::Key_Down, "Down"},
                                                     {Qt::Key_Escape, "Escape"},
                                                     {Qt::Key_Tab, "Tab"},
                                                     {Qt::Key_Backtab, "Tab"},
                                                     {Qt::Key_Backspace, "Backspace"},
                                                     {Qt::Key_Shift, "Shift"},
                                                     {Qt::Key_Control, "Control"},
                                                     {Qt::Key_Alt, "Alt"},
                                                     {Qt::Key_AltGr, "Alt"},
                                                     {Qt::Key_Meta, "Meta"},
                                                     {Qt::Key_Super_L, "Meta"},
                                                     {Qt::Key_Super_R, "Meta"},
                                                     {Qt::Key_CapsLock, "CapsLock"},
                                                     {Qt::Key_Insert, "Insert"},
                                                     {Qt::Key_Delete, "Delete"},
                                                     {Qt::Key_Home, "Home"},
                                                     {Qt::Key_End, "End"},
                                                     {Qt::Key_PageUp, "PageUp"},
                                                     {Qt::Key_PageDown, "PageDown"},
                                                     {Qt::Key_Minus, "Minus"},
                                                     {Qt::Key_Equal, "Equal"},
                                                     {Qt::Key_BracketLeft, "BracketLeft"},
                                                     {Qt::Key_BracketRight, "BracketRight"},
                                                     {Qt::Key_Backslash, "Backslash"},
                                                     {Qt::Key_Semicolon, "Semicolon"},
                                                     {Qt::Key_Apostrophe, "Quote"},
                                                     {Qt::Key_QuoteLeft, "Backquote"},
                                                     {Qt::Key_Comma, "Comma"},
                                                     {Qt::Key_Period, "Period"},
                                                     {Qt::Key_Slash, "Slash"}};
    if ((key >= Qt::Key_A && key <= Qt::Key_Z) || (key >= Qt::Key_0 && key <= Qt::Key_9))
        return {static_cast<char>(key)};
    if (key >= Qt::Key_F1 && key <= Qt::Key_F12)
        return "F" + std::to_string(key - Qt::Key_F1 + 1);
    const auto found = names.find(key);
    return found != names.end() ? found->second : std::string();
}

} // namespace

std::optional<Key> physicalKeyOf(const QKeyEvent& event) {
    const QString platform = QGuiApplication::platformName();
    std::string name;
    if (platform == u"xcb" || platform.startsWith(u"wayland"))
        name = nameAtScanCode(event.nativeScanCode());
    if (name.empty() && event.modifiers().testFlag(Qt::KeypadModifier))
        name = nameOnKeypad(event.key());
    return keyNamed(name.empty() ? nameOfQtKey(event.key()) : name);
}

} // namespace topple
