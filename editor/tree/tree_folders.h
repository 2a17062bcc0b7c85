#pragma once

#include "editor/tree/project_rows.h"

class QDropEvent;
class QFrame;
class QMimeData;

namespace topple {

// What the project tree does with folders. Rows that are dragged onto one move into it.
class TreeFolders : public QObject {
    Q_OBJECT

public:
    TreeFolders(Workspace& workspace, QTreeWidget& tree, ProjectRows& rows);

    // Nothing unless the selected rows are all parts or folders of one list.
    std::optional<FolderItems> selectedItems() const;
    // Marks a drag as one of this tree's selected rows.
    void markDrag(QMimeData& carried) const;

    // Where the current row is, or else among the objects.
    void createFolder();
    void rename(PartList list, const std::string& path, const QString& name);
    void removeSelected();
    // Offers the folders in a menu.
    void askToMoveSelected();

signals:
    // Its row is the current one, and waits for a name.
    void created();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeFolder(const FolderItems& contents, const std::string& parent);
    void moveItems(const FolderItems& items, const std::string& target);
    void selectFolder(PartList list, const std::string& path);
    void followDrag(QDropEvent& drag);
    QByteArray dragMark() const;

    Workspace& workspace_;
    QTreeWidget& tree_;
    ProjectRows& rows_;
    QFrame* dropOutline_;
};

} // namespace topple
