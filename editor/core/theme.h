#pragma once

#include <QColor>

namespace topple {

// The colors that custom-painted views use. Read them when painting: the theme can change.
struct Theme {
    QColor window;  // Panels and bars.
    QColor surface; // Behind pages: around a layout, between events.
    QColor raised;  // Cards, events and fields.
    QColor border;
    QColor text;
    QColor mutedText;
    QColor accent; // Selection, focus and links.
    QColor error;
    QColor warning;
    QColor success; // Play, and the mark on triggers.
    QColor comment; // Behind comments in a sheet.
    QColor numberSyntax;
    QColor textSyntax;
    QColor nameSyntax;
};

enum class ThemeKind { Dark, Light };

const Theme& theme();
// `share` of the way from one color to the other.
QColor mixed(const QColor& from, const QColor& to, double share);

// Restyles the whole application. A label follows it in muted text with setForegroundRole(QPalette::PlaceholderText).
void applyTheme(ThemeKind kind);

} // namespace topple
