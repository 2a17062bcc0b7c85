#include "editor/instances/instances_panel.h"

#include "editor/core/commands.h"
#include "editor/instances/instance_rows.h"
#include "editor/layout/placement_news.h"
#include "editor/properties/note.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QTableView>
#include <QVBoxLayout>

namespace topple {

InstancesPanel::InstancesPanel(Workspace& workspace)
    : workspace_(workspace),
      search_(new QLineEdit),
      list_(new QTableView),
      advice_(new Note(Note::Tone::Hint)),
      rows_(new InstanceRows(workspace, this)) {
    setObjectName(QStringLiteral("instances"));
    search_->setObjectName(QStringLiteral("instances.search"));
    search_->setPlaceholderText(tr("Search instances"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    advice_->setObjectName(QStringLiteral("instances.advice"));
    advice_->setAlignment(Qt::AlignCenter);
    advice_->setContentsMargins(8, 0, 8, 0);
    setUpList();
    addCommands();

    auto* top = new QVBoxLayout;
    top->setContentsMargins(6, 4, 6, 4);
    top->addWidget(search_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(list_, 1);
    column->addWidget(advice_, 1);

    connect(search_, &QLineEdit::textChanged, this, &InstancesPanel::refresh);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        list_->selectAll();
        list_->setFocus();
    });
    connect(&workspace, &Workspace::changed, this, &InstancesPanel::refresh);
    connect(&workspace.selection(), &Selection::changed, this, &InstancesPanel::refresh);
    refresh();
}

// A table, because a tree view lays out every row.
void InstancesPanel::setUpList() {
    list_->setObjectName(QStringLiteral("instances.list"));
    list_->setAccessibleName(tr("Instances"));
    list_->setModel(rows_);
    list_->setFrameShape(QFrame::NoFrame);
    list_->viewport()->setBackgroundRole(QPalette::Window);
    list_->viewport()->installEventFilter(this);
    list_->setShowGrid(false);
    list_->setWordWrap(false);
    list_->setTabKeyNavigation(false);
    list_->setIconSize({16, 16});
    list_->setMinimumHeight(40);
    list_->setSelectionBehavior(QAbstractItemView::SelectRows);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->verticalHeader()->hide();
    list_->verticalHeader()->setMinimumSectionSize(1);
    list_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    QHeaderView* columns = list_->horizontalHeader();
    columns->hide();
    columns->setMinimumSectionSize(1);
    columns->setSectionResizeMode(InstanceRows::NameColumn, QHeaderView::Stretch);
    columns->resizeSection(InstanceRows::PlaceColumn,
                           fontMetrics().horizontalAdvance(QStringLiteral("0000, 000")) + 12);
    columns->resizeSection(InstanceRows::LockColumn, 26);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &InstancesPanel::takeSelection);
    connect(list_, &QTableView::activated, this, &InstancesPanel::goTo);
    connect(rows_, &QAbstractItemModel::modelReset, this, [this] { shownIds_.clear(); });
}

void InstancesPanel::addCommands() {
    addCommand(*list_, {"instances.lock", tr("Lock or unlock"), "lock", {Qt::CTRL | Qt::Key_L}},
               [this] { onLayout().toggleLock(shownIds_); });
    addCommand(
        *list_,
        {"instances.forward", tr("Bring forward"), "layer-forward", {Qt::CTRL | Qt::Key_Up, Qt::ALT | Qt::Key_Up}},
        [this] { onLayout().step(ZEnd::Front); });
    addCommand(*list_,
               {"instances.backward",
                tr("Send backward"),
                "layer-backward",
                {Qt::CTRL | Qt::Key_Down, Qt::ALT | Qt::Key_Down}},
               [this] { onLayout().step(ZEnd::Back); });
    addCommand(*list_, {"instances.delete", tr("Delete"), "trash", {Qt::Key_Delete}},
               [this] { onLayout().remove(tr("Delete instances")); });
}

// A click on a lock leaves the selection alone.
bool InstancesPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
        return false;
    const auto& press = static_cast<const QMouseEvent&>(*event);
    const QModelIndex index = list_->indexAt(press.pos());
    if (press.button() != Qt::LeftButton || index.column() != InstanceRows::LockColumn || !rows_->rowAt(index.row()).id)
        return false;
    onLayout().toggleLock({rows_->rowAt(index.row()).id});
    return true;
}

InstanceActions InstancesPanel::onLayout() const {
    return {workspace_, rows_->layoutId()};
}

void InstancesPanel::refresh() {
    if (isSyncing_)
        return;
    const QScopedValueRollback syncing(isSyncing_, true);
    const QString search = search_->text().trimmed();
    rows_->refresh(search);
    const bool isEmpty = rows_->rowCount() == 0;
    advice_->setText(search.isEmpty() ? tr("What you place on the layout is listed here.")
                                      : tr("No instance here has such a name."));
    advice_->setVisible(isEmpty);
    list_->setVisible(!isEmpty);
    showSelection();
    list_->viewport()->update();
    for (QAction* command : list_->actions())
        command->setEnabled(!shownIds_.empty());
}

void InstancesPanel::showSelection() {
    InstanceIds ids = workspace_.selection().instancesIn(rows_->layoutId());
    if (ids == shownIds_)
        return;
    shownIds_ = std::move(ids);
    const QItemSelection selection = rows_->rowsOf(shownIds_);
    // In silence, because Qt would compare every new range with every old one.
    const QSignalBlocker blocker(list_->selectionModel());
    list_->selectionModel()->reset();
    list_->selectionModel()->select(selection, QItemSelectionModel::Select);
    if (selection.isEmpty())
        return;
    list_->selectionModel()->setCurrentIndex(selection.front().topLeft(), QItemSelectionModel::NoUpdate);
    list_->scrollTo(selection.front().topLeft());
}

void InstancesPanel::takeSelection() {
    if (isSyncing_)
        return;
    shownIds_ = rows_->idsIn(list_->selectionModel()->selection());
    const LayoutId layout = rows_->layoutId();
    workspace_.selection().selectInstances(layout, shownIds_);
    const Layout* shown = findById(workspace_.project().layouts, layout);
    if (shown != nullptr && shownIds_.size() == 1)
        if (const PlacedInstance* instance = findInstance(*shown, shownIds_.front()))
            emit PlacementNews::of(workspace_).pointedOut(layout, instance->position);
}

void InstancesPanel::goTo(const QModelIndex& index) {
    if (const InstanceId id = rows_->rowAt(index.row()).id)
        emit workspace_.revealRequested({.layout = rows_->layoutId(), .instance = id});
}

} // namespace topple
