#pragma once

#include "model/check_project.h"

#include <QMainWindow>

namespace topple {

class PageTabs;
class Workspace;
struct Subject;

// The tabs with the panels around them: what the window shows while a project is open.
class Workbench : public QMainWindow {
    Q_OBJECT

public:
    explicit Workbench(Workspace& workspace);

    PageTabs& tabs() const { return *tabs_; }
    QList<QAction*> panelToggles() const;
    // A button for the status bar that counts the problems, and shows or hides them.
    QWidget* newProblemsButton() const;

    void resetPanels();
    void rememberPanels() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QDockWidget* addPanel(const char* id, const QString& title, QWidget* content);
    void reveal(const Place& place);
    void showProperties(Subject subject);

    Workspace& workspace_;
    PageTabs* tabs_;
    QDockWidget* project_;
    QDockWidget* layers_;
    QDockWidget* properties_;
    QDockWidget* problems_;
    bool isArranged_ = false;
};

} // namespace topple
