#pragma once

#include <QStackedWidget>

class QTreeWidget;

namespace topple {

class Workspace;

// What the checker found, errors first. A row leads to its cause. Its window title and icon sum the list up.
class ProblemsPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace);

    QSize minimumSizeHint() const override { return {120, 48}; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void revealRow(const QModelIndex& row);

    Workspace& workspace_;
    QTreeWidget* list_;
    QWidget* emptyState_;
};

} // namespace topple
