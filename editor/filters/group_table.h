#pragma once

#include "model/collision_filters.h"

#include <QTableWidget>

namespace topple {

// One filter's Group, Collide and Notify columns: a row for all groups, and then one for each. It changes nothing
// itself, but tells what was asked for.
class GroupTable : public QTableWidget {
    Q_OBJECT

public:
    using Column = GroupList CollisionFilter::*;
    static constexpr int kAllGroups = -1;

    GroupTable();

    // With no filter, the groups can still be edited.
    void showFilter(const CollisionFilter* filter, const std::vector<std::string>& groups);
    // Negative when there is none.
    int currentGroup() const { return currentRow() - 1; }
    void startRenaming(int group);

signals:
    void ticked(topple::GroupTable::Column column, int group, bool isOn);
    void nameTyped(int group, const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QTableWidgetItem& cellAt(int row, int column);
    void toggle(const QModelIndex& cell);

    bool isShowing_ = false;
};

} // namespace topple
