#include "editor/window/edit_menu.h"

#include "editor/core/commands.h"
#include "editor/core/labels.h"
#include "editor/core/workspace.h"
#include "editor/window/page_tabs.h"
#include "editor/window/pending_input.h"

namespace topple {

EditMenu::EditMenu(Workspace& workspace, PageTabs& tabs, QWidget& window)
    : QMenu(tr("&Edit"), &window), workspace_(workspace) {
    setObjectName("menu.edit");
    undo_ = addCommand(window, {"edit.undo", {}, "arrow-counterclockwise", {Qt::CTRL | Qt::Key_Z}}, [this] {
        // What is being typed is the latest change, so it is the one to take back.
        commitPendingInput();
        workspace_.document().undo();
    });
    redo_ = addCommand(window,
                       {"edit.redo", {}, "arrow-clockwise", {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}},
                       [this] { workspace_.document().redo(); });
    connect(&workspace, &Workspace::changed, this, &EditMenu::updateHistoryCommands);
    connect(this, &QMenu::aboutToShow, this, [this, &tabs] { listCommands(tabs); });
    updateHistoryCommands();
    listCommands(tabs);
}

void EditMenu::updateHistoryCommands() {
    const auto describe = [](QAction* action, bool isPossible, const QString& text) {
        action->setEnabled(isPossible);
        action->setText(withoutMnemonics(text));
        action->setToolTip(QStringLiteral("%1 (%2)").arg(text, action->shortcut().toString(QKeySequence::NativeText)));
    };
    const Document& document = workspace_.document();
    describe(undo_, document.canUndo(),
             document.canUndo() ? tr("Undo: %1").arg(toQt(document.undoLabel())) : tr("Undo"));
    describe(redo_, document.canRedo(),
             document.canRedo() ? tr("Redo: %1").arg(toQt(document.redoLabel())) : tr("Redo"));
}

// A page's shortcuts keep their own context here, so they still work only while the page has the keyboard.
void EditMenu::listCommands(const PageTabs& tabs) {
    clear();
    addActions(historyCommands());
    addSeparator();
    if (tabs.frontPage() == nullptr)
        return;
    for (QAction* command : tabs.frontPage()->editCommands()) {
        if (command != nullptr)
            addAction(command);
        else
            addSeparator();
    }
}

} // namespace topple
