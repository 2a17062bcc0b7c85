#include "editor/window/project_menu.h"

#include "editor/core/commands.h"
#include "editor/core/workspace.h"
#include "editor/filters/filter_editor.h"
#include "editor/window/project_session.h"

namespace topple {

ProjectMenu::ProjectMenu(Workspace& workspace, ProjectSession& session, QWidget& window)
    : QMenu(tr("P&roject"), &window) {
    setObjectName("menu.project");
    addAction(addCommand(window, {"project.properties", tr("Project properties"), "gear"},
                         [&workspace] { emit workspace.revealRequested({}); }));
    addAction(addCommand(window, {"project.filters", tr("Collision filters…"), "funnel"},
                         [&workspace, &window] { showFilterEditor(workspace, &window); }));
    const auto updateCommands = [this, &session] {
        for (QAction* action : actions())
            action->setEnabled(session.isOpen());
    };
    connect(&session, &ProjectSession::switched, this, updateCommands);
    updateCommands();
}

} // namespace topple
