#include "editor/body/item_panel.h"

#include "editor/core/commands.h"
#include "editor/core/labels.h"
#include "editor/properties/form_view.h"
#include "editor/window/pending_input.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScopedValueRollback>
#include <QToolBar>

namespace topple {

ItemPanel::ItemPanel(EditedList& edited, Content content)
    : edited_(edited), content_(std::move(content)), list_(new QListWidget), form_(new FormView(edited.workspace())) {
    list_->setObjectName("item-list");
    list_->setAccessibleName(content_.title);
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setIconSize({14, 14});
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    addCommands();
    auto* title = new QLabel(content_.title);
    QFont bold;
    bold.setBold(true);
    title->setFont(bold);
    title->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->addWidget(title);
    bar->addActions(list_->actions());
    auto* upper = new QVBoxLayout;
    upper->setContentsMargins(10, 0, 0, 0);
    upper->setSpacing(6);
    upper->addWidget(bar);
    upper->addWidget(content_.advice, 1);
    upper->addWidget(list_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(upper, 1);
    column->addWidget(form_, 2);
    if (content_.place == Place::BesideOtherLists)
        form_->setFixedHeight(fontMetrics().height() * 5);

    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!isShowing_ && row >= 0)
            edited_.setPick({static_cast<size_t>(row)});
    });
    connect(list_, &QListWidget::itemPressed, this,
            [this](QListWidgetItem* item) { edited_.setPick({static_cast<size_t>(list_->row(item))}); });
    connect(list_, &QListWidget::itemDoubleClicked, this, &ItemPanel::startRenaming);
    connect(list_->model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex& /*parent*/, int from, int /*last*/, const QModelIndex& /*target*/, int gap) {
                edited_.setPick({static_cast<size_t>(from)});
                edited_.movePicked(static_cast<size_t>(gap > from ? gap - 1 : gap));
            });
    connect(&edited, &EditedList::changed, this, &ItemPanel::refresh);
    connect(&edited, &EditedList::picked, this, &ItemPanel::refresh);
    refresh();
}

void ItemPanel::addCommands() {
    const auto add = [this](const Command& command, Qt::ShortcutContext context, const std::function<void()>& run) {
        QAction* action = addCommand(*list_, command, [run] {
            // What was typed is meant for the item that has this number now.
            commitPendingInput();
            run();
        });
        action->setShortcutContext(content_.place == Place::Alone ? context : Qt::WidgetShortcut);
        return action;
    };
    add({"item.rename", tr("Rename"), "pencil", {Qt::Key_F2}}, Qt::WindowShortcut, [this] { startRenaming(); });
    add({"item.duplicate", tr("Duplicate"), "files", {Qt::CTRL | Qt::Key_D}}, Qt::WindowShortcut,
        [this] { edited_.duplicatePicked(content_.offsetOfCopy); });
    raise_ = add({"item.raise", tr("Move up"), "arrow-up", {Qt::ALT | Qt::Key_Up}}, Qt::WindowShortcut,
                 [this] { edited_.movePicked(edited_.pick().item.value_or(0) - 1); });
    lower_ = add({"item.lower", tr("Move down"), "arrow-down", {Qt::ALT | Qt::Key_Down}}, Qt::WindowShortcut,
                 [this] { edited_.movePicked(edited_.pick().item.value_or(0) + 1); });
    add({"item.delete", tr("Delete"), "trash", {Qt::Key_Delete}}, Qt::WidgetShortcut,
        [this] { edited_.removePicked(); });
}

void ItemPanel::startRenaming() {
    for (QLineEdit* name : form_->findChildren<QLineEdit*>("item.name")) {
        if (name->isVisible()) {
            name->setFocus();
            name->selectAll();
        }
    }
}

// Rows are kept, because this is also called while one of them is being clicked or dragged.
void ItemPanel::refresh() {
    const QScopedValueRollback showing(isShowing_, true);
    const std::vector<Entry> entries = content_.entries();
    const int count = static_cast<int>(entries.size());
    while (list_->count() > count)
        delete list_->item(list_->count() - 1);
    for (int row = 0; row < count; ++row) {
        const Entry& entry = entries[static_cast<size_t>(row)];
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        item->setText(QStringLiteral("%1  %2").arg(row + 1).arg(entry.text));
        item->setIcon(entry.icon);
        item->setToolTip(plainTip(entry.toolTip));
    }
    const std::optional<size_t> picked = edited_.pick().item;
    if (picked)
        list_->setCurrentRow(static_cast<int>(*picked), QItemSelectionModel::ClearAndSelect);
    else
        list_->clearSelection();
    for (QAction* action : list_->actions())
        action->setEnabled(picked.has_value());
    raise_->setEnabled(picked > 0U);
    lower_->setEnabled(picked && *picked + 1 < entries.size());
    content_.advice->setVisible(count == 0);
    list_->setVisible(count > 0);
    form_->setVisible(count > 0);
    form_->showRows(picked
                        ? content_.rowsOfPicked()
                        : std::vector{hintRow("nothing-picked",
                                              tr("Click one, in the list or on the picture, to see its settings."))});
}

} // namespace topple
