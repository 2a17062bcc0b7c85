#pragma once

#include <QMenu>

namespace topple {

class PageTabs;
class Workspace;

// Undo and Redo, and the commands of the page in front.
class EditMenu : public QMenu {
    Q_OBJECT

public:
    EditMenu(Workspace& workspace, PageTabs& tabs, QWidget& window);

    QList<QAction*> historyCommands() const { return {undo_, redo_}; }

private:
    void updateHistoryCommands();
    void listCommands(const PageTabs& tabs);

    Workspace& workspace_;
    QAction* undo_;
    QAction* redo_;
};

} // namespace topple
