#include "editor/terrain/terrain_feature.h"

#include "editor/core/commands.h"
#include "editor/layout/hit_test.h"
#include "editor/layout/layout_canvas.h"
#include "editor/layout/tools/click_tool.h"
#include "editor/terrain/terrain_drawing.h"
#include "editor/terrain/terrain_editing.h"
#include "engine/world/own_shape.h"

#include <QKeyEvent>

namespace topple {

TerrainFeature::TerrainFeature(QWidget& page, LayoutCanvas& canvas)
    : canvas_(canvas),
      scene_(canvas.scene()),
      editPoints_(
          addCommand(page, {"terrain.edit-points", tr("Edit terrain points"), "bezier"}, [this] { startEditing(); })),
      drawAgain_(addCommand(page, {"terrain.draw-again", tr("Draw terrain again"), "vector-pen"},
                            [this] { startDrawing(GestureId::random()); })) {
    connect(&scene_, &LayoutScene::changed, this, &TerrainFeature::followScene);
    followScene();
}

void TerrainFeature::paint(QPainter& painter) const {
    if (const auto terrain = edited())
        mode_->paint(painter, *terrain);
}

QString TerrainFeature::banner() const {
    const auto terrain = edited();
    return terrain ? mode_->banner(*terrain) : QString();
}

std::optional<MouseOffer> TerrainFeature::offerAt(const Pointer& pointer) const {
    if (const auto terrain = edited())
        return mode_->offerAt(pointer, *terrain);
    const auto terrain = selected();
    if (!terrain)
        return std::nullopt;
    const auto under = instanceAt(scene_.picture(), pointer.point, canvas_.view().zoom(), scene_.hollowTest());
    if (!under || under->id != terrain->id)
        return std::nullopt;
    return MouseOffer{Qt::SizeAllCursor, tr("Drag to move this terrain, or double-click to edit its points.")};
}

std::unique_ptr<CanvasTool> TerrainFeature::toolForPress(const Pointer& pointer) {
    const auto terrain = edited();
    return terrain ? mode_->toolForPress(pointer, *terrain) : nullptr;
}

std::unique_ptr<CanvasTool> TerrainFeature::toolForDoubleClick(const Pointer& pointer) {
    if (const auto terrain = edited())
        return mode_->toolForDoubleClick(pointer, *terrain);
    // Its first click has selected it.
    if (pointer.isAdding() || !offerAt(pointer))
        return nullptr;
    return std::make_unique<ClickTool>([this] { startEditing(); });
}

bool TerrainFeature::takeRightClick(const Pointer& pointer, QPoint /*globalPosition*/) {
    const auto terrain = edited();
    if (!terrain || !mode_->takeRightClick(pointer, *terrain))
        return false;
    canvas_.refresh();
    return true;
}

std::function<void()> TerrainFeature::commandForKey(const QKeyEvent& key) {
    if (const auto terrain = edited())
        return mode_->commandForKey(key, *terrain);
    if ((key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) && selected())
        return [this] { startEditing(); };
    return {};
}

bool TerrainFeature::takeOverPlacing(InstanceId instance, GestureId gesture) {
    if (!terrains().contains(instance))
        return false;
    Workspace& workspace = scene_.workspace();
    const PlacedInstance placed = *findInstance(*scene_.layout(), instance);
    const auto addBody = [&](Project& draft) {
        giveFirstTerrainABody(draft, workspace.catalogue(), placed);
        return Status();
    };
    workspace.apply(toQt(workspace.document().undoLabel()), addBody, gesture);
    startDrawing(gesture);
    return true;
}

bool TerrainFeature::isHollowIn(const PicturedInstance& instance, const Bounds& area) const {
    const auto found = terrains().find(instance.id);
    if (found == terrains().end())
        return false;
    auto& [terrain, solid] = found->second;
    if (!solid)
        solid = solidOf(terrain);
    Polygon corners = cornersOf({.position = area.min, .size = area.size(), .origin = {0, 0}});
    Bounds local;
    for (Vec2& corner : corners)
        local.include(corner = terrain.toLocal(corner));
    // One with no points could otherwise never be selected.
    return !solid->pieces.empty() && !anyPieceNear(
                                         *solid, [&](const Bounds& box) { return box.touches(local); },
                                         [&](const Polygon& piece) { return convexOverlap(piece, corners); });
}

std::map<InstanceId, TerrainFeature::KnownTerrain>& TerrainFeature::terrains() const {
    if (terrains_)
        return *terrains_;
    terrains_.emplace();
    const Project& project = scene_.workspace().project();
    if (scene_.layout() == nullptr)
        return *terrains_;
    for (const PlacedInstance* instance : shownInstancesOfKind(project, *scene_.layout(), kTerrainKind))
        if (auto terrain = terrainOf(project, scene_.workspace().catalogue(), *instance))
            terrains_->emplace(instance->id, KnownTerrain{std::move(*terrain)});
    return *terrains_;
}

std::optional<PlacedTerrain> TerrainFeature::selected() const {
    const InstanceIds ids = scene_.selectedIds();
    if (ids.size() != 1 || !terrains().contains(ids.front()))
        return std::nullopt;
    return terrains().at(ids.front()).terrain;
}

std::optional<PlacedTerrain> TerrainFeature::edited() const {
    std::optional<PlacedTerrain> terrain = mode_ && !mode_->hasEnded() ? selected() : std::nullopt;
    return terrain && terrain->id == mode_->instance() ? terrain : std::nullopt;
}

void TerrainFeature::followScene() {
    terrains_.reset();
    if (mode_ && !edited())
        mode_->end();
    for (QAction* command : commands())
        command->setEnabled(selected().has_value());
}

void TerrainFeature::startEditing() {
    if (const auto terrain = selected(); terrain)
        mode_ = std::make_unique<TerrainEditing>(canvas_, terrain->id);
    canvas_.setFocus();
    canvas_.refresh();
}

void TerrainFeature::startDrawing(GestureId gesture) {
    if (const auto terrain = selected(); terrain)
        mode_ = std::make_unique<TerrainDrawing>(canvas_, *findInstance(*scene_.layout(), terrain->id), gesture);
    canvas_.setFocus();
    canvas_.refresh();
}

} // namespace topple
