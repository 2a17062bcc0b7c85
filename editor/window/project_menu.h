#pragma once

#include <QMenu>

namespace topple {

class ProjectSession;
class Workspace;

// The settings that belong to the project as a whole.
class ProjectMenu : public QMenu {
    Q_OBJECT

public:
    ProjectMenu(Workspace& workspace, ProjectSession& session, QWidget& window);
};

} // namespace topple
