#pragma once

#include "model/game_test.h"
#include "model/project.h"

#include <QObject>

class QAction;

namespace topple {

class ProjectSession;
class Workbench;
class Workspace;

// The commands that step through a game, rewind it, and keep or open its recordings. It shows where a game has stopped.
class DebugControl : public QObject {
    Q_OBJECT

public:
    DebugControl(Workspace& workspace, ProjectSession& session, Workbench& workbench, QWidget& window);

    // For a menu. A null is a separator.
    QList<QAction*> commands() const;
    QAction* debuggerCommand() const { return debug_; }
    void openReplay(const QString& path);

private:
    void addSteppingCommands(QWidget& window);
    void showStop();
    void view(const GameTest& test, const Project& project, std::uint64_t frame, const QString& title);
    void updateCommands();

    Workspace& workspace_;
    ProjectSession& session_;
    Workbench& workbench_;
    QAction* back_ = nullptr;
    QAction* stepEvent_ = nullptr;
    QAction* stepAction_ = nullptr;
    QAction* pick_ = nullptr;
    QAction* debug_ = nullptr;
    QAction* clearBreakpoints_ = nullptr;
    QAction* openReplay_ = nullptr;
    QAction* runTests_ = nullptr;
    bool hasMadeRoom_ = false;
};

} // namespace topple
