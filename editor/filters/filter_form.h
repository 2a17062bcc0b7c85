#pragma once

#include "editor/filters/group_table.h"

class QLabel;
class QSpinBox;

namespace topple {

class Workspace;

// The filter editor's middle pane: the table and group index of one filter, and the commands for groups.
class FilterForm : public QWidget {
    Q_OBJECT

public:
    explicit FilterForm(Workspace& workspace);

    // Negative for none.
    void showFilter(int index);

private:
    const CollisionFilter* filter() const;
    void editFilter(const QString& label, const std::function<void(CollisionFilter&)>& edit);
    QLayout* makeGroupCommands();
    QWidget* makeUnknownGroupsNote();
    QLayout* makeIndexLine();
    void updateCommands();

    void tick(GroupTable::Column column, int group, bool isOn);
    void addNewGroup();
    void renameGroupTo(int group, const QString& name);
    void removeCurrentGroup();

    Workspace& workspace_;
    int index_ = -1;
    QLabel* title_;
    GroupTable* table_;
    QLabel* unknownGroups_;
    QSpinBox* groupIndex_;
    QAction* rename_ = nullptr;
    QAction* remove_ = nullptr;
};

} // namespace topple
