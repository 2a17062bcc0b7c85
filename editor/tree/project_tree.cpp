#include "editor/tree/project_tree.h"

#include "editor/assemblies/assembly_form.h"
#include "editor/assets/data_file_dialog.h"
#include "editor/core/commands.h"
#include "editor/core/icons.h"
#include "editor/families/family_commands.h"
#include "editor/layout/object_drag.h"
#include "editor/layout/object_edits.h"
#include "editor/tree/tree_drops.h"
#include "editor/tree/tree_folders.h"

#include <QContextMenuEvent>
#include <QDrag>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QToolButton>

namespace topple {

ProjectTree::ProjectTree(Workspace& workspace)
    : workspace_(workspace), rows_(workspace, *this), actions_(workspace, *this), search_(*this) {
    setObjectName("project.tree");
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    viewport()->setBackgroundRole(QPalette::Window);
    setIconSize({18, 18});
    setIndentation(14);
    setUniformRowHeights(true);
    setAccessibleName(tr("Project"));
    setEditTriggers(NoEditTriggers);
    setDragDropMode(DragOnly);
    setDefaultDropAction(Qt::CopyAction);
    setSelectionMode(ExtendedSelection);
    new TreeDrops(workspace, *viewport());
    folders_ = new TreeFolders(workspace, *this, rows_);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(ProjectRows::NameColumn, QHeaderView::Stretch);
    header()->resizeSection(ProjectRows::MarkColumn, 26);

    addCreateCommands();
    addOpeningCommands();
    addChangingCommands();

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
    connect(folders_, &TreeFolders::created, this, &ProjectTree::wholeTreeNeeded);
    connect(folders_, &TreeFolders::created, this, &ProjectTree::startRenaming);
    connect(&workspace, &Workspace::replaced, this, &ProjectTree::wholeTreeNeeded);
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
    auto* carried = new QMimeData;
    folders_->markDrag(*carried);
    if (object != nullptr && isPlaceable(*object, workspace_.catalogue()))
        carried->setData(kObjectMimeType, QByteArray::fromStdString(object->name));
    if (assembly != nullptr)
        carried->setData(kAssemblyMimeType, QByteArray::fromStdString(assembly->name));
    return carried;
}

void ProjectTree::search(const QString& text) {
    search_.setText(text);
    if (!search_.isActive()) {
        rows_.showInvitationIfEmpty();
        scrollToItem(selectedItems().value(0));
    }
    emit searched(!search_.isActive() || search_.firstMatch() != nullptr);
}

void ProjectTree::goToFirstMatch(bool opens) {
    QTreeWidgetItem* row = search_.firstMatch();
    if (row == nullptr)
        return;
    setFocus();
    setCurrentItem(row, ProjectRows::NameColumn, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (const std::optional<Subject> part = rows_.partAt(row); part && opens)
        actions_.open(*part);
}

// Qt would drag a picture of the whole rows, which hides the folder under the pointer.
void ProjectTree::startDrag(Qt::DropActions /*supported*/) {
    const QList<QTreeWidgetItem*> rows = selectedItems();
    if (rows.isEmpty())
        return;
    auto* drag = new QDrag(this);
    drag->setMimeData(mimeData(rows));
    drag->setPixmap(rows.front()->icon(ProjectRows::NameColumn).pixmap(QSize(28, 28), devicePixelRatioF()));
    drag->setHotSpot({-14, -14});
    drag->exec(Qt::CopyAction);
}

void ProjectTree::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu(this);
    const QTreeWidgetItem* row = itemAt(event->pos());
    if (event->reason() == QContextMenuEvent::Keyboard || (row != nullptr && row->isSelected()))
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
    if (field == nullptr || !field->isModified() || !takeNewName_)
        return;
    field->setModified(false);
    takeNewName_(field->text());
}

void ProjectTree::addCreateCommands() {
    newFolder_ =
        addCommand(*this, {"tree.add-folder", tr("Add folder"), "folder-plus", {Qt::CTRL | Qt::SHIFT | Qt::Key_N}},
                   [this] { folders_->createFolder(); });
    createCommands_.push_back(newFolder_);
    const auto add = [this](QTreeWidgetItem& heading, const char* id, const QString& text,
                            std::function<void()> create) {
        addHeadingButton(heading, id)
            ->setDefaultAction(addCreateCommand(heading, {id, text, "plus-lg"}, std::move(create)));
    };
    add(rows_.list(PartList::Layouts).heading(), "tree.add-layout", tr("Add layout"),
        [this] { actions_.createLayout(); });
    add(rows_.list(PartList::Sheets).heading(), "tree.add-sheet", tr("Add event sheet"),
        [this] { actions_.createSheet(); });
    add(rows_.list(PartList::Objects).heading(), "tree.add-object", tr("Add object…"),
        [this] { actions_.createObject(); });
    add(rows_.list(PartList::Families).heading(), "tree.add-family", tr("Add family…"), [this] {
        // A family that is merely being looked at is not meant as a member.
        const std::optional<Subject> only = selectedPart();
        actions_.createFamily(only && only->kind == Subject::Kind::Family ? std::vector<Subject>() : selectedParts());
    });
    add(rows_.list(PartList::Assemblies).heading(), "tree.add-assembly", tr("Save as assembly…"),
        [this] { actions_.createAssembly(); });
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
    createCommands_.push_back(addCommand(*this, command, [this, &heading, create = std::move(create)] {
        emit wholeTreeNeeded();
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

void ProjectTree::addRowCommand(const Command& command, std::function<bool()> applies, std::function<void()> run) {
    QAction* action = addCommand(*this, command, std::move(run));
    // Not while a name is being typed.
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setShortcutVisibleInContextMenu(true);
    partCommands_.push_back({action, std::move(applies)});
}

void ProjectTree::addPartCommand(const Command& command, std::function<bool(const Subject&)> appliesTo,
                                 std::function<void(const Subject&)> run) {
    const auto applies = [this, appliesTo = std::move(appliesTo)] {
        const std::optional<Subject> part = selectedPart();
        return part && appliesTo(*part);
    };
    addRowCommand(command, applies, [this, run = std::move(run)] {
        if (const auto part = selectedPart())
            run(*part);
    });
}

void ProjectTree::addOpeningCommands() {
    const auto isPage = [](const Subject& part) {
        return part.layout || part.sheet || assetKindOf(part.asset) == AssetKind::Data;
    };
    const auto isListed = [](const Subject& part) { return part.kind != Subject::Kind::Project; };
    const auto isFamily = [](const Subject& part) { return part.kind == Subject::Kind::Family; };
    const auto isAssembly = [](const Subject& part) { return part.kind == Subject::Kind::Assembly; };
    addPartCommand({"tree.open", tr("Open")}, isPage, [this](const Subject& part) { actions_.open(part); });
    const auto isSound = [](const Subject& part) { return assetKindOf(part.asset) == AssetKind::Sound; };
    addPartCommand({"tree.listen", tr("Listen"), "volume-up", {Qt::Key_Space}}, isSound,
                   [this](const Subject& part) { actions_.open(part); });
    addPartCommand({"tree.place", tr("Place on the layout"), "box-arrow-in-down"}, isAssembly,
                   [this](const Subject& part) { placeOnCurrentLayout(workspace_, part.assembly); });
    addPartCommand({"tree.members", tr("Choose members…"), kFamilyIcon}, isFamily,
                   [this](const Subject& part) { askForFamilyMembers(workspace_, this, part.object); });
    addPartCommand({"tree.find-uses", tr("Find all references"), "search"}, isListed,
                   [this](const Subject& part) { actions_.findUses(part); });
}

void ProjectTree::addChangingCommands() {
    const auto isOrdered = [](const Subject& part) { return listOfPart(part).has_value(); };
    const auto isCopied = [](const Subject& part) {
        return part.layout || part.sheet || part.kind == Subject::Kind::Object;
    };
    const auto isLaterLayout = [this](const Subject& part) {
        const Layout* first = startingLayout(workspace_.project());
        return part.layout && first != nullptr && first->id != part.layout;
    };
    const auto isOneRow = [this] { return selectedItems().size() == 1; };
    const auto areFiled = [this] { return folders_->selectedItems().has_value(); };
    const auto isRemovable = [this] {
        return isOneFolderSelected() || selectedPart().value_or(Subject()) != Subject();
    };
    addRowCommand({"tree.rename", tr("Rename"), "pencil", {Qt::Key_F2}}, isOneRow, [this] { startRenaming(); });
    addPartCommand({"tree.duplicate", tr("Duplicate"), "files", {Qt::CTRL | Qt::Key_D}}, isCopied,
                   [this](const Subject& part) { actions_.duplicatePart(part); });
    addPartCommand({"tree.set-first", tr("Start the game here"), "flag"}, isLaterLayout,
                   [this](const Subject& part) { actions_.makeFirstLayout(part.layout); });
    addRowCommand({"tree.move-to-folder", tr("Move to folder…"), "folder-symlink", {Qt::CTRL | Qt::Key_M}}, areFiled,
                  [this] { folders_->askToMoveSelected(); });
    addPartCommand({"tree.move-up", tr("Move up"), "arrow-up", {Qt::ALT | Qt::Key_Up}}, isOrdered,
                   [this](const Subject& part) { actions_.movePart(part, -1); });
    addPartCommand({"tree.move-down", tr("Move down"), "arrow-down", {Qt::ALT | Qt::Key_Down}}, isOrdered,
                   [this](const Subject& part) { actions_.movePart(part, 1); });
    addRowCommand({"tree.delete", tr("Delete"), "trash", {Qt::Key_Delete}}, isRemovable, [this] {
        if (const auto part = selectedPart())
            actions_.removePart(*part);
        else
            folders_->removeSelected();
    });
}

void ProjectTree::startRenaming() {
    QTreeWidgetItem* row = selectedItems().value(0);
    if (const std::optional<Subject> part = rows_.partAt(row)) {
        takeNewName_ = [this, part](const QString& name) {
            if (rows_.rowOf(*part) != nullptr)
                actions_.renamePart(*part, name);
        };
    } else if (const PartRows* list = rows_.listAt(row)) {
        takeNewName_ = [this, list = list->list(), path = PartRows::folderAt(*row)](const QString& name) {
            // The row is replaced, which must wait until its editor has closed.
            QMetaObject::invokeMethod(
                this, [this, list, path, name] { folders_->rename(list, path, name); }, Qt::QueuedConnection);
        };
    } else {
        return;
    }
    setFocus();
    scrollToItem(row);
    editItem(row, ProjectRows::NameColumn);
}

bool ProjectTree::isOneFolderSelected() const {
    const QList<QTreeWidgetItem*> rows = selectedItems();
    return rows.size() == 1 && PartRows::isFolder(*rows.front());
}

std::vector<Subject> ProjectTree::selectedParts() const {
    std::vector<Subject> parts;
    for (const QTreeWidgetItem* row : selectedItems())
        if (std::optional<Subject> part = rows_.partAt(row))
            parts.push_back(std::move(*part));
    return parts;
}

std::optional<Subject> ProjectTree::selectedPart() const {
    const QList<QTreeWidgetItem*> rows = selectedItems();
    return rows.size() == 1 ? rows_.partAt(rows.front()) : std::nullopt;
}

void ProjectTree::updateCommands() {
    for (const PartCommand& command : partCommands_)
        command.action->setEnabled(command.applies());
}

void ProjectTree::followProject() {
    const QScopedValueRollback following(isFollowing_, true);
    const bool areRowsChanged = rows_.refresh();
    if (areRowsChanged && search_.isActive()) {
        search_.repeat();
        emit searched(search_.firstMatch() != nullptr);
    }
    if (areRowsChanged && !isOneFolderSelected())
        followSelection();
    else
        updateCommands();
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
