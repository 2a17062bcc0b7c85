#pragma once

#include <QMenu>

namespace topple {

class PageTabs;
class ProjectSession;
class Workbench;

class ViewMenu : public QMenu {
    Q_OBJECT

public:
    ViewMenu(Workbench& workbench, ProjectSession& session, QWidget& window);

    QAction* sideBySideCommand() const { return sideBySide_; }
    QAction* paletteCommand() const { return palette_; }

private:
    void addTabCommands(PageTabs& tabs, QWidget& window);
    void addThemeMenu();

    QAction* sideBySide_ = nullptr;
    QAction* palette_ = nullptr;
};

} // namespace topple
