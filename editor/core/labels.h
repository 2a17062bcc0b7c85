#pragma once

#include <QString>

class QLabel;

namespace topple {

// Plain, wrapped text in the theme's muted color.
QLabel* newMutedLabel(const QString& text, Qt::Alignment alignment = Qt::AlignLeft);

// For a name in a menu or on a tab, where & would mark a shortcut.
QString withoutMnemonics(QString text);

} // namespace topple
