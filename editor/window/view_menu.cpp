#include "editor/window/view_menu.h"

#include "editor/core/commands.h"
#include "editor/core/questions.h"
#include "editor/window/languages.h"
#include "editor/window/page_tabs.h"
#include "editor/window/preferences.h"
#include "editor/window/project_session.h"
#include "editor/window/workbench.h"

#include <QActionGroup>

namespace topple {
namespace {

// The choices of one menu exclude each other.
void addChoice(QMenu& menu, const QString& id, const QString& text, bool isChosen, std::function<void()> choose) {
    auto* group = menu.findChild<QActionGroup*>();
    QAction* action = menu.addAction(text, &menu, std::move(choose));
    action->setObjectName(id);
    action->setCheckable(true);
    action->setChecked(isChosen);
    action->setActionGroup(group != nullptr ? group : new QActionGroup(&menu));
}

} // namespace

ViewMenu::ViewMenu(Workbench& workbench, ProjectSession& session, QWidget& window) : QMenu(tr("&View"), &window) {
    setObjectName("menu.view");
    PageTabs& tabs = workbench.tabs();
    addActions(workbench.panelToggles());
    addAction(addCommand(window, {"view.reset-panels", tr("Reset panels")}, [&] { workbench.resetPanels(); }));
    addSeparator();
    addAction(addCommand(window, {"view.next-tab", tr("Next tab"), nullptr, {Qt::CTRL | Qt::Key_Tab}},
                         [&] { tabs.showNeighbor(1); }));
    addAction(addCommand(window,
                         {"view.previous-tab", tr("Previous tab"), nullptr, {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab}},
                         [&] { tabs.showNeighbor(-1); }));
    addAction(addCommand(window, {"view.close-tab", tr("Close tab"), nullptr, {Qt::CTRL | Qt::Key_W}},
                         [&] { tabs.closePage(tabs.frontPage()); }));
    const auto updateCommands = [&session, needProject = actions()] {
        for (QAction* action : needProject)
            action->setEnabled(session.isOpen());
    };
    connect(&session, &ProjectSession::switched, this, updateCommands);
    updateCommands();
    addSeparator();
    addThemeMenu();
    addLanguageMenu(window);
}

void ViewMenu::addThemeMenu() {
    QMenu* menu = addMenu(tr("Theme"));
    const auto add = [menu](const char* id, const QString& text, ThemeKind kind) {
        addChoice(*menu, id, text, preferredTheme() == kind, [kind] {
            setPreferredTheme(kind);
            applyTheme(kind);
        });
    };
    add("view.theme.dark", tr("Dark"), ThemeKind::Dark);
    add("view.theme.light", tr("Light"), ThemeKind::Light);
}

void ViewMenu::addLanguageMenu(QWidget& window) {
    QMenu* menu = addMenu(tr("Language"));
    for (const QString& code : QStringList{QString()} + availableLanguages()) {
        const QString name = code.isEmpty() ? tr("Same as the system") : nameOfLanguage(code);
        addChoice(*menu, "view.language." + code, name, preferredLanguage() == code, [code, &window] {
            setPreferredLanguage(code);
            ask(window, {.icon = QMessageBox::Information,
                         .headline = tr("The language changes the next time Topple starts.")});
        });
    }
}

} // namespace topple
