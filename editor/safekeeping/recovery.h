#pragma once

#include "editor/window/project_session.h"
#include "model/project_archive.h"

#include <QLockFile>
#include <QTimer>

namespace topple {

// Keeps a copy of unsaved work for as long as there is any, and offers those that another run has left behind.
class Recovery final : public QObject {
    Q_OBJECT

public:
    Recovery(Workspace& workspace, ProjectSession& session, QWidget& window);
    ~Recovery() override;

    // True if one was opened.
    bool offerWhatWasLeft();

private:
    void noteChange();
    void copyAside();
    void discard();
    Status reopen(const ProjectArchive::Copy& copy);

    Workspace& workspace_;
    ProjectSession& session_;
    QWidget& window_;
    Path folder_;
    QTimer delay_;
    bool hasCopy_ = false;
    bool hasComplained_ = false;
    // These three are the writer's.
    std::unique_ptr<QLockFile> lock_; // Tells other runs that this one is alive.
    ProjectArchive archive_;
    Status lastCopy_;
    QThreadPool writer_;
};

} // namespace topple
