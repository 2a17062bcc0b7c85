#pragma once

#include "editor/tree/part_rows.h"
#include "model/assets.h"

#include <QCoreApplication>

namespace topple {

// Keeps the rows of the project tree in step with the project. Rows are changed in place, so that an open editor,
// the scroll position and what is folded all survive an edit. An edit that left a list alone costs it a comparison of
// pointers.
class ProjectRows {
    Q_DECLARE_TR_FUNCTIONS(topple::ProjectRows)

public:
    enum Column { NameColumn, MarkColumn, ColumnCount };

    ProjectRows(Workspace& workspace, QTreeWidget& tree);

    const PartRows& list(PartList which) const { return lists_.at(static_cast<size_t>(which)); }
    // The list that the row is in, or heads. Null when there is none.
    const PartRows* listAt(const QTreeWidgetItem* row) const;
    // For sounds, fonts or data files.
    QTreeWidgetItem& assets(AssetKind kind) const { return *assets_.at(kind); }
    // The row that stands among the objects while there are none.
    QTreeWidgetItem& invitation() const { return *invitation_; }

    // Nothing for a heading or a folder.
    std::optional<Subject> partAt(const QTreeWidgetItem* row) const;
    // Null when it has no row.
    QTreeWidgetItem* rowOf(const Subject& part) const;

    // False if no row came, went, moved or was renamed.
    bool refresh();
    void showInvitationIfEmpty();

private:
    QTreeWidgetItem* addHeading(const QString& text);
    bool refreshLists();
    void refreshObjects();
    void refreshAssemblies();
    void markFirstLayout();
    void markRows();

    Workspace& workspace_;
    QTreeWidgetItem* root_;
    std::vector<PartRows> lists_; // In the order of PartList.
    std::map<AssetKind, QTreeWidgetItem*> assets_;
    QTreeWidgetItem* invitation_;
    Project shown_;
    LayoutId marked_;
};

} // namespace topple
