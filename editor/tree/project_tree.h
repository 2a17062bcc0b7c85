#pragma once

#include "editor/tree/part_actions.h"
#include "editor/tree/project_rows.h"
#include "editor/tree/tree_search.h"

#include <QTreeWidget>

class QToolButton;

namespace topple {

struct Command;
class TreeFolders;

// The project's settings, layouts, event sheets, objects, families, assemblies and assets.
class ProjectTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit ProjectTree(Workspace& workspace);

    QMimeData* mimeData(const QList<QTreeWidgetItem*>& rows) const override;
    QAction* newFolderCommand() const { return newFolder_; }

    // Shows only what has those words in its name.
    void search(const QString& text);
    // Selects it, and takes the keyboard.
    void goToFirstMatch(bool opens);

signals:
    // `hasRows` is false when the search leaves nothing to show.
    void searched(bool hasRows);
    // Something is about to be added, which a search might hide.
    void wholeTreeNeeded();

protected:
    void startDrag(Qt::DropActions supported) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void commitData(QWidget* editor) override;

private:
    struct PartCommand {
        QAction* action = nullptr;
        std::function<bool()> applies;
    };

    void addCreateCommands();
    QAction* addCreateCommand(QTreeWidgetItem& heading, const Command& command, std::function<void()> create);
    QToolButton* addHeadingButton(QTreeWidgetItem& heading, const char* id);
    void addRowCommand(const Command& command, std::function<bool()> applies, std::function<void()> run);
    void addPartCommand(const Command& command, std::function<bool(const Subject&)> appliesTo,
                        std::function<void(const Subject&)> run);
    void addOpeningCommands();
    void addChangingCommands();
    void startRenaming();
    bool isOneFolderSelected() const;
    std::vector<Subject> selectedParts() const;
    // Nothing unless exactly one is selected.
    std::optional<Subject> selectedPart() const;
    void updateCommands();
    void followProject();
    void followSelection();

    Workspace& workspace_;
    ProjectRows rows_;
    PartActions actions_;
    TreeSearch search_;
    TreeFolders* folders_ = nullptr;
    QAction* newFolder_ = nullptr;
    QList<QAction*> createCommands_;
    std::vector<PartCommand> partCommands_;
    std::function<void(const QString&)> takeNewName_; // For the row that is being renamed.
    bool isFollowing_ = false;                        // The highlight is being moved by the workspace, not by the user.
};

} // namespace topple
