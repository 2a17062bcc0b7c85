#include "editor/tree/tree_folders.h"

#include "editor/core/icons.h"
#include "editor/core/labels.h"

#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QScrollBar>
#include <QTreeWidget>

namespace topple {
namespace {

constexpr const char* kTreeRowsMimeType = "application/x-topple-tree-rows";

} // namespace

TreeFolders::TreeFolders(Workspace& workspace, QTreeWidget& tree, ProjectRows& rows)
    : QObject(&tree), workspace_(workspace), tree_(tree), rows_(rows), dropOutline_(new QFrame(tree.viewport())) {
    dropOutline_->setAttribute(Qt::WA_TransparentForMouseEvents);
    dropOutline_->setStyleSheet("border: 2px solid palette(link); border-radius: 4px");
    dropOutline_->hide();
    tree.viewport()->installEventFilter(this);
}

std::optional<FolderItems> TreeFolders::selectedItems() const {
    const QList<QTreeWidgetItem*> selected = tree_.selectedItems();
    const PartRows* list = rows_.listAt(selected.value(0));
    if (list == nullptr)
        return std::nullopt;
    FolderItems items{list->list()};
    for (const QTreeWidgetItem* row : selected) {
        if (rows_.listAt(row) != list)
            return std::nullopt;
        if (const std::optional<Subject> part = list->partAt(*row))
            items.parts.insert(idOfPart(*part));
        else if (PartRows::isFolder(*row))
            items.folders.insert(PartRows::folderAt(*row));
    }
    return items;
}

void TreeFolders::markDrag(QMimeData& carried) const {
    carried.setData(kTreeRowsMimeType, dragMark());
}

void TreeFolders::createFolder() {
    const QTreeWidgetItem* row = tree_.currentItem();
    if (const PartRows* list = rows_.listAt(row))
        makeFolder({list->list()}, PartRows::folderAt(*row));
    else
        makeFolder({PartList::Objects}, {});
}

void TreeFolders::rename(PartList list, const std::string& path, const QString& name) {
    std::string renamed = path;
    workspace_.apply(tr("Rename folder"), [&](Project& draft) {
        return renameFolder(draft, list, path, name.toStdString()).map([&](const std::string& to) { renamed = to; });
    });
    selectFolder(list, renamed);
}

void TreeFolders::removeSelected() {
    const std::optional<FolderItems> items = selectedItems();
    if (!items || items->folders.empty())
        return;
    workspace_.apply(tr("Delete folder"), [&](Project& draft) {
        removeFolder(draft, items->list, *items->folders.begin());
        return Status();
    });
    emit workspace_.hintChanged(tr("The folder is gone, but what was in it is still in the project."));
}

void TreeFolders::askToMoveSelected() {
    const std::optional<FolderItems> items = selectedItems();
    if (!items)
        return;
    auto* menu = new QMenu(&tree_);
    menu->setObjectName("tree.folders");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const std::string& path : foldersOf(workspace_.project(), items->list))
        if (!includesFolder(*items, path))
            menu->addAction(namedIcon("folder"), withoutMnemonics(toQt(path).replace(u'/', " › ")), this,
                            [this, items, path] { moveItems(*items, path); });
    menu->addSeparator();
    menu->addAction(namedIcon("folder-plus"), tr("A new folder"), this, [this, items] { makeFolder(*items, {}); });
    menu->addAction(tr("No folder"), this, [this, items] { moveItems(*items, {}); });
    menu->popup(tree_.viewport()->mapToGlobal(tree_.visualItemRect(tree_.selectedItems().constFirst()).bottomLeft()));
    menu->setActiveAction(menu->actions().value(menu->actions().constFirst()->isSeparator() ? 1 : 0));
}

bool TreeFolders::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::DragLeave)
        dropOutline_->hide();
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
        return false;
    auto& drag = static_cast<QDropEvent&>(*event);
    if (drag.mimeData()->data(kTreeRowsMimeType) != dragMark())
        return false;
    followDrag(drag);
    return true;
}

void TreeFolders::makeFolder(const FolderItems& contents, const std::string& parent) {
    std::string made;
    const bool isMade = workspace_.apply(tr("Add folder"), [&](Project& draft) {
        return addFolder(draft, contents.list, parent, tr("Folder").toStdString())
            .and_then([&](const std::string& path) {
                made = path;
                return moveToFolder(draft, contents, path);
            });
    });
    if (!isMade)
        return;
    selectFolder(contents.list, made);
    emit created();
}

void TreeFolders::moveItems(const FolderItems& items, const std::string& target) {
    workspace_.apply(tr("Move to folder"), [&](Project& draft) { return moveToFolder(draft, items, target); });
}

void TreeFolders::selectFolder(PartList list, const std::string& path) {
    if (QTreeWidgetItem* row = rows_.list(list).rowOfFolder(path)) {
        tree_.setCurrentItem(row, 0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        tree_.scrollToItem(row);
    }
}

void TreeFolders::followDrag(QDropEvent& drag) {
    constexpr int kScrollingEdge = 16;
    const QPoint point = drag.position().toPoint();
    const QTreeWidgetItem* row = tree_.itemAt(point);
    const PartRows* list = rows_.listAt(row);
    const std::optional<FolderItems> items = selectedItems();
    const std::string target = list != nullptr ? PartRows::folderAt(*row) : std::string();
    const bool fits = items && list != nullptr && list->list() == items->list && !includesFolder(*items, target);
    drag.setDropAction(Qt::CopyAction);
    drag.setAccepted(fits || drag.type() == QEvent::DragEnter);
    dropOutline_->setVisible(fits && drag.type() != QEvent::Drop);
    if (drag.type() == QEvent::Drop) {
        if (fits)
            moveItems(*items, target);
        return;
    }
    if (point.y() < kScrollingEdge || point.y() > tree_.viewport()->height() - kScrollingEdge)
        tree_.verticalScrollBar()->triggerAction(point.y() < kScrollingEdge ? QScrollBar::SliderSingleStepSub
                                                                            : QScrollBar::SliderSingleStepAdd);
    if (fits) {
        const QRect line = tree_.visualItemRect(list->rowOfFolder(target));
        dropOutline_->setGeometry(2, line.top(), tree_.viewport()->width() - 4, line.height());
    }
}

// Another Topple's rows mean nothing here.
QByteArray TreeFolders::dragMark() const {
    return QByteArray::number(QCoreApplication::applicationPid()) + tree_.objectName().toUtf8();
}

} // namespace topple
