#include "editor/core/theme.h"

#include "editor/core/flat_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <QToolTip>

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

QPalette paletteOf(const Theme& colors) {
    QPalette palette(colors.raised, colors.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, mixed(colors.window, colors.text, 0.4));
    }
    for (const auto role : {QPalette::Base, QPalette::ToolTipBase})
        palette.setColor(role, colors.raised);
    for (const auto role : {QPalette::Mid, QPalette::Dark, QPalette::Midlight})
        palette.setColor(role, colors.border);
    for (const auto role : {QPalette::Link, QPalette::LinkVisited})
        palette.setColor(role, colors.accent);
    palette.setColor(QPalette::Light, colors.window);
    palette.setColor(QPalette::AlternateBase, mixed(colors.raised, colors.window, 0.5));
    palette.setColor(QPalette::PlaceholderText, colors.mutedText);
    // Soft enough that icons and colored text stay readable on it.
    palette.setColor(QPalette::Highlight, mixed(colors.raised, colors.accent, 0.34));
    palette.setColor(QPalette::Inactive, QPalette::Highlight, mixed(colors.raised, colors.accent, 0.22));
    return palette;
}

void preferInterFont() {
    const QString family = QStringLiteral("Inter");
    if (!QFontDatabase::hasFamily(family))
        return;
    QFont font = QApplication::font();
    font.setFamily(family);
    font.setPointSizeF(std::max(font.pointSizeF(), 9.5));
    font.setHintingPreference(QFont::PreferVerticalHinting);
    QApplication::setFont(font);
}

} // namespace

const Theme& theme() {
    return currentTheme();
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto between = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

void applyTheme(ThemeKind kind) {
    currentTheme() = themeOf(kind);
    if (qApp->findChild<FlatStyle*>() == nullptr) {
        QApplication::setStyle(new FlatStyle);
        preferInterFont();
    }
    const QPalette palette = paletteOf(theme());
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    // One with a palette of its own is not told, though it may paint in the theme's colors.
    for (QWidget* widget : QApplication::allWidgets())
        widget->update();
}

} // namespace topple
