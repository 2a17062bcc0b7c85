#pragma once

#include "editor/core/workspace.h"
#include "model/assets.h"

#include <QCoreApplication>

class QTreeWidget;
class QTreeWidgetItem;

namespace topple {

// Keeps the rows of the project tree in step with the project. Rows are changed in place, so that an open editor,
// the scroll position and what is folded all survive an edit.
class ProjectRows {
    Q_DECLARE_TR_FUNCTIONS(topple::ProjectRows)

public:
    enum Column { NameColumn, MarkColumn, ColumnCount };

    ProjectRows(Workspace& workspace, QTreeWidget& tree);

    QTreeWidgetItem& root() const { return *root_; }
    QTreeWidgetItem& layouts() const { return *layouts_; }
    QTreeWidgetItem& sheets() const { return *sheets_; }
    QTreeWidgetItem& objects() const { return *objects_; }
    QTreeWidgetItem& families() const { return *families_; }
    QTreeWidgetItem& assemblies() const { return *assemblies_; }
    // For sounds, fonts or data files.
    QTreeWidgetItem& assets(AssetKind kind) const { return *assets_.at(kind); }
    // The row that stands among the objects while there are none.
    QTreeWidgetItem& invitation() const { return *invitation_; }

    // Nothing for a heading.
    std::optional<Subject> partAt(const QTreeWidgetItem* row) const;
    // Null when it has no row.
    QTreeWidgetItem* rowOf(const Subject& part) const;

    void refresh();

private:
    QTreeWidgetItem* addHeading(const QString& text);
    void refreshPictures();

    Workspace& workspace_;
    QTreeWidgetItem* root_;
    QTreeWidgetItem* layouts_;
    QTreeWidgetItem* sheets_;
    QTreeWidgetItem* objects_;
    QTreeWidgetItem* families_;
    QTreeWidgetItem* assemblies_;
    std::map<AssetKind, QTreeWidgetItem*> assets_;
    QTreeWidgetItem* invitation_;
    // What the pictures were drawn from.
    std::vector<Shared<ObjectType>> pictured_;
    std::vector<Shared<Assembly>> picturedAssemblies_;
    Shared<ProjectFiles> picturedFiles_;
};

} // namespace topple
