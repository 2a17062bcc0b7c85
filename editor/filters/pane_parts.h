#pragma once

#include <QList>

class QAction;
class QLabel;
class QLayout;
class QString;

// What the three panes of the filter editor are built from.
namespace topple {

QLabel* newPaneTitle(const QString& text);
// The first command is a button with its text, and the others are icons.
QLayout* newCommandLine(const QList<QAction*>& commands);

} // namespace topple
