#include "editor/sheet/sheet_page.h"

#include "editor/core/commands.h"
#include "editor/core/debugging.h"
#include "editor/core/icons.h"
#include "editor/sheet/bookmarks.h"
#include "editor/sheet/breakpoint_dialog.h"
#include "editor/sheet/sheet_editing.h"
#include "editor/sheet/value_editor.h"

#include <QMenu>
#include <QToolBar>
#include <QVBoxLayout>

namespace topple {

SheetPage::SheetPage(Workspace& workspace, SheetId sheet)
    : workspace_(workspace),
      view_(new SheetView(workspace, sheet, this)),
      editing_(std::make_unique<SheetEditing>(workspace, sheet, *view_)) {
    setObjectName(QStringLiteral("sheet.page"));
    setFocusProxy(view_);
    offerAddingCommands();
    offerChangingCommands();
    offerClipboardCommands();
    offerViewingCommands();
    offerBookmarkCommands();
    offerBreakpointCommands();
    addMenu_ = new QMenu(tr("Add"), this);
    addMenu_->addActions(adding_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeToolBar());
    column->addWidget(view_);

    connect(view_, &SheetView::selectionChanged, this, &SheetPage::enableCommands);
    connect(view_, &SheetView::menuRequested, this, &SheetPage::showMenu);
    connect(view_, &SheetView::editRequested, this, [this] { editing_->editCurrent(); });
    connect(view_, &SheetView::valueEditRequested, this, [this](const QString& parameter) {
        if (editValue(parameter))
            valueEditor_->showChoices();
        else
            editing_->editCurrent();
    });
    connect(view_, &SheetView::marginDoubleClicked, this, [this] { editing_->toggleBookmark(); });
    connect(view_, &SheetView::linkClicked, this, [this](SheetLink link) { editing_->followLink(link); });
    connect(view_, &SheetView::dropped, this,
            [this](const SheetSpot& spot, bool isCopy) { editing_->drop(spot, isCopy); });
    enableCommands();
}

SheetPage::~SheetPage() {
    delete valueEditor_;
}

QList<QAction*> SheetPage::editCommands() const {
    const QList<QAction*> separator{nullptr};
    return clipboard_ + separator + QList{addMenu_->menuAction()} + changing_ + separator + viewing_ +
           QList{bookmarkMenu_->menuAction()} + breaking_;
}

void SheetPage::reveal(const Place& place) {
    if (!place.event)
        return;
    view_->select(SheetItem{place.event, place.instruction});
    view_->setFocus();
}

std::optional<Place> SheetPage::selectedPlace() const {
    const SheetItem current = view_->sheetCursor().current();
    if (!current.event)
        return std::nullopt;
    return Place{.sheet = view_->sheetLayout().sheet().id, .event = current.event, .instruction = current.instruction};
}

void SheetPage::editFirstValue() {
    SheetItem item = view_->sheetCursor().current();
    if (const Event* event = editing_->currentEvent();
        !item.instruction && !event->conditions.empty() && event->kind == EventKind::Block)
        item.instruction = event->conditions.front().id;
    const QStringList parameters = view_->shownParameters(item);
    if (!parameters.isEmpty())
        view_->select(item);
    if (parameters.isEmpty() || !editValue(parameters.front()))
        editing_->editCurrent();
}

bool SheetPage::editValue(const QString& parameter) {
    const SheetItem item = view_->sheetCursor().current();
    const QStringList shown = view_->shownParameters(item);
    delete std::exchange(valueEditor_, nullptr);
    valueEditor_ = ValueEditor::open(workspace_, *view_, item, parameter);
    enableCommands();
    if (valueEditor_ == nullptr)
        return false;
    connect(valueEditor_, &ValueEditor::finished, this, [this, shown, parameter](int step) {
        valueEditor_ = nullptr;
        enableCommands();
        if (step != 0)
            editValue(shown.value(shown.indexOf(parameter) + step));
    });
    return true;
}

QAction* SheetPage::offer(Needs needs, const Command& command, std::function<void()> run) {
    QAction* action = addCommand(*this, command, [this, run = std::move(run)] {
        // After a click on the tool bar, the next key should go to the sheet.
        view_->setFocus();
        run();
    });
    action->setShortcutVisibleInContextMenu(true);
    needs_[action] = needs;
    return action;
}

void SheetPage::offerAddingCommands() {
    using Side = SheetSpot::Side;
    adding_ = {
        offer(Needs::Nothing, {"sheet.add-event", tr("Add event"), "plus-square", {Qt::Key_E}},
              [this] { editing_->addEvent(Side::After); }),
        offer(Needs::Selection, {"sheet.add-event-above", tr("Add event above"), nullptr, {Qt::SHIFT | Qt::Key_E}},
              [this] { editing_->addEvent(Side::Before); }),
        offer(Needs::Nothing, {"sheet.add-blank-event", tr("Add blank event"), nullptr, {Qt::SHIFT | Qt::Key_B}},
              [this] { editing_->addBlankEvent(Side::After); }),
        offer(Needs::Parent, {"sheet.add-sub-event", tr("Add sub-event"), "list-nested", {Qt::Key_S}},
              [this] { editing_->addEvent(Side::Inside); }),
        offer(Needs::Parent, {"sheet.add-blank-sub-event", tr("Add blank sub-event"), nullptr, {Qt::Key_B}},
              [this] { editing_->addBlankEvent(Side::Inside); }),
        offer(Needs::Event, {"sheet.add-condition", tr("Add condition"), "question-diamond", {Qt::Key_C}},
              [this] { editing_->addInstruction(true); }),
        offer(Needs::Event, {"sheet.add-action", tr("Add action"), "arrow-right-circle", {Qt::Key_A}},
              [this] { editing_->addInstruction(false); }),
        offer(Needs::Block, {"sheet.add-else", tr("Add Else"), "arrow-return-right", {Qt::Key_X}},
              [this] { editing_->addElse(); }),
        offer(Needs::Nothing, {"sheet.add-comment", tr("Add comment"), "chat-left-text", {Qt::Key_Q}},
              [this] { editing_->addComment(); }),
        offer(Needs::Nothing, {"sheet.add-variable", tr("Add variable"), "braces", {Qt::Key_V}},
              [this] { editing_->addVariable(); }),
        offer(Needs::Parent, {"sheet.add-local-variable", tr("Add local variable"), nullptr, {Qt::SHIFT | Qt::Key_V}},
              [this] { editing_->addLocalVariable(); }),
        offer(Needs::Nothing, {"sheet.add-group", tr("Add group"), kGroupIcon, {Qt::Key_G}},
              [this] { editing_->addGroup(); }),
        offer(Needs::Nothing, {"sheet.add-function", tr("Add function"), kFunctionIcon, {Qt::Key_F}},
              [this] { editing_->addFunction(); }),
        offer(Needs::Nothing, {"sheet.add-include", tr("Include sheet"), kIncludeIcon, {Qt::Key_N}},
              [this] { editing_->addInclude(); }),
    };
}

void SheetPage::offerChangingCommands() {
    const auto offerStep = [this](const Command& command, SheetStep step) {
        return offer(Needs::Selection, command, [this, step] { editing_->step(step); });
    };
    changing_ = {
        offer(Needs::Selection, {"sheet.edit", tr("Edit"), "pencil", {Qt::Key_Return, Qt::Key_Enter}},
              [this] { editing_->editCurrent(); }),
        offer(Needs::Selection, {"sheet.edit-value", tr("Change a value"), "input-cursor-text", {Qt::Key_F2}},
              [this] { editFirstValue(); }),
        offer(Needs::Event, {"sheet.invert", tr("Invert"), "slash-circle", {Qt::Key_I}},
              [this] { editing_->invert(); }),
        offer(Needs::Event, {"sheet.or-block", tr("Make or undo OR block"), "signpost-split", {Qt::Key_Y}},
              [this] { editing_->toggleOr(); }),
        offer(Needs::Selection, {"sheet.put-in-group", tr("Put in a new group"), nullptr, {Qt::SHIFT | Qt::Key_G}},
              [this] { editing_->groupSelection(); }),
        offer(Needs::Selection, {"sheet.disable", tr("Disable or enable"), "type-strikethrough", {Qt::Key_D}},
              [this] { editing_->disable(); }),
        offer(Needs::Selection, {"sheet.replace-object", tr("Replace object…"), "arrow-left-right", {Qt::Key_R}},
              [this] { editing_->replaceObject(); }),
        offerStep({"sheet.move-up", tr("Move up"), "arrow-up", {Qt::ALT | Qt::Key_Up}}, SheetStep::Up),
        offerStep({"sheet.move-down", tr("Move down"), "arrow-down", {Qt::ALT | Qt::Key_Down}}, SheetStep::Down),
        offerStep({"sheet.outdent", tr("Outdent"), "text-indent-right", {Qt::CTRL | Qt::Key_Left}}, SheetStep::Outdent),
        offerStep({"sheet.indent", tr("Indent"), "text-indent-left", {Qt::CTRL | Qt::Key_Right}}, SheetStep::Indent),
    };
}

void SheetPage::offerClipboardCommands() {
    clipboard_ = {
        offer(Needs::Selection, {"sheet.cut", tr("Cut"), "scissors", {QKeySequence::Cut}}, [this] { editing_->cut(); }),
        offer(Needs::Selection, {"sheet.copy", tr("Copy"), "files", {QKeySequence::Copy}},
              [this] { editing_->copy(); }),
        offer(Needs::Nothing, {"sheet.paste", tr("Paste"), "clipboard", {QKeySequence::Paste}},
              [this] { editing_->paste(); }),
        offer(Needs::Selection, {"sheet.duplicate", tr("Duplicate"), nullptr, {Qt::CTRL | Qt::Key_D}},
              [this] { editing_->duplicate(); }),
        offer(Needs::Selection, {"sheet.delete", tr("Delete"), "trash", {Qt::Key_Delete, Qt::Key_Backspace}},
              [this] { editing_->remove(); }),
        offer(Needs::Nothing, {"sheet.select-all", tr("Select all"), nullptr, {QKeySequence::SelectAll}},
              [this] { view_->selectAll(); }),
    };
}

void SheetPage::offerViewingCommands() {
    viewing_ = {
        offer(Needs::Target, {"sheet.go-to", tr("Go to function or sheet"), "box-arrow-up-right", {Qt::Key_F12}},
              [this] { editing_->goToTarget(); }),
        offer(Needs::Branch, {"sheet.fold", tr("Fold or unfold"), nullptr, {Qt::Key_Space}},
              [this] { view_->toggleFold(); }),
        offer(Needs::Nothing, {"sheet.fold-all", tr("Fold all"), "arrows-collapse", {Qt::CTRL | Qt::Key_Up}},
              [this] { view_->foldAll(); }),
        offer(Needs::Nothing, {"sheet.unfold-all", tr("Unfold all"), "arrows-expand", {Qt::CTRL | Qt::Key_Down}},
              [this] { view_->unfoldAll(); }),
    };
}

void SheetPage::offerBookmarkCommands() {
    bookmarkMenu_ = new QMenu(tr("Bookmarks"), this);
    bookmarkMenu_->setObjectName(QStringLiteral("sheet.bookmarks"));
    bookmarking_ = {
        offer(Needs::Selection,
              {"sheet.bookmark", tr("Add or remove bookmark"), "bookmark", {Qt::Key_M, Qt::CTRL | Qt::Key_F2}},
              [this] { editing_->toggleBookmark(); }),
        offer(Needs::Nothing, {"sheet.next-bookmark", tr("Next bookmark"), nullptr, {Qt::Key_Period}},
              [this] { editing_->goToBookmark(true); }),
        offer(Needs::Nothing, {"sheet.previous-bookmark", tr("Previous bookmark"), nullptr, {Qt::Key_Comma}},
              [this] { editing_->goToBookmark(false); }),
    };
    offer(Needs::Nothing, {"sheet.list-bookmarks", tr("List bookmarks"), "bookmarks", {Qt::SHIFT | Qt::Key_M}},
          [this] { bookmarkMenu_->popup(view_->mapToGlobal(QPoint(view_->width() / 3, 0))); });
    bookmarkMenu_->addActions(bookmarking_);
    connect(bookmarkMenu_, &QMenu::aboutToShow, this, &SheetPage::fillBookmarkMenu);
}

void SheetPage::offerBreakpointCommands() {
    breaking_ = {
        offer(Needs::Numbered, {"sheet.breakpoint", tr("Add or remove breakpoint"), "record-circle", {Qt::Key_F3}},
              [this] {
                  Debugging& debugging = workspace_.debugging();
                  const EventId event = editing_->currentEvent()->id;
                  debugging.setBreakpoint(
                      event, debugging.breakpoints().contains(event) ? std::nullopt : std::optional(std::string()));
              }),
        offer(Needs::Numbered,
              {"sheet.breakpoint-condition", tr("Breakpoint with a condition…"), nullptr, {Qt::SHIFT | Qt::Key_F3}},
              [this] { editBreakpoint(*this, workspace_, editing_->currentEvent()->id); }),
    };
}

void SheetPage::fillBookmarkMenu() {
    bookmarkMenu_->clear();
    listBookmarks(*bookmarkMenu_, workspace_, [this](const Place& place) { editing_->goTo(place); });
    bookmarkMenu_->addSeparator();
    bookmarkMenu_->addActions(bookmarking_);
}

QWidget* SheetPage::makeToolBar() {
    auto* bar = new QToolBar(this);
    bar->setObjectName(QStringLiteral("sheet.tool-bar"));
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QList<QAction*> others = adding_;
    const auto add = [&](const char* id, const QString& label) {
        auto* action = findChild<QAction*>(QString::fromLatin1(id));
        action->setIconText(label);
        bar->addAction(action);
        others.removeOne(action);
    };
    const auto addMenu = [&](QMenu* menu, const char* icon) {
        // The style's own arrow would hang in the button's corner.
        QAction* opener = bar->addAction(namedIcon(QString::fromLatin1(icon)), menu->title());
        opener->setIconText(menu->title() + QStringLiteral(" ▾"));
        connect(opener, &QAction::triggered, menu, [bar, opener, menu] {
            const QWidget* button = bar->widgetForAction(opener);
            menu->popup(button->isVisible() ? button->mapToGlobal(button->rect().bottomLeft()) : QCursor::pos());
        });
        return menu;
    };
    add("sheet.add-event", tr("Event"));
    add("sheet.add-sub-event", tr("Sub-event"));
    add("sheet.add-condition", tr("Condition"));
    add("sheet.add-action", tr("Action"));
    add("sheet.add-variable", tr("Variable"));
    addMenu(new QMenu(tr("More"), this), "plus-lg")->addActions(others);
    bar->addSeparator();
    QMenu* change = addMenu(new QMenu(tr("Change"), this), "pencil");
    change->addActions(changing_);
    change->addAction(findChild<QAction*>(QStringLiteral("sheet.delete")));
    addMenu(bookmarkMenu_, "bookmarks");
    add("sheet.breakpoint", tr("Breakpoint"));
    return bar;
}

bool SheetPage::isMet(Needs needs, const Event* current) const {
    if (current == nullptr)
        return needs == Needs::Nothing;
    switch (needs) {
    case Needs::Nothing:
    case Needs::Selection:
        break;
    case Needs::Numbered:
        return current->holdsEvents() || current->kind == EventKind::Include;
    case Needs::Branch:
        return !current->children.empty();
    case Needs::Parent:
        return current->holdsEvents();
    case Needs::Event:
        return current->holdsInstructions();
    case Needs::Block:
        return current->kind == EventKind::Block;
    case Needs::Target:
        return editing_->target().has_value();
    }
    return true;
}

void SheetPage::enableCommands() {
    const Event* current = editing_->currentEvent();
    for (auto each = needs_.begin(); each != needs_.end(); ++each)
        each.key()->setEnabled(valueEditor_ == nullptr && isMet(each.value(), current));
}

void SheetPage::showMenu(const QPoint& globalPoint) {
    auto* menu = new QMenu(this);
    menu->setObjectName(QStringLiteral("sheet.menu"));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addEnabled = [](QMenu& to, const QList<QAction*>& actions) {
        for (QAction* action : actions)
            if (action->isEnabled())
                to.addAction(action);
        to.addSeparator();
    };
    addEnabled(editing_->currentEvent() != nullptr ? *menu->addMenu(tr("Add")) : *menu, adding_);
    addEnabled(*menu, changing_);
    addEnabled(*menu, clipboard_);
    addEnabled(*menu, viewing_ + bookmarking_.mid(0, 1) + breaking_);
    menu->popup(globalPoint);
}

} // namespace topple
