#include "editor/debugger/watch_list.h"

#include "editor/core/commands.h"
#include "editor/core/debugging.h"
#include "editor/core/labels.h"
#include "editor/core/theme.h"
#include "editor/core/workspace.h"
#include "editor/debugger/report_tree.h"
#include "editor/debugger/value_text.h"
#include "editor/instruction/expression_field.h"
#include "model/project_symbols.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace topple {

class WatchTree : public ReportTree {
public:
    using ReportTree::ReportTree;
    using ReportTree::setChildCount;
};

namespace {

enum WatchColumn { ExpressionColumn, ValueColumn, PlotColumn };

constexpr std::uint64_t kPlottedFrames = 300;

class WatchPlot : public QStyledItemDelegate {
public:
    WatchPlot(const Debugging& debugging, QObject& parent) : QStyledItemDelegate(&parent), debugging_(debugging) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const auto& history =
            debugging_.historyOf(index.siblingAtColumn(ExpressionColumn).data().toString().toStdString());
        const std::uint64_t last = debugging_.frame();
        QPolygonF line;
        for (auto each = history.lower_bound(last - std::min(last, kPlottedFrames));
             each != history.end() && each->first <= last; ++each)
            if (std::abs(each->second) < 1e300)
                line.append({-static_cast<double>(last - each->first), each->second});
        const QRectF range = line.boundingRect();
        const QRectF area = QRectF(option.rect).adjusted(2, 3, -4, -3);
        for (QPointF& point : line)
            point = {area.right() + point.x() / kPlottedFrames * area.width(),
                     area.bottom() -
                         (range.height() > 1e-9 ? (point.y() - range.top()) / range.height() : 0.5) * area.height()};
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(theme().success, 1.3));
        painter->drawPolyline(line);
        painter->restore();
    }

private:
    const Debugging& debugging_;
};

} // namespace

WatchList::WatchList(Workspace& workspace)
    : workspace_(workspace),
      tree_(new WatchTree("debugger.watches", {tr("Watch"), tr("Value"), tr("Last 5 s")})),
      field_(new ExpressionField([&workspace] {
          const std::optional<DebugStop>& stop = workspace.debugging().stop();
          return scopeOfEvent(workspace.project(), workspace.symbols(), stop ? stop->event : EventId());
      })) {
    tree_->setRootIsDecorated(false);
    tree_->setItemDelegateForColumn(PlotColumn, new WatchPlot(workspace.debugging(), *tree_));
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    addCommand(*tree_, {"debugger.remove-watch", tr("Stop watching"), "trash", {Qt::Key_Delete}},
               [this] { removeCurrent(); });
    field_->setObjectName("debugger.new-watch");
    field_->setAccessibleName(tr("New watch"));
    field_->setPlaceholderText(tr("Type an expression to watch, and press Enter"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 4, 4);
    column->setSpacing(2);
    column->addWidget(tree_, 1);
    column->addWidget(field_);

    connect(tree_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        field_->setPlainText(item->text(ExpressionColumn));
        field_->setFocus();
        field_->selectAll();
    });
    for (const auto signal : {&Debugging::reportChanged, &Debugging::wishesChanged})
        connect(&workspace.debugging(), signal, this, &WatchList::refresh);
}

void WatchList::keyPressEvent(QKeyEvent* event) {
    if (!field_->hasFocus() || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter))
        return QWidget::keyPressEvent(event);
    workspace_.debugging().addWatch(field_->toPlainText().trimmed().toStdString());
    field_->clear();
    tree_->scrollToBottom();
}

void WatchList::refresh() {
    const Debugging& debugging = workspace_.debugging();
    WatchTree::setChildCount(*tree_->invisibleRootItem(), debugging.watches().size());
    for (int row = 0; row < tree_->topLevelItemCount(); ++row) {
        const std::string& watch = debugging.watches()[static_cast<size_t>(row)];
        const auto found = debugging.report().watches.find(watch);
        const bool isKnown = found != debugging.report().watches.end();
        const bool isFaulty = isKnown && !found->second;
        QTreeWidgetItem& item = *tree_->topLevelItem(row);
        item.setText(ExpressionColumn, toQt(watch));
        item.setText(ValueColumn, isFaulty ? translated(found->second.error())
                                           : (isKnown ? debugTextOf(*found->second) : QString()));
        item.setForeground(ValueColumn, isFaulty ? theme().error : theme().text);
        for (const int column : {ExpressionColumn, ValueColumn})
            item.setToolTip(column, plainTip(item.text(column)));
    }
    tree_->viewport()->update();
}

void WatchList::removeCurrent() {
    std::vector<std::string> watches = workspace_.debugging().watches();
    if (const int row = tree_->currentIndex().row(); row >= 0)
        watches.erase(watches.begin() + row);
    workspace_.debugging().setWatches(std::move(watches));
}

} // namespace topple
