#pragma once

#include "editor/window/project_session.h"
#include "model/project_archive.h"

#include <QMenu>

namespace topple {

// Keeps what each save leaves and what it replaces, and is the menu that goes back to one of them.
class SavedVersions final : public QMenu {
    Q_OBJECT

public:
    SavedVersions(Workspace& workspace, ProjectSession& session, QWidget& window);

private:
    ProjectArchive archive() const;
    void keep(const ProjectFiles& former);
    void listVersions();
    void restore(ProjectArchive::Moment moment);

    Workspace& workspace_;
    ProjectSession& session_;
    ProjectArchive::Moment lastSeenOnDisk_ = 0;
    QThreadPool writer_;
};

} // namespace topple
