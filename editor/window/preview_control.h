#pragma once

#include "editor/core/workspace.h"

class QAction;

namespace topple {

class PageTabs;
class ProjectSession;

// The commands that play, pause, step and stop the game in the preview's tab.
class PreviewControl : public QObject {
    Q_OBJECT

public:
    PreviewControl(Workspace& workspace, ProjectSession& session, PageTabs& tabs, QWidget& window);

    QList<QAction*> commands() const { return {playLayout_, playProject_, pause_, step_, stop_}; }

private:
    void play(LayoutId layout);
    void togglePause();
    void updateCommands();

    ProjectSession& session_;
    PageTabs& tabs_;
    QAction* playLayout_;
    QAction* playProject_;
    QAction* pause_;
    QAction* step_;
    QAction* stop_;
};

} // namespace topple
