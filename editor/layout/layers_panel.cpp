#include "editor/layout/layers_panel.h"

#include "editor/arrange/instance_actions.h"
#include "editor/core/commands.h"
#include "editor/core/questions.h"
#include "editor/core/workspace.h"
#include "editor/filters/filter_users.h"
#include "editor/layout/instance_edits.h"
#include "editor/layout/layer_list.h"
#include "editor/layout/layout_marks.h"
#include "editor/properties/note.h"
#include "editor/tree/removal_report.h"
#include "model/global_layers.h"
#include "model/part_edits.h"
#include "model/rename.h"

#include <QMenu>
#include <QToolBar>
#include <QVBoxLayout>

namespace topple {

LayersPanel::LayersPanel(Workspace& workspace)
    : workspace_(workspace),
      list_(new LayerList),
      advice_(new Note(Note::Tone::Hint, tr("Add a layout to the project to get layers."))) {
    setObjectName(QStringLiteral("layers"));
    addCommands();
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->addActions({add_, rename_, raise_, lower_, remove_});
    advice_->setAlignment(Qt::AlignCenter);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(list_, 1);
    column->addWidget(advice_, 1);
    column->addWidget(bar);

    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(list_, &QWidget::customContextMenuRequested, this,
            [this](QPoint point) { QMenu::exec(actions(), list_->viewport()->mapToGlobal(point), nullptr, this); });
    connect(list_, &LayerList::layerChosen, this, &LayersPanel::choose);
    connect(list_, &LayerList::eyeClicked, this, &LayersPanel::toggleVisible);
    connect(list_, &LayerList::lockClicked, this, &LayersPanel::toggleLock);
    connect(list_, &LayerList::nameTyped, this, &LayersPanel::rename);
    connect(list_, &LayerList::layerDragged, this, &LayersPanel::moveToRow);
    connect(&workspace, &Workspace::changed, this, &LayersPanel::refresh);
    connect(&workspace.selection(), &Selection::changed, this, &LayersPanel::refresh);
    refresh();
}

void LayersPanel::addCommands() {
    add_ = addCommand(*this, {"layers.add", tr("Add layer"), "plus-lg"}, [this] { add(); });
    rename_ = addCommand(*this, {"layers.rename", tr("Rename layer"), "pencil", {Qt::Key_F2}},
                         [this] { list_->startRenaming(); });
    raise_ = addCommand(*this, {"layers.raise", tr("Move layer up"), "arrow-up", {Qt::ALT | Qt::Key_Up}},
                        [this] { moveToRow(activeLayer().id, activeRow() - 1); });
    lower_ = addCommand(*this, {"layers.lower", tr("Move layer down"), "arrow-down", {Qt::ALT | Qt::Key_Down}},
                        [this] { moveToRow(activeLayer().id, activeRow() + 1); });
    hide_ =
        addCommand(*this, {"layers.hide", tr("Hide or show in the editor"), "eye", {Qt::CTRL | Qt::SHIFT | Qt::Key_H}},
                   [this] { toggleVisible(activeLayer().id); });
    lock_ = addCommand(*this, {"layers.lock", tr("Lock or unlock layer"), "lock", {Qt::CTRL | Qt::Key_L}},
                       [this] { toggleLock(activeLayer().id); });
    remove_ =
        addCommand(*this, {"layers.delete", tr("Delete layer"), "trash", {Qt::Key_Delete}}, [this] { removeActive(); });
}

void LayersPanel::refresh() {
    const Layout* layout = currentLayout();
    const bool hasLayout = layout != nullptr;
    list_->setVisible(hasLayout);
    advice_->setVisible(!hasLayout);
    for (QAction* command : {add_, rename_, hide_, lock_})
        command->setEnabled(hasLayout);
    raise_->setEnabled(hasLayout && activeLayer().id != layout->layers.back()->id);
    lower_->setEnabled(hasLayout && activeLayer().id != layout->layers.front()->id);
    remove_->setEnabled(hasLayout && layout->layers.size() > 1);
    if (hasLayout)
        list_->showLayers(workspace_.project(), layout->layers, activeLayer().id);
    else
        list_->showLayers(workspace_.project(), {}, {});
}

const Layout* LayersPanel::currentLayout() const {
    return findById(workspace_.project().layouts, workspace_.selection().currentLayout());
}

const Layer& LayersPanel::activeLayer() const {
    return *findById(currentLayout()->layers, workspace_.selection().activeLayer(*currentLayout()));
}

int LayersPanel::activeRow() const {
    return list_->indexOfTopLevelItem(list_->currentItem());
}

void LayersPanel::choose(LayerId layer) {
    Selection& selection = workspace_.selection();
    selection.setActiveLayer(selection.currentLayout(), layer);
    selection.select({.kind = Subject::Kind::Layer, .layout = selection.currentLayout(), .layer = layer});
}

void LayersPanel::add() {
    LayerId added;
    workspace_.editLayout(tr("Add layer"), currentLayout()->id, [&](Layout& layout) {
        added = addLayer(layout, tr("Layer %1").arg(layout.layers.size() + 1).toStdString());
        return Status();
    });
    choose(added);
    list_->startRenaming();
}

void LayersPanel::toggleVisible(LayerId layer) {
    const LayoutId layoutId = currentLayout()->id;
    const auto [home, source] = globalSourceOf(workspace_.project(), *findById(currentLayout()->layers, layer));
    const Layer& toggled = source != nullptr ? *source : *findById(currentLayout()->layers, layer);
    const bool hides = !isHiddenInEditor(toggled);
    workspace_.editLayout(hides ? tr("Hide layer") : tr("Show layer"), home != nullptr ? home->id : layoutId,
                          [id = toggled.id, hides](Layout& layout) {
                              setHiddenInEditor(*editById(layout.layers, id), hides);
                              return Status();
                          });
    deselectInstancesOn(layer);
}

void LayersPanel::toggleLock(LayerId layer) {
    const bool locks = !isLocked(*findById(currentLayout()->layers, layer));
    workspace_.editLayout(locks ? tr("Lock layer") : tr("Unlock layer"), currentLayout()->id, [&](Layout& layout) {
        setLocked(*editById(layout.layers, layer), locks);
        return Status();
    });
    deselectInstancesOn(layer);
}

void LayersPanel::deselectInstancesOn(LayerId layer) {
    const IsAmong isOnLayer(idsOf(findById(currentLayout()->layers, layer)->instances));
    InstanceIds selected = workspace_.selection().instancesIn(currentLayout()->id);
    if (std::erase_if(selected, [&](InstanceId id) { return isOnLayer.holds(id); }) > 0)
        workspace_.selection().selectInstances(currentLayout()->id, std::move(selected));
}

void LayersPanel::rename(LayerId layer, const QString& name) {
    workspace_.apply(tr("Rename layer"), [&](Project& draft) {
        return renameLayer(draft, workspace_.catalogue(), workspace_.selection().currentLayout(), layer,
                           name.toStdString());
    });
    // After a refusal the row still shows what was typed.
    refresh();
}

void LayersPanel::moveToRow(LayerId layer, int row) {
    // Left to its default, the active layer would change with the order.
    workspace_.selection().setActiveLayer(currentLayout()->id, layer);
    InstanceActions(workspace_, currentLayout()->id).edit(tr("Reorder layers"), [&](Layout& layout) {
        std::vector<Shared<Layer>>& layers = layout.layers;
        const auto found =
            std::find_if(layers.begin(), layers.end(), [&](const auto& each) { return each->id == layer; });
        Shared<Layer> moved = std::move(*found);
        layers.erase(found);
        layers.insert(layers.end() - std::clamp(row, 0, static_cast<int>(layers.size())), std::move(moved));
    });
}

bool LayersPanel::mayRemoveActive() {
    const Layer& layer = activeLayer();
    const size_t count = layer.instances.size();
    const QStringList events =
        firstFew(eventsUsing(workspace_.project(), workspace_.catalogue(), {Referent::Kind::Layer, layer.name}));
    if (count == 0 && events.isEmpty())
        return true;
    const QString name = toQt(layer.name);
    QString headline = tr("Delete the layer “%1”?").arg(name);
    if (count > 0)
        headline = count == 1
                       ? tr("Delete the layer “%1” and the instance on it?").arg(name)
                       : tr("Delete the layer “%1” and the %2 instances on it?").arg(name, QString::number(count));
    QStringList details;
    if (count > 0 && !layoutsBorrowing(workspace_.project(), layer).empty())
        details << tr("It is a global layer, so other layouts will lose what is on it too.");
    if (!events.isEmpty())
        details << tr("These events name it, and will not find it in this layout:") + u'\n' + events.join(u'\n');
    return ask(*this, {.headline = headline, .details = details.join(u"\n\n"), .accept = tr("Delete")}) ==
           Answer::Accept;
}

void LayersPanel::removeActive() {
    const LayoutId layoutId = currentLayout()->id;
    const LayerId layer = activeLayer().id;
    if (!mayRemoveActive())
        return;
    workspace_.editLayout(tr("Delete layer"), layoutId, [&](Layout& layout) {
        return removeLayer(layout, layer).map([&] { InstanceActions(workspace_, layoutId).tellOfNewPartners(layout); });
    });
}

} // namespace topple
