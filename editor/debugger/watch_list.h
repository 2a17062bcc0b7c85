#pragma once

#include <QWidget>

namespace topple {

class ExpressionField;
class WatchTree;
class Workspace;

// The watched expressions, each with its value and a plot of the last seconds, and a field that adds one.
class WatchList : public QWidget {
    Q_OBJECT

public:
    explicit WatchList(Workspace& workspace);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void removeCurrent();

    Workspace& workspace_;
    WatchTree* tree_;
    ExpressionField* field_;
};

} // namespace topple
