#pragma once

#include <QWidget>

class QLabel;
class QToolBar;

namespace topple {

class Workspace;

// The running game's instances, their values, and the watches, under the commands that step through it.
class DebuggerPanel : public QWidget {
    Q_OBJECT

public:
    explicit DebuggerPanel(Workspace& workspace);

    void addCommands(const QList<QAction*>& commands);

private:
    void showWhere();

    Workspace& workspace_;
    QToolBar* bar_;
    QLabel* where_;
};

} // namespace topple
