#pragma once

#include "editor/arrange/instance_actions.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTableView;

namespace topple {

class InstanceRows;

// Lists the current layout's instances, so that those that are covered, far away or locked can be reached too.
class InstancesPanel : public QWidget {
    Q_OBJECT

public:
    explicit InstancesPanel(Workspace& workspace);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpList();
    void addCommands();
    InstanceActions onLayout() const;
    void refresh();
    void showSelection();
    void takeSelection();
    void goTo(const QModelIndex& index);

    Workspace& workspace_;
    QLineEdit* search_;
    QTableView* list_;
    QLabel* advice_;
    InstanceRows* rows_;
    InstanceIds shownIds_; // What the list's selection stands for.
    bool isSyncing_ = false;
};

} // namespace topple
