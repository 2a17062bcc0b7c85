#pragma once

#include <QString>

class QLabel;

namespace topple {

// Plain, wrapped text in the theme's muted color.
QLabel* newMutedLabel(const QString& text, Qt::Alignment alignment = Qt::AlignLeft);

// For a tooltip that holds something of the user's, which Qt would otherwise take for HTML if it looked like that.
QString plainTip(const QString& text);

// For a name in a menu or on a tab, where & would mark a shortcut.
QString withoutMnemonics(QString text);

} // namespace topple
