#pragma once

#include "editor/tree/part_actions.h"
#include "editor/tree/project_rows.h"

#include <QTreeWidget>

class QToolButton;

namespace topple {

struct Command;

// The Project panel: the project's settings, layouts, event sheets, objects, families, assemblies and assets.
class ProjectTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit ProjectTree(Workspace& workspace);

    QMimeData* mimeData(const QList<QTreeWidgetItem*>& rows) const override;

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void commitData(QWidget* editor) override;

private:
    struct PartCommand {
        QAction* action = nullptr;
        std::function<bool(const Subject&)> appliesTo;
    };

    void addCreateCommands();
    QAction* addCreateCommand(QTreeWidgetItem& heading, const Command& command, std::function<void()> create);
    QToolButton* addHeadingButton(QTreeWidgetItem& heading, const char* id);
    void addPartCommands();
    std::vector<Subject> selectedParts() const;
    // Nothing unless exactly one is selected.
    std::optional<Subject> selectedPart() const;
    void updateCommands();
    void followProject();
    void followSelection();

    Workspace& workspace_;
    ProjectRows rows_;
    PartActions actions_;
    QList<QAction*> createCommands_;
    std::vector<PartCommand> partCommands_;
    Subject beingRenamed_;
    bool isFollowing_ = false; // The highlight is being moved by the workspace, not by the user.
};

} // namespace topple
