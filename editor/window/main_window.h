#pragma once

#include <QMainWindow>
#include <memory>

class QStackedWidget;

namespace topple {

struct Catalogue;
class PageTabs;
class ProjectSession;
class Workbench;
class Workspace;

// Only arranges: the start page or the workbench, under the menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Catalogue& catalogue);
    ~MainWindow() override;

    Workspace& workspace() const { return *workspace_; }
    ProjectSession& session() const { return *session_; }
    PageTabs& tabs() const;
    // Of unsaved work that a crash has left. True if some was opened.
    bool offerRecovery();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* newStartPage();
    void addMenusAndToolBar();
    void addStatusBar();
    void showSession();
    void updateTitle();

    std::unique_ptr<Workspace> workspace_;
    std::unique_ptr<ProjectSession> session_;
    QStackedWidget* screens_;
    QWidget* startPage_;
    Workbench* workbench_;
};

} // namespace topple
