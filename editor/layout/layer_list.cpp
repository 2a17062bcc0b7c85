#include "editor/layout/layer_list.h"

#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/core/qt_text.h"
#include "editor/layout/layout_marks.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <ranges>

namespace topple {

namespace {

// `home` is the layout that it is borrowed from, if any.
void showSharing(QTreeWidgetItem& item, const Layer& layer, const Layout* home) {
    QString tip = layer.isGlobal ? LayerList::tr("A global layer: other layouts show it too") : QString();
    if (home != nullptr)
        tip = plainTip(LayerList::tr("The global layer of “%1”").arg(toQt(home->name)));
    if (item.toolTip(LayerList::GlobalColumn) == tip)
        return;
    item.setToolTip(LayerList::GlobalColumn, tip);
    item.setIcon(LayerList::GlobalColumn,
                 tip.isEmpty() ? QIcon() : namedIcon(home != nullptr ? "link-45deg" : "globe2"));
}

void showSwitches(QTreeWidgetItem& item, bool isHidden, bool isLocked) {
    const auto show = [&](LayerList::Column column, const QString& tip, const QIcon& icon) {
        if (item.toolTip(column) == tip)
            return;
        item.setToolTip(column, tip);
        item.setData(column, Qt::AccessibleTextRole, tip);
        item.setIcon(column, icon);
    };
    show(LayerList::EyeColumn,
         isHidden ? LayerList::tr("Show this layer in the editor")
                  : LayerList::tr("Hide this layer in the editor. The game does not change."),
         namedIcon(isHidden ? "eye-slash" : "eye"));
    show(LayerList::LockColumn,
         isLocked ? LayerList::tr("Unlock this layer")
                  : LayerList::tr("Lock this layer, so that clicks pass through what is on it"),
         lockIcon(isLocked));
}

void showNameAndCount(QTreeWidgetItem& item, const Layer& layer, const Layer& settings) {
    const size_t borrowed = &settings != &layer ? settings.instances.size() : 0;
    item.setText(LayerList::NameColumn, toQt(layer.name));
    QFont font;
    font.setItalic(!settings.isVisible);
    item.setFont(LayerList::NameColumn, font);
    item.setToolTip(LayerList::NameColumn,
                    settings.isVisible
                        ? LayerList::tr("New instances go to the highlighted layer. Upper layers are drawn in front.")
                        : LayerList::tr("In the game, this layer starts invisible."));
    item.setText(LayerList::CountColumn, QString::number(layer.instances.size() + borrowed));
    item.setTextAlignment(LayerList::CountColumn, Qt::AlignCenter);
    item.setToolTip(LayerList::CountColumn,
                    borrowed > 0 ? LayerList::tr("Instances on this layer. From the global layer: %1").arg(borrowed)
                                 : LayerList::tr("Instances on this layer"));
}

} // namespace

QIcon lockIcon(bool isLocked) {
    // A gray that is faint in either theme.
    return isLocked ? namedIcon(QStringLiteral("lock-fill"))
                    : namedIcon(QStringLiteral("unlock"), QColor(0x88, 0x8e, 0x9a));
}

LayerList::LayerList() {
    setObjectName(QStringLiteral("layers.list"));
    setAccessibleName(tr("Layers"));
    setColumnCount(ColumnCount);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setFrameShape(QFrame::NoFrame);
    viewport()->setBackgroundRole(QPalette::Window);
    setAllColumnsShowFocus(true);
    setEditTriggers(NoEditTriggers);
    setDragDropMode(InternalMove);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(24);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    const auto choose = [this](QTreeWidgetItem* item) {
        if (item != nullptr && !isShowing_)
            emit layerChosen(layerOf(item));
    };
    connect(this, &QTreeWidget::currentItemChanged, this, choose);
    connect(this, &QTreeWidget::itemPressed, this, choose);
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        if (!isShowing_)
            emit nameTyped(layerOf(item), item->text(NameColumn).trimmed());
    });
}

// Rows are kept while the layers are the same, because this is also called while one of them is being clicked or
// edited.
void LayerList::showLayers(const Project& project, const std::vector<Shared<Layer>>& layers, LayerId active) {
    const QScopedValueRollback showing(isShowing_, true);
    std::vector<LayerId> rows;
    rows.reserve(layers.size());
    for (const Shared<Layer>& layer : std::views::reverse(layers))
        rows.push_back(layer->id);
    if (std::exchange(rows_, rows) != rows) {
        clear();
        for (size_t row = 0; row < rows.size(); ++row)
            (new QTreeWidgetItem(this))
                ->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemIsDragEnabled);
    }
    for (size_t row = 0; row < rows.size(); ++row) {
        const Layer& layer = *layers[rows.size() - 1 - row];
        QTreeWidgetItem* item = topLevelItem(static_cast<int>(row));
        const auto [home, source] = globalSourceOf(project, layer);
        const Layer& settings = source != nullptr ? *source : layer;
        showSwitches(*item, isHiddenInEditor(settings), isLocked(layer));
        showSharing(*item, layer, home);
        showNameAndCount(*item, layer, settings);
        if (layer.id == active && (currentItem() != item || !item->isSelected()))
            setCurrentItem(item, NameColumn, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

void LayerList::startRenaming() {
    if (currentItem() != nullptr)
        editItem(currentItem(), NameColumn);
}

void LayerList::mousePressEvent(QMouseEvent* event) {
    if (!clickSwitch(*event))
        QTreeWidget::mousePressEvent(event);
}

void LayerList::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!clickSwitch(*event) && event->button() == Qt::LeftButton && itemAt(event->pos()) != nullptr)
        startRenaming();
}

// The rows follow the project, so the view itself must move and remove nothing.
void LayerList::dropEvent(QDropEvent* event) {
    const QPoint point = event->position().toPoint();
    QTreeWidgetItem* target = itemAt(point);
    int gap = topLevelItemCount();
    if (target != nullptr)
        gap = indexOfTopLevelItem(target) + (point.y() > visualItemRect(target).center().y() ? 1 : 0);
    event->setDropAction(Qt::IgnoreAction);
    event->ignore();
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    if (currentItem() != nullptr)
        emit layerDragged(layerOf(currentItem()), gap > indexOfTopLevelItem(currentItem()) ? gap - 1 : gap);
}

// Hiding or locking a layer does not make it the active one.
bool LayerList::clickSwitch(const QMouseEvent& event) {
    QTreeWidgetItem* item = itemAt(event.pos());
    const int column = columnAt(event.pos().x());
    if (event.button() != Qt::LeftButton || item == nullptr || (column != EyeColumn && column != LockColumn))
        return false;
    if (column == EyeColumn)
        emit eyeClicked(layerOf(item));
    else
        emit lockClicked(layerOf(item));
    return true;
}

LayerId LayerList::layerOf(QTreeWidgetItem* item) const {
    return rows_[static_cast<size_t>(indexOfTopLevelItem(item))];
}

} // namespace topple
