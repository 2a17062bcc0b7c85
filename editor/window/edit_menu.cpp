#include "editor/window/edit_menu.h"

#include "editor/core/commands.h"
#include "editor/core/labels.h"
#include "editor/core/workspace.h"
#include "editor/window/page_tabs.h"
#include "editor/window/pending_input.h"

namespace topple {
namespace {

// None unless exactly one of them differs.
template <class Part>
auto onlyChangedAmong(const std::vector<Shared<Part>>& before, const std::vector<Shared<Part>>& after) {
    std::vector<decltype(Part::id)> changed;
    for (size_t index = 0; index < after.size() && before.size() == after.size(); ++index)
        if (before[index] != after[index])
            changed.push_back(after[index]->id);
    return changed.size() == 1 ? changed.front() : decltype(Part::id)();
}

// A step that changed only a page out of sight would look as if nothing had happened, and invite another.
void stepThroughHistory(Workspace& workspace, PageTabs& tabs, void (Document::*step)(), const QString& report) {
    const Project before = workspace.project();
    (workspace.document().*step)();
    const Project& after = workspace.project();
    if (before.objects == after.objects && before.families == after.families && before.files == after.files &&
        before.variables == after.variables) {
        if (before.sheets == after.sheets)
            tabs.openLayout(onlyChangedAmong(before.layouts, after.layouts));
        else if (before.layouts == after.layouts)
            tabs.openSheet(onlyChangedAmong(before.sheets, after.sheets));
    }
    emit workspace.hintChanged(report);
}

} // namespace

EditMenu::EditMenu(Workspace& workspace, PageTabs& tabs, QWidget& window)
    : QMenu(tr("&Edit"), &window), workspace_(workspace) {
    setObjectName("menu.edit");
    undo_ = addCommand(window, {"edit.undo", {}, "arrow-counterclockwise", {Qt::CTRL | Qt::Key_Z}}, [this, &tabs] {
        // What is being typed is the latest change, so it is the one to take back.
        commitPendingInput();
        stepThroughHistory(workspace_, tabs, &Document::undo,
                           tr("Undone: %1").arg(toQt(workspace_.document().undoLabel())));
    });
    redo_ = addCommand(window,
                       {"edit.redo", {}, "arrow-clockwise", {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}},
                       [this, &tabs] {
                           stepThroughHistory(workspace_, tabs, &Document::redo,
                                              tr("Redone: %1").arg(toQt(workspace_.document().redoLabel())));
                       });
    connect(&workspace, &Workspace::changed, this, &EditMenu::updateHistoryCommands);
    connect(this, &QMenu::aboutToShow, this, [this, &tabs] { listCommands(tabs); });
    updateHistoryCommands();
    listCommands(tabs);
}

void EditMenu::updateHistoryCommands() {
    const auto describe = [](QAction* action, bool isPossible, const QString& text) {
        action->setEnabled(isPossible);
        action->setText(withoutMnemonics(text));
        action->setToolTip(
            plainTip(QStringLiteral("%1 (%2)").arg(text, action->shortcut().toString(QKeySequence::NativeText))));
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
    addActions(windowCommands_);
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
