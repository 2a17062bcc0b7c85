#include "editor/filters/group_table.h"

#include "editor/core/qt_text.h"
#include "editor/core/theme.h"
#include "model/filter_edits.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <array>

namespace topple {
namespace {

// A Qt::CheckState, or nothing while there is no filter. Not Qt's own role, which would be drawn and toggled for us.
constexpr int kTickRole = Qt::UserRole;

struct TickColumn {
    GroupTable::Column list;
    Phrase title;
    Phrase help;
};

// They follow the column of names.
constexpr std::array kTickColumns{
    TickColumn{&CollisionFilter::groups, TR("Filters", "Group"), TR("Filters", "The groups that it belongs to.")},
    TickColumn{&CollisionFilter::collide, TR("Filters", "Collide"),
               TR("Filters", "The groups that it bumps into. The other side must agree.")},
    TickColumn{&CollisionFilter::notify, TR("Filters", "Notify"),
               TR("Filters", "The groups that set off its contact and overlap triggers.")}};

Qt::CheckState tickOfAll(const GroupList& list) {
    if (list.isAll)
        return Qt::Checked;
    return list.names.empty() ? Qt::Unchecked : Qt::PartiallyChecked;
}

class TickDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        if (index.row() == 0)
            painter->fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1, theme().border);
        if (index.data(kTickRole).isNull())
            return;
        constexpr std::array kStates{QStyle::State_Off, QStyle::State_NoChange, QStyle::State_On};
        QStyleOptionViewItem tick = option;
        tick.rect = QStyle::alignedRect(option.direction, Qt::AlignCenter, {16, 16}, option.rect);
        tick.state |= kStates.at(index.data(kTickRole).toUInt());
        option.widget->style()->drawPrimitive(QStyle::PE_IndicatorItemViewItemCheck, &tick, painter, option.widget);
        if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) {
            painter->save();
            painter->setPen(theme().accent);
            painter->drawRect(option.rect.adjusted(1, 1, -2, -2));
            painter->restore();
        }
    }
};

} // namespace

GroupTable::GroupTable() : QTableWidget(1, 1 + kTickColumns.size()) {
    setObjectName("filters.groups");
    setAccessibleName(tr("Groups"));
    setItemDelegate(new TickDelegate(this));
    setShowGrid(false);
    setAlternatingRowColors(true);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setMinimumSectionSize(58);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    setHorizontalHeaderItem(0, new QTableWidgetItem);
    int column = 0;
    for (const TickColumn& each : kTickColumns) {
        auto* title = new QTableWidgetItem(translated(each.title));
        title->setToolTip(translated(each.help));
        setHorizontalHeaderItem(++column, title);
    }
    QFont bold = font();
    bold.setBold(true);
    cellAt(0, 0).setText(tr("All groups"));
    cellAt(0, 0).setFont(bold);
    cellAt(0, 0).setToolTip(tr("Also the groups that you add later."));
    connect(this, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        if (!isShowing_)
            emit nameTyped(item->row() - 1, item->text().trimmed());
    });
}

QTableWidgetItem& GroupTable::cellAt(int row, int column) {
    if (item(row, column) == nullptr)
        setItem(row, column, new QTableWidgetItem);
    return *item(row, column);
}

// The cells are kept, because this is also called while one of them is being clicked or edited.
void GroupTable::showFilter(const CollisionFilter* filter, const std::vector<std::string>& groups) {
    const QScopedValueRollback showing(isShowing_, true);
    setRowCount(1 + static_cast<int>(groups.size()));
    for (int row = 1; row < rowCount(); ++row)
        cellAt(row, 0).setText(toQt(groups[static_cast<size_t>(row - 1)]));
    const auto tickAt = [&](int row, Column column) -> QVariant {
        if (filter == nullptr)
            return {};
        if (row == 0)
            return static_cast<int>(tickOfAll(filter->*column));
        return static_cast<int>(listsGroup(filter->*column, groups[static_cast<size_t>(row - 1)]) ? Qt::Checked
                                                                                                  : Qt::Unchecked);
    };
    for (int row = 0; row < rowCount(); ++row) {
        int column = 0;
        for (const TickColumn& each : kTickColumns)
            cellAt(row, ++column).setData(kTickRole, tickAt(row, each.list));
    }
}

void GroupTable::startRenaming(int group) {
    if (group < 0)
        return;
    setCurrentCell(group + 1, 0);
    editItem(currentItem());
}

void GroupTable::toggle(const QModelIndex& cell) {
    if (const QVariant tick = cell.data(kTickRole); !tick.isNull())
        emit ticked(kTickColumns.at(static_cast<size_t>(cell.column() - 1)).list, cell.row() - 1,
                    tick.toInt() != Qt::Checked);
}

void GroupTable::paintEvent(QPaintEvent* event) {
    QTableWidget::paintEvent(event);
    if (rowCount() > 1)
        return;
    QPainter painter(viewport());
    painter.setPen(theme().mutedText);
    painter.drawText(viewport()->rect().adjusted(24, rowHeight(0), -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("A group is a sort of thing, such as Players, Walls or Coins. Click Add group to make one."));
}

void GroupTable::mousePressEvent(QMouseEvent* event) {
    const QModelIndex cell = indexAt(event->pos());
    QTableWidget::mousePressEvent(event);
    if (event->button() == Qt::LeftButton)
        toggle(cell);
}

void GroupTable::mouseDoubleClickEvent(QMouseEvent* event) {
    const QModelIndex cell = indexAt(event->pos());
    if (cell.column() == 0)
        startRenaming(cell.row() - 1);
    else
        mousePressEvent(event);
}

void GroupTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space)
        toggle(currentIndex());
    else
        QTableWidget::keyPressEvent(event);
}

} // namespace topple
