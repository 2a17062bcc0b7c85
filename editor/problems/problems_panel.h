#pragma once

#include <QStackedWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace topple {

class Workspace;
struct Problem;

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
    // Gives the width that its button needs, if it has one.
    int offerRemedy(QTreeWidgetItem& item, const Problem& problem);
    void revealRow(const QModelIndex& row);

    Workspace& workspace_;
    QTreeWidget* list_;
    QWidget* emptyState_;
};

} // namespace topple
