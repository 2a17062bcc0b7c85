#include "editor/tilemap/tilemap_feature.h"

#include "editor/core/commands.h"
#include "editor/core/theme.h"
#include "editor/layout/canvas_painter.h"
#include "editor/layout/layout_canvas.h"
#include "editor/layout/tools/click_tool.h"
#include "editor/tilemap/tile_painting.h"
#include "editor/tilemap/tile_panel.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

namespace topple {
namespace {

QRectF rectOfCells(const TileRange& range) {
    return QRect(range.left, range.top, range.columns(), range.rows());
}

QTransform cellsToScreen(const PlacedTiles& tiles, const ViewTransform& view) {
    const QPointF origin = view.toScreen(tiles.toLayout({0, 0}));
    const QPointF across = view.toScreen(tiles.toLayout({1, 0})) - origin;
    const QPointF down = view.toScreen(tiles.toLayout({0, 1})) - origin;
    return {across.x(), across.y(), down.x(), down.y(), origin.x(), origin.y()};
}

void paintCellLines(QPainter& painter, const TileRange& cells, bool isOnDark) {
    painter.setPen(QPen(isOnDark ? QColor(255, 255, 255, 45) : QColor(20, 30, 50, 45), 0));
    for (int column = cells.left + 1; column < cells.right; ++column)
        painter.drawLine(QLineF(column, cells.top, column, cells.bottom));
    for (int row = cells.top + 1; row < cells.bottom; ++row)
        painter.drawLine(QLineF(cells.left, row, cells.right, row));
}

// Where full tiles meet, the line between them is left out.
void addSolidEdges(QList<QLineF>& lines, const PlacedTilemap& map, TileCell cell) {
    const TileSolid& solid = map.tileset.solidOf(map.at(cell));
    const QPolygonF corners = polygonIn(rectOfCells(TileRange::of(cell)), solid.outline);
    for (qsizetype index = 0; index < corners.size(); ++index) {
        const QLineF edge(corners[index], corners[(index + 1) % corners.size()]);
        const QPoint outward = ((edge.center() - QPointF(cell.column + 0.5, cell.row + 0.5)) * 2).toPoint();
        const Tile beside = map.at({cell.column + outward.x(), cell.row + outward.y()});
        if (!solid.isFull() || beside.isEmpty() || !map.tileset.solidOf(beside).isFull())
            lines << edge;
    }
}

void paintTileCollision(QPainter& painter, const PlacedTilemap& map, const TileRange& cells) {
    QList<QLineF> lines;
    map.grid.forEachRun(cells, [&](const TileRun& run, int row) {
        for (int column = run.from; column < run.to; ++column)
            addSolidEdges(lines, map, {column, row});
    });
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (QPen pen : {QPen(QColor(0, 0, 0, 150), 3), QPen(Qt::white, 1.2)}) {
        pen.setCosmetic(true);
        painter.setPen(pen);
        painter.drawLines(lines);
    }
    painter.restore();
}

} // namespace

TilemapFeature::TilemapFeature(QWidget& page, LayoutCanvas& canvas)
    : canvas_(canvas),
      scene_(canvas.scene()),
      paintTiles_(addCommand(page, {"tilemap.paint", tr("Paint tiles"), "brush"},
                             [this] { setPainted(selected() != nullptr ? selected()->id : InstanceId()); })),
      invitation_(new QPushButton(paintTiles_->icon(), paintTiles_->text(), &canvas)),
      panel_(new TilePanel(scene_.workspace(), [this] { setPainted(painted_); }, [this] { setPainted({}); })) {
    panel_->setParent(&page);
    invitation_->setObjectName(QStringLiteral("tilemap.invitation"));
    invitation_->setFocusPolicy(Qt::NoFocus);
    invitation_->setCursor(Qt::ArrowCursor);
    invitation_->setDefault(true);
    invitation_->move(10, 10);
    connect(invitation_, &QPushButton::clicked, paintTiles_, &QAction::trigger);

    connect(&scene_, &LayoutScene::changed, this, [this] {
        known_.clear();
        areKnown_ = false;
        followScene();
    });
    followScene();
}

void TilemapFeature::paint(QPainter& painter) const {
    constexpr double kClosestCellLines = 6; // On the screen.
    const PlacedTilemap* map = selected();
    if (map == nullptr)
        return;
    const ViewTransform& view = canvas_.view();
    const TileRange inView = map->placed.cellsAround(view.visible());
    const TileRange shown =
        map->placed.layout.cells.within({inView.left - 1, inView.top - 1, inView.right + 1, inView.bottom + 1});
    const QTransform toDevice = painter.transform();
    painter.setTransform(cellsToScreen(map->placed, view) * toDevice);
    painter.setRenderHint(QPainter::Antialiasing, map->placed.placement.angle != 0);
    const bool isClose =
        std::min(map->tileset.tileSize().x, map->tileset.tileSize().y) * view.zoom() >= kClosestCellLines;
    if (isClose && isEditing())
        paintCellLines(painter, shown, isDark(scene_.layout()->background));
    if (isClose && canvas_.options().showsBodies)
        paintTileCollision(painter, *map, shown);
    if (!isEditing())
        return;
    if (!shown.isEmpty())
        paintTileFrame(painter, rectOfCells(shown), 1);
    if (const auto marks = marks_.lock(); marks && canvas_.isDragging()) {
        painter.setTransform(cellsToScreen(marks->placed, view) * toDevice);
        painter.setOpacity(0.45);
        for (const TileRange& range : marks->ranges)
            painter.fillRect(rectOfCells(range), theme().accent);
    } else if (canvas_.pointUnderMouse()) {
        paintBrush(painter, *map);
    }
}

QString TilemapFeature::banner() const {
    const PlacedTilemap* map = edited();
    return map != nullptr && map->grid.weight() == 0
               ? tr("Choose a tile at the right, and drag here to paint. The map grows as you go.")
               : QString();
}

std::optional<MouseOffer> TilemapFeature::offerAt(const Pointer& pointer) const {
    if (const PlacedTilemap* map = edited()) {
        const TileCell cell = map->cellAt(pointer.point);
        const QString place =
            map->at(cell).isEmpty()
                ? tr("Column %1, row %2.").arg(cell.column).arg(cell.row)
                : tr("Column %1, row %2: tile %3.").arg(cell.column).arg(cell.row).arg(map->at(cell).number);
        return MouseOffer{
            Qt::CrossCursor,
            tr("%1 Shift or a right-click erases, Ctrl picks tiles from the map, and Esc ends painting.").arg(place)};
    }
    if (selected() == nullptr)
        return std::nullopt;
    const auto under = instanceAt(scene_.picture(), pointer.point, canvas_.view().zoom(), scene_.hollowTest());
    if (!under || under->id != selected()->id)
        return std::nullopt;
    return MouseOffer{Qt::SizeAllCursor, tr("Drag to move this tilemap, or double-click to paint its tiles.")};
}

std::unique_ptr<CanvasTool> TilemapFeature::toolForPress(const Pointer& pointer) {
    const PlacedTilemap* map = edited();
    if (map == nullptr)
        return nullptr;
    auto stroke = std::make_unique<TileStroke>(scene_, *map, TileBrush{toolWith(pointer), panel_->brush().stamp},
                                               pointer.has(Qt::ShiftModifier), pointer.point,
                                               [panel = panel_](const TileStamp& stamp) { panel->takeStamp(stamp); });
    marks_ = stroke->marks();
    return stroke;
}

std::unique_ptr<CanvasTool> TilemapFeature::toolForDoubleClick(const Pointer& pointer) {
    if (isEditing())
        return toolForPress(pointer);
    // Its first click has selected it.
    if (pointer.isAdding() || !offerAt(pointer))
        return nullptr;
    return std::make_unique<ClickTool>([this] { paintTiles_->trigger(); });
}

bool TilemapFeature::takeRightClick(const Pointer& pointer, QPoint /*globalPosition*/) {
    const PlacedTilemap* map = edited();
    if (map != nullptr)
        TileStroke(scene_, *map, {TileTool::Erase}, true, pointer.point, {}).click();
    return map != nullptr;
}

std::function<void()> TilemapFeature::commandForKey(const QKeyEvent& key) {
    const bool isEnter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (!isEditing())
        return isEnter && selected() != nullptr ? [this] { paintTiles_->trigger(); } : std::function<void()>();
    if (isEnter || key.key() == Qt::Key_Escape)
        return [this] { setPainted({}); };
    if (QAction* command = panel_->commandFor(key))
        return [command] { command->trigger(); };
    return {};
}

QWidget* TilemapFeature::sidePanel() const {
    return panel_;
}

bool TilemapFeature::takeOverPlacing(InstanceId instance, GestureId gesture) {
    const PlacedTilemap* map = mapWith(instance);
    if (map == nullptr)
        return false;
    // Its cells then line up with those of other maps, and with the layout's corner.
    const Vec2 tile = map->tileset.tileSize();
    const Vec2 corner = map->placed.toLayout({0, 0});
    const Vec2 shift = scaled({std::round(corner.x / tile.x), std::round(corner.y / tile.y)}, tile) - corner;
    scene_.edit(
        toQt(scene_.workspace().document().undoLabel()),
        [&](Layout& layout) { moveInstances(layout, {instance}, shift); }, gesture);
    setPainted(instance);
    return true;
}

bool TilemapFeature::isHollowIn(const PicturedInstance& instance, const Bounds& area) const {
    const PlacedTilemap* map = mapWith(instance.id);
    if (map == nullptr)
        return false;
    const auto hasTilesIn = [map](const TileRange& range) {
        bool hasTiles = false;
        map->grid.forEachRun(range.within(map->placed.layout.cells),
                             [&](const TileRun& /*run*/, int /*row*/) { hasTiles = true; });
        return hasTiles;
    };
    // One with no tiles could otherwise never be selected.
    return !hasTilesIn(map->placed.cellsAround(area)) && hasTilesIn(kLargestTileMap);
}

const PlacedTilemap* TilemapFeature::mapWith(InstanceId id) const {
    if (!std::exchange(areKnown_, true) && scene_.layout() != nullptr)
        for (const PlacedInstance* instance :
             shownInstancesOfKind(scene_.workspace().project(), *scene_.layout(), kTilemapKind))
            if (auto map = tilemapOf(scene_.workspace(), *instance))
                known_.emplace(instance->id, std::move(*map));
    const auto found = known_.find(id);
    return found != known_.end() ? &found->second : nullptr;
}

const PlacedTilemap* TilemapFeature::selected() const {
    const InstanceIds ids = scene_.selectedIds();
    return ids.size() == 1 ? mapWith(ids.front()) : nullptr;
}

const PlacedTilemap* TilemapFeature::edited() const {
    const PlacedTilemap* map = painted_ ? selected() : nullptr;
    return map != nullptr && map->id == painted_ ? map : nullptr;
}

TileTool TilemapFeature::toolWith(const Pointer& pointer) const {
    return pointer.has(Qt::ControlModifier) || pointer.has(Qt::AltModifier) ? TileTool::Pick : panel_->brush().tool;
}

void TilemapFeature::paintBrush(QPainter& painter, const PlacedTilemap& map) const {
    const Pointer pointer = canvas_.pointer();
    const TileTool tool = toolWith(pointer);
    const TileStamp& stamp = panel_->brush().stamp;
    const TileCell cell = map.cellAt(pointer.point);
    const bool paints = tool != TileTool::Erase && tool != TileTool::Pick && !pointer.has(Qt::ShiftModifier);
    const QRectF area = rectOfCells(paints && tool == TileTool::Brush ? stamp.around(cell) : TileRange::of(cell));
    painter.setOpacity(0.75);
    if (paints && tool == TileTool::Brush)
        paintStamp(painter, area, stamp, map.tileset, scene_.workspace().images());
    else if (paints)
        paintTile(painter, area, stamp.at({}), map.tileset, scene_.workspace().images());
    painter.setOpacity(1);
    paintTileFrame(painter, area, 1);
}

void TilemapFeature::followScene() {
    if (const PlacedTilemap* map = edited())
        panel_->showMap(*map);
    else
        painted_ = {};
    panel_->setVisible(isEditing());
    paintTiles_->setEnabled(selected() != nullptr);
    invitation_->adjustSize();
    invitation_->setVisible(selected() != nullptr && !isEditing());
}

void TilemapFeature::setPainted(InstanceId id) {

    painted_ = id;
    canvas_.setFocus();
    followScene();
    canvas_.refresh();
}

} // namespace topple
