#pragma once

#include "editor/exporting/preview_server.h"
#include "editor/window/project_session.h"

class QAction;

namespace topple {

// The two ways out of the editor for a game. Both take the project as it is now, saved or not.
class ExportCommands final : public QObject {
    Q_OBJECT

public:
    ExportCommands(Workspace& workspace, ProjectSession& session, QWidget& window);

    QAction* exportCommand() const { return export_; }
    QAction* previewCommand() const { return preview_; }

private:
    // Otherwise it lists the errors.
    bool isFitToExport();
    void previewInBrowser();

    Workspace& workspace_;
    QWidget& window_;
    PreviewServer server_;
    QAction* export_;
    QAction* preview_;
};

} // namespace topple
