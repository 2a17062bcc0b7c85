#include "editor/core/theme.h"

#include <QApplication>
#include <QPalette>

namespace topple {
namespace {

Theme themeOf(ThemeKind kind) {
    if (kind == ThemeKind::Light)
        return {0xf3f4f7, 0xe2e5eb, 0xffffff, 0xcfd3dc, 0x1d2129, 0x626a79, 0x2f6fed,
                0xd02f36, 0xa86500, 0x1a8a4f, 0xfff3c4, 0x0b6bb5, 0xa3480b, 0x7340c4};
    return {0x22252c, 0x181a1f, 0x2c3039, 0x3a3f4b, 0xe6e8ec, 0x9aa2b1, 0x4c8dff,
            0xff6b6e, 0xf2b84b, 0x46c982, 0x4a4224, 0x7cc7ff, 0xf0b27a, 0xc5a3ff};
}

Theme& currentTheme() {
    static Theme current = themeOf(ThemeKind::Dark);
    return current;
}

} // namespace

const Theme& theme() {
    return currentTheme();
}

void applyTheme(ThemeKind kind) {
    currentTheme() = themeOf(kind);
    QPalette palette(theme().raised, theme().window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(role, theme().text);
    palette.setColor(QPalette::Base, theme().surface);
    palette.setColor(QPalette::Highlight, theme().accent);
    QApplication::setStyle(QStringLiteral("Fusion"));
    QApplication::setPalette(palette);
}

} // namespace topple
