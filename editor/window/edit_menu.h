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

    // They are listed after Undo and Redo, whatever page is in front.
    void setWindowCommands(QList<QAction*> commands) { windowCommands_ = std::move(commands); }
    QList<QAction*> historyCommands() const { return {undo_, redo_}; }

private:
    void updateHistoryCommands();
    void listCommands(const PageTabs& tabs);

    Workspace& workspace_;
    QAction* undo_;
    QAction* redo_;
    QList<QAction*> windowCommands_;
};

} // namespace topple
