#pragma once

#include "editor/core/workspace.h"
#include "editor/layout/instance_edits.h"

#include <QAbstractTableModel>
#include <QIcon>
#include <QItemSelection>

namespace topple {

// The current layout's instances under their layers, front ones first. A row costs next to nothing until it is seen.
class InstanceRows : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, PlaceColumn, LockColumn, ColumnCount };

    struct Row {
        const Layer* layer = nullptr;
        const PlacedInstance* instance = nullptr; // Null for the layer's own row.
        InstanceId id;
    };

    InstanceRows(Workspace& workspace, QObject* parent) : QAbstractTableModel(parent), workspace_(workspace) {}

    // Lists those whose object's name holds `search`. The model is reset only if the rows are no longer the same.
    void refresh(const QString& search);
    LayoutId layoutId() const { return layout_.id; }
    const Row& rowAt(int row) const { return rows_.at(static_cast<size_t>(row)); }
    QItemSelection rowsOf(const InstanceIds& ids) const;
    InstanceIds idsIn(const QItemSelection& selection) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<Row> rowsFor(const Layout& layout, const QString& search) const;
    QVariant nameData(const Row& row, int role) const;
    QVariant lockData(const Row& row, int role) const;

    Workspace& workspace_;
    Layout layout_; // The rows point into it.
    QString search_;
    std::vector<Row> rows_;
    std::vector<Shared<ObjectType>> picturedObjects_;
    Shared<ProjectFiles> picturedFiles_;
    mutable std::map<std::string, QIcon> icons_;
};

} // namespace topple
