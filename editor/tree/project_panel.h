#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace topple {

class ProjectTree;
class Workspace;

// The Project panel: the tree, under a search box that takes the panel's focus.
class ProjectPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProjectPanel(Workspace& workspace);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLineEdit* search_;
    ProjectTree* tree_;
    QLabel* noMatch_;
};

} // namespace topple
