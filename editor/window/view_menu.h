#pragma once

#include <QMenu>

namespace topple {

class ProjectSession;
class Workbench;

class ViewMenu : public QMenu {
    Q_OBJECT

public:
    ViewMenu(Workbench& workbench, ProjectSession& session, QWidget& window);

private:
    void addThemeMenu();
    void addLanguageMenu(QWidget& window);
};

} // namespace topple
