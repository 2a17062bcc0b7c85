#include "editor/animation/ordered_list.h"

#include "editor/window/pending_input.h"

#include <QLabel>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QToolBar>

namespace topple {

OrderedList::OrderedList(Hooks hooks) : hooks_(std::move(hooks)) {
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setUniformItemSizes(true);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!isShowing_ && row >= 0)
            hooks_.pick(static_cast<size_t>(row));
    });
}

// Rows are kept, because this is also called while one of them is being clicked or dragged.
void OrderedList::showItems(const QStringList& texts, size_t picked) {
    const QScopedValueRollback showing(isShowing_, true);
    while (count() > texts.size())
        delete item(count() - 1);
    for (int row = 0; row < texts.size(); ++row)
        (row < count() ? item(row) : new QListWidgetItem(this))->setText(texts[row]);
    setCurrentRow(static_cast<int>(picked), QItemSelectionModel::ClearAndSelect);
    viewport()->update();
}

QAction* OrderedList::addListCommand(const Command& command, const std::function<void()>& run) {
    return addCommand(*this, command, [run] {
        commitPendingInput();
        run();
    });
}

QToolBar* OrderedList::newBar(const QString& title) const {
    auto* label = new QLabel(title);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    label->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->addWidget(label);
    bar->addActions(actions());
    return bar;
}

void OrderedList::mousePressEvent(QMouseEvent* event) {
    const bool isOnItem = indexAt(event->pos()).isValid();
    drag_ = isOnItem && event->button() == Qt::LeftButton ? std::optional(GestureId::random()) : std::nullopt;
    if (isOnItem)
        QListWidget::mousePressEvent(event);
}

void OrderedList::mouseMoveEvent(QMouseEvent* event) {
    const int row = indexAt(event->pos()).row();
    if (drag_ && event->buttons().testFlag(Qt::LeftButton) && row >= 0 && row != currentRow())
        hooks_.move(static_cast<size_t>(row), *drag_);
}

} // namespace topple
