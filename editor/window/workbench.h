#pragma once

#include "model/check_project.h"

#include <QMainWindow>

namespace topple {

class DebuggerPanel;
class FindPanel;
class PageTabs;
class TestsPanel;
class Workspace;
struct Subject;

// The tabs with the panels around them: what the window shows while a project is open.
class Workbench : public QMainWindow {
    Q_OBJECT

public:
    explicit Workbench(Workspace& workspace);

    PageTabs& tabs() const { return *tabs_; }
    FindPanel& findPanel() const { return *find_; }
    DebuggerPanel& debuggerPanel() const { return *debugger_; }
    TestsPanel& testsPanel() const { return *tests_; }
    // One of those at the bottom, with room to be of use.
    void bringUp(QWidget& panel);
    QList<QAction*> panelToggles() const;
    // A button for the status bar that counts the problems, and shows or hides them.
    QWidget* newProblemsButton() const;

    void resetPanels();
    void rememberPanels();
    void searchProject();
    void showPalette();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    // Where a panel is at first. Those with the same home share it as tabs.
    enum class Home { UpperLeft, LowerLeft, Right, Bottom };

    struct Panel {
        QDockWidget* dock = nullptr;
        Home home = Home::UpperLeft;
    };

    // The title follows the content's window title, if it sets one.
    QDockWidget* addPanel(const char* id, const QString& title, Home home, QWidget* content);
    void addDebuggingPanels();
    QDockWidget* firstPanelAt(Home home) const;
    void restorePanels();
    void followProblems();
    void reveal(const Place& place);
    void showProperties(Subject subject);

    Workspace& workspace_;
    PageTabs* tabs_;
    std::vector<Panel> panels_;
    QDockWidget* properties_;
    QDockWidget* problems_;
    FindPanel* find_;
    DebuggerPanel* debugger_ = nullptr;
    TestsPanel* tests_ = nullptr;
    bool isArranged_ = false;
    QSize awaitedSize_; // The one at which the panels were remembered, until it has been reached.
    bool hadProblems_ = false;
    bool didProblemsOpenItself_ = false;
};

} // namespace topple
