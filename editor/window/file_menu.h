#pragma once

#include <QMenu>

namespace topple {

class ProjectSession;
class Workspace;

class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(Workspace& workspace, ProjectSession& session, QWidget& window);

    void addExportCommand(QAction* command) { insertAction(afterSaving_, command); }
    QAction* saveCommand() const { return save_; }

private:
    void addRecentMenu(ProjectSession& session);
    void addExamplesMenu(ProjectSession& session);

    QAction* afterSaving_ = nullptr;
    QAction* save_;
};

} // namespace topple
