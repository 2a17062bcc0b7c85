#include "editor/tree/project_tree.h"

#include "editor/assemblies/assembly_form.h"
#include "editor/core/commands.h"
#include "editor/layout/object_drag.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QToolButton>

namespace topple {

ProjectTree::ProjectTree(Workspace& workspace)
    : workspace_(workspace), rows_(workspace, *this), actions_(workspace, *this) {
    setObjectName("project.tree");
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    viewport()->setBackgroundRole(QPalette::Window);
    setIconSize({18, 18});
    setIndentation(14);
    setEditTriggers(NoEditTriggers);
    setDragDropMode(DragOnly);
    setDefaultDropAction(Qt::CopyAction);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(ProjectRows::NameColumn, QHeaderView::Stretch);
    header()->resizeSection(ProjectRows::MarkColumn, 26);

    addCreateCommand(rows_.layouts(), {"tree.add-layout", tr("Add layout"), "plus-lg"}, &PartActions::createLayout);
    addCreateCommand(rows_.sheets(), {"tree.add-sheet", tr("Add event sheet"), "plus-lg"}, &PartActions::createSheet);
    addCreateCommand(rows_.objects(), {"tree.add-object", tr("Add object…"), "plus-lg"}, &PartActions::createObject);
    addCreateCommand(rows_.assemblies(), {"tree.add-assembly", tr("Save as assembly…"), "plus-lg"},
                     &PartActions::createAssembly);
    addPartCommands();

    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const auto part = selectedPart(); part && !isFollowing_)
            workspace_.selection().select(*part);
    });
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* row) {
        if (const auto part = rows_.partAt(row))
            actions_.open(*part);
    });
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* row) {
        if (row == &rows_.invitation())
            actions_.createObject();
    });
    connect(&workspace, &Workspace::replaced, this, &QTreeView::expandAll);
    connect(&workspace, &Workspace::changed, this, &ProjectTree::followProject);
    connect(&workspace.selection(), &Selection::changed, this, &ProjectTree::followSelection);
    followProject();
    expandAll();
}

QMimeData* ProjectTree::mimeData(const QList<QTreeWidgetItem*>& rows) const {
    const std::optional<Subject> part = rows_.partAt(rows.value(0));
    const ObjectType* object = part ? findById(workspace_.project().objects, part->object) : nullptr;
    const Assembly* assembly = part ? findById(workspace_.project().assemblies, part->assembly) : nullptr;
    if (object == nullptr && assembly == nullptr)
        return nullptr;
    auto* carried = new QMimeData;
    if (object != nullptr)
        carried->setData(kObjectMimeType, QByteArray::fromStdString(object->name));
    else
        carried->setData(kAssemblyMimeType, QByteArray::fromStdString(assembly->name));
    return carried;
}

void ProjectTree::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu(this);
    if (event->reason() == QContextMenuEvent::Keyboard || rows_.partAt(itemAt(event->pos())))
        for (const PartCommand& command : partCommands_)
            if (command.action->isEnabled())
                menu.addAction(command.action);
    menu.addSeparator();
    menu.addActions(createCommands_);
    menu.exec(event->globalPos());
}

// The new name goes to the project, and reaches the row only if it is accepted.
void ProjectTree::commitData(QWidget* editor) {
    auto* field = qobject_cast<QLineEdit*>(editor);
    if (field == nullptr || !field->isModified() || rows_.rowOf(beingRenamed_) == nullptr)
        return;
    field->setModified(false);
    actions_.renamePart(beingRenamed_, field->text());
}

void ProjectTree::addCreateCommand(QTreeWidgetItem& heading, const Command& command, void (PartActions::*create)()) {
    QAction* action = addCommand(*this, command, [this, &heading, create] {
        heading.setExpanded(true);
        (actions_.*create)();
    });
    createCommands_.push_back(action);
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(command.id);
    button->setAutoRaise(true);
    button->setIconSize({14, 14});
    button->setFocusPolicy(Qt::NoFocus);
    setItemWidget(&heading, ProjectRows::MarkColumn, button);
}

void ProjectTree::addPartCommands() {
    using Test = std::function<bool(const Subject&)>;
    const auto add = [this](const Command& command, const Test& appliesTo, std::function<void(const Subject&)> run) {
        QAction* action = addCommand(*this, command, [this, run = std::move(run)] {
            if (const auto part = selectedPart())
                run(*part);
        });
        // Not while a name is being typed.
        action->setShortcutContext(Qt::WidgetShortcut);
        partCommands_.push_back({action, appliesTo});
    };
    const Test isAny = [](const Subject& /*part*/) { return true; };
    const Test isListed = [](const Subject& part) { return part.kind != Subject::Kind::Project; };
    const Test isPage = [](const Subject& part) { return part.layout || part.sheet; };
    const Test isLayout = [](const Subject& part) { return part.kind == Subject::Kind::Layout; };
    const Test isAssembly = [](const Subject& part) { return part.kind == Subject::Kind::Assembly; };
    const Test isLaterLayout = [this](const Subject& part) {
        const Layout* first = startingLayout(workspace_.project());
        return part.layout && first != nullptr && first->id != part.layout;
    };
    add({"tree.open", tr("Open")}, isPage, [this](const Subject& part) { actions_.open(part); });
    add({"tree.place", tr("Place on the layout"), "box-arrow-in-down"}, isAssembly,
        [this](const Subject& part) { placeOnCurrentLayout(workspace_, part.assembly); });
    add({"tree.rename", tr("Rename"), "pencil", {Qt::Key_F2}}, isAny, [this](const Subject& part) {
        beingRenamed_ = part;
        editItem(rows_.rowOf(part), ProjectRows::NameColumn);
    });
    add({"tree.duplicate", tr("Duplicate"), "files", {Qt::CTRL | Qt::Key_D}}, isLayout,
        [this](const Subject& part) { actions_.duplicateLayout(part.layout); });
    add({"tree.set-first", tr("Start the game here"), "flag"}, isLaterLayout,
        [this](const Subject& part) { actions_.makeFirstLayout(part.layout); });
    add({"tree.move-up", tr("Move up"), "arrow-up", {Qt::ALT | Qt::Key_Up}}, isListed,
        [this](const Subject& part) { actions_.movePart(part, -1); });
    add({"tree.move-down", tr("Move down"), "arrow-down", {Qt::ALT | Qt::Key_Down}}, isListed,
        [this](const Subject& part) { actions_.movePart(part, 1); });
    add({"tree.delete", tr("Delete"), "trash", {Qt::Key_Delete}}, isListed,
        [this](const Subject& part) { actions_.removePart(part); });
}

std::optional<Subject> ProjectTree::selectedPart() const {
    return rows_.partAt(selectedItems().value(0));
}

void ProjectTree::followProject() {
    const QScopedValueRollback following(isFollowing_, true);
    rows_.refresh();
    followSelection();
}

void ProjectTree::followSelection() {
    const QScopedValueRollback following(isFollowing_, true);
    const Subject& subject = workspace_.selection().subject();
    QTreeWidgetItem* row = rows_.rowOf(subject);
    if (row == nullptr)
        clearSelection();
    else if (!row->isSelected())
        setCurrentItem(row, ProjectRows::NameColumn, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    for (const PartCommand& command : partCommands_)
        command.action->setEnabled(row != nullptr && command.appliesTo(subject));
}

} // namespace topple
