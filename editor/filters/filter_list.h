#pragma once

#include <QWidget>

class QLabel;
class QListWidget;

namespace topple {

class Workspace;

// The filter editor's first pane: the project's filters, their commands, and who uses the current one.
class FilterList : public QWidget {
    Q_OBJECT

public:
    explicit FilterList(Workspace& workspace);

    void refresh();
    // Negative only when there are no filters.
    int current() const;
    // Does nothing if there is no such filter.
    void choose(int index);

signals:
    void currentChanged();

private:
    QLayout* makeCommands();
    void showUsers();
    void startRenaming();

    void add();
    void duplicateCurrent();
    void renameTo(int index, const QString& name);
    void removeCurrent();

    Workspace& workspace_;
    QListWidget* list_;
    QListWidget* users_;
    QLabel* noUsers_;
    bool isShowing_ = false;
};

} // namespace topple
