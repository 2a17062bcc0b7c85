#include "editor/tree/project_tree.h"

#include "editor/assemblies/assembly_form.h"
#include "editor/assets/data_file_dialog.h"
#include "editor/core/commands.h"
#include "editor/core/icons.h"
#include "editor/families/family_commands.h"
#include "editor/layout/object_drag.h"
#include "editor/tree/tree_drops.h"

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
    setSelectionMode(ExtendedSelection);
    new TreeDrops(workspace, *viewport());
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(ProjectRows::NameColumn, QHeaderView::Stretch);
    header()->resizeSection(ProjectRows::MarkColumn, 26);

    addCreateCommands();
    addPartCommands();

    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const auto part = selectedPart(); part && !isFollowing_)
            workspace_.selection().select(*part);
        updateCommands();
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

void ProjectTree::addCreateCommands() {
    const auto add = [this](QTreeWidgetItem& heading, const char* id, const QString& text,
                            std::function<void()> create) {
        addHeadingButton(heading, id)
            ->setDefaultAction(addCreateCommand(heading, {id, text, "plus-lg"}, std::move(create)));
    };
    add(rows_.layouts(), "tree.add-layout", tr("Add layout"), [this] { actions_.createLayout(); });
    add(rows_.sheets(), "tree.add-sheet", tr("Add event sheet"), [this] { actions_.createSheet(); });
    add(rows_.objects(), "tree.add-object", tr("Add object…"), [this] { actions_.createObject(); });
    add(rows_.families(), "tree.add-family", tr("Add family…"), [this] {
        // A family that is merely being looked at is not meant as a member.
        const std::optional<Subject> only = selectedPart();
        actions_.createFamily(only && only->kind == Subject::Kind::Family ? std::vector<Subject>() : selectedParts());
    });
    add(rows_.assemblies(), "tree.add-assembly", tr("Save as assembly…"), [this] { actions_.createAssembly(); });
    add(rows_.assets(AssetKind::Sound), "tree.add-sound", tr("Import sounds…"),
        [this] { actions_.importFiles(AssetKind::Sound); });
    add(rows_.assets(AssetKind::Font), "tree.add-font", tr("Import fonts…"),
        [this] { actions_.importFiles(AssetKind::Font); });

    QTreeWidgetItem& files = rows_.assets(AssetKind::Data);
    const QList<QAction*> ways{addCreateCommand(files, {"tree.new-file", tr("New data file…"), "plus-lg"},
                                                [this] { askForNewDataFile(workspace_, this); }),
                               addCreateCommand(files, {"tree.import-file", tr("Import data files…"), "plus-lg"},
                                                [this] { actions_.importFiles(AssetKind::Data); })};
    QToolButton* button = addHeadingButton(files, "tree.add-file");
    button->setIcon(namedIcon("plus-lg"));
    button->setToolTip(tr("Add a data file"));
    connect(button, &QToolButton::clicked, this, [this, button, ways] {
        QMenu::exec(ways, button->mapToGlobal(button->rect().bottomLeft()), nullptr, this);
    });
}

QAction* ProjectTree::addCreateCommand(QTreeWidgetItem& heading, const Command& command, std::function<void()> create) {
    createCommands_.push_back(addCommand(*this, command, [&heading, create = std::move(create)] {
        heading.setExpanded(true);
        create();
    }));
    return createCommands_.back();
}

QToolButton* ProjectTree::addHeadingButton(QTreeWidgetItem& heading, const char* id) {
    auto* button = new QToolButton;
    button->setObjectName(id);
    button->setAutoRaise(true);
    button->setIconSize({14, 14});
    button->setFocusPolicy(Qt::NoFocus);
    setItemWidget(&heading, ProjectRows::MarkColumn, button);
    return button;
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
    const Test isOrdered = [](const Subject& part) {
        return part.kind != Subject::Kind::Project && part.kind != Subject::Kind::Asset;
    };
    const Test isPage = [](const Subject& part) {
        return part.layout || part.sheet || assetKindOf(part.asset) == AssetKind::Data;
    };
    const Test isFamily = [](const Subject& part) { return part.kind == Subject::Kind::Family; };
    const Test isLayout = [](const Subject& part) { return part.kind == Subject::Kind::Layout; };
    const Test isAssembly = [](const Subject& part) { return part.kind == Subject::Kind::Assembly; };
    const Test isLaterLayout = [this](const Subject& part) {
        const Layout* first = startingLayout(workspace_.project());
        return part.layout && first != nullptr && first->id != part.layout;
    };
    add({"tree.open", tr("Open")}, isPage, [this](const Subject& part) { actions_.open(part); });
    add(
        {"tree.listen", tr("Listen"), "volume-up", {Qt::Key_Space}},
        [](const Subject& part) { return assetKindOf(part.asset) == AssetKind::Sound; },
        [this](const Subject& part) { actions_.open(part); });
    add({"tree.place", tr("Place on the layout"), "box-arrow-in-down"}, isAssembly,
        [this](const Subject& part) { placeOnCurrentLayout(workspace_, part.assembly); });
    add({"tree.members", tr("Choose members…"), kFamilyIcon}, isFamily,
        [this](const Subject& part) { askForFamilyMembers(workspace_, this, part.object); });
    add({"tree.rename", tr("Rename"), "pencil", {Qt::Key_F2}}, isAny, [this](const Subject& part) {
        beingRenamed_ = part;
        editItem(rows_.rowOf(part), ProjectRows::NameColumn);
    });
    add({"tree.duplicate", tr("Duplicate"), "files", {Qt::CTRL | Qt::Key_D}}, isLayout,
        [this](const Subject& part) { actions_.duplicateLayout(part.layout); });
    add({"tree.set-first", tr("Start the game here"), "flag"}, isLaterLayout,
        [this](const Subject& part) { actions_.makeFirstLayout(part.layout); });
    add({"tree.move-up", tr("Move up"), "arrow-up", {Qt::ALT | Qt::Key_Up}}, isOrdered,
        [this](const Subject& part) { actions_.movePart(part, -1); });
    add({"tree.move-down", tr("Move down"), "arrow-down", {Qt::ALT | Qt::Key_Down}}, isOrdered,
        [this](const Subject& part) { actions_.movePart(part, 1); });
    add({"tree.delete", tr("Delete"), "trash", {Qt::Key_Delete}}, isListed,
        [this](const Subject& part) { actions_.removePart(part); });
}

std::vector<Subject> ProjectTree::selectedParts() const {
    std::vector<Subject> parts;
    for (const QTreeWidgetItem* row : selectedItems())
        if (std::optional<Subject> part = rows_.partAt(row))
            parts.push_back(std::move(*part));
    return parts;
}

std::optional<Subject> ProjectTree::selectedPart() const {
    const std::vector<Subject> parts = selectedParts();
    return parts.size() == 1 ? std::optional(parts.front()) : std::nullopt;
}

void ProjectTree::updateCommands() {
    const std::optional<Subject> part = selectedPart();
    for (const PartCommand& command : partCommands_)
        command.action->setEnabled(part && command.appliesTo(*part));
}

void ProjectTree::followProject() {
    const QScopedValueRollback following(isFollowing_, true);
    rows_.refresh();
    followSelection();
}

void ProjectTree::followSelection() {
    const QScopedValueRollback following(isFollowing_, true);
    QTreeWidgetItem* row = rows_.rowOf(workspace_.selection().subject());
    if (row == nullptr)
        clearSelection();
    else if (!row->isSelected())
        setCurrentItem(row, ProjectRows::NameColumn, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    updateCommands();
}

} // namespace topple
