#include "editor/window/view_menu.h"

#include "editor/core/commands.h"
#include "editor/window/page_tabs.h"
#include "editor/window/preferences.h"
#include "editor/window/project_session.h"
#include "editor/window/workbench.h"

#include <QActionGroup>

namespace topple {

ViewMenu::ViewMenu(Workbench& workbench, ProjectSession& session, QWidget& window) : QMenu(tr("&View"), &window) {
    setObjectName("menu.view");
    addAction(addCommand(window,
                         {"view.search-project", tr("Search the Project panel"), nullptr, {Qt::CTRL | Qt::Key_K}},
                         [&] { workbench.searchProject(); }));
    addSeparator();
    addActions(workbench.panelToggles());
    addAction(addCommand(window, {"view.reset-panels", tr("Reset panels")}, [&] { workbench.resetPanels(); }));
    addSeparator();
    addTabCommands(workbench.tabs(), window);
    const auto updateCommands = [&session, needProject = actions()] {
        for (QAction* action : needProject)
            action->setEnabled(session.isOpen());
    };
    connect(&session, &ProjectSession::switched, this, updateCommands);
    updateCommands();
    addSeparator();
    addThemeMenu();
    palette_ = addCommand(window, {"view.palette", tr("Command palette…"), "command", {Qt::CTRL | Qt::Key_P}},
                          [&] { workbench.showPalette(); });
    insertAction(actions().constFirst(), palette_);
}

void ViewMenu::addTabCommands(PageTabs& tabs, QWidget& window) {
    const auto add = [&](const Command& command, std::function<void()> run) {
        QAction* action = addCommand(window, command, std::move(run));
        addAction(action);
        return action;
    };
    add({"view.next-tab", tr("Next tab"), nullptr, {Qt::CTRL | Qt::Key_Tab}}, [&] { tabs.showNeighbor(1); });
    add({"view.previous-tab", tr("Previous tab"), nullptr, {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab}},
        [&] { tabs.showNeighbor(-1); });
    add({"view.close-tab", tr("Close tab"), nullptr, {Qt::CTRL | Qt::Key_W}},
        [&] { tabs.closePage(tabs.frontPage()); });
    sideBySide_ = add({"view.side-by-side", tr("Side by side"), "layout-split", {Qt::CTRL | Qt::Key_T}},
                      [&] { tabs.isSplit() ? tabs.join() : tabs.split(); });
    sideBySide_->setCheckable(true);
    connect(&tabs, &PageTabs::frontPageChanged, this, [this, &tabs] { sideBySide_->setChecked(tabs.isSplit()); });
    add({"view.move-tab", tr("Move tab to the other side"), nullptr, {Qt::CTRL | Qt::SHIFT | Qt::Key_T}},
        [&] { tabs.moveToOtherSide(tabs.frontPage()); });
}

void ViewMenu::addThemeMenu() {
    QMenu* menu = addMenu(tr("Theme"));
    auto* group = new QActionGroup(menu);
    const auto add = [menu, group](const char* id, const QString& text, ThemeKind kind) {
        QAction* action = menu->addAction(text, menu, [kind] {
            setPreferredTheme(kind);
            applyTheme(kind);
        });
        action->setObjectName(id);
        action->setCheckable(true);
        action->setActionGroup(group);
        connect(menu, &QMenu::aboutToShow, action, [action, kind] { action->setChecked(preferredTheme() == kind); });
    };
    add("view.theme.dark", tr("Dark"), ThemeKind::Dark);
    add("view.theme.light", tr("Light"), ThemeKind::Light);
}

} // namespace topple
