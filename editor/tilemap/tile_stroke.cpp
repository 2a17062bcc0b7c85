#include "editor/tilemap/tile_stroke.h"

#include "editor/terrain/placed_terrain.h"

namespace topple {
namespace {

// Drawing more tiles than these again on every move of the mouse would be felt, so the map changes at the release.
constexpr int kMostCellsForLivePainting = 40'000;

TileCell withinReach(TileCell cell) {
    return {std::clamp(cell.column, -kMaxTilesAcross, kMaxTilesAcross),
            std::clamp(cell.row, -kMaxTilesAcross, kMaxTilesAcross)};
}

} // namespace

TileStroke::TileStroke(LayoutScene& scene, PlacedTilemap map, TileBrush brush, bool erases, Vec2 start,
                       std::function<void(const TileStamp&)> onPicked)
    : scene_(scene),
      map_(std::move(map)),
      original_(*findInstance(*scene.layout(), map_.id)),
      originalJoints_(scene.layout()->joints),
      brush_(std::move(brush)),
      erases_(erases || brush_.tool == TileTool::Erase),
      onPicked_(std::move(onPicked)),
      draft_(map_),
      start_(withinReach(map_.cellAt(start))),
      marks_(std::make_shared<TileMarks>(TileMarks{map_.placed})) {}

void TileStroke::drag(const Pointer& pointer) {
    const TileCell cell = withinReach(map_.cellAt(pointer.point));
    if (cell == latest_)
        return;
    extendTo(cell);
    const TileRange all = map_.placed.layout.cells.joined(rangeBetween(start_, cell));
    if (brush_.tool != TileTool::Pick && all.columns() * all.rows() <= kMostCellsForLivePainting) {
        store();
        marks_->ranges.clear();
    }
}

void TileStroke::click() {
    extendTo(start_);
    finish();
}

void TileStroke::finish() {
    if (brush_.tool != TileTool::Pick)
        store();
    else
        onPicked_({rangeBetween(start_, latest_.value_or(start_)), [this](TileCell cell) { return map_.at(cell); }});
}

void TileStroke::cancel() {
    scene_.workspace().document().cancel(gesture_);
}

QString TileStroke::hint() const {
    if (brush_.tool != TileTool::Rectangle && brush_.tool != TileTool::Pick)
        return tr("Esc takes this stroke back.");
    const TileRange range = rangeBetween(start_, latest_.value_or(start_));
    return tr("%1 × %2 tiles").arg(range.columns()).arg(range.rows());
}

void TileStroke::extendTo(TileCell cell) {
    const std::optional<TileCell> before = std::exchange(latest_, cell);
    if (brush_.tool == TileTool::Fill) {
        if (!before)
            draft_.flood(start_, erases_ ? Tile() : brush_.stamp.at({}));
    } else if (brush_.tool == TileTool::Rectangle || brush_.tool == TileTool::Pick) {
        marks_->ranges = {rangeBetween(start_, cell)};
    } else {
        // A quick hand skips cells.
        const TileCell from = before.value_or(start_);
        const int steps = std::max({std::abs(cell.column - from.column), std::abs(cell.row - from.row), 1});
        for (int step = before ? 1 : 0; step <= steps; ++step)
            stampAt(cellHolding(cornerOf(from) + (cornerOf(cell) - cornerOf(from)) * step / steps + Vec2{0.5, 0.5}));
    }
}

// The pattern stays where it began, so that dragging a block of tiles lays whole blocks side by side.
void TileStroke::stampAt(TileCell cell) {
    const TileRange first = brush_.stamp.around(start_);
    marks_->ranges.push_back(erases_ ? TileRange::of(cell) : brush_.stamp.around(cell));
    cover(marks_->ranges.back(), {first.left, first.top});
}

void TileStroke::cover(const TileRange& range, TileCell patternStart) {
    if (erases_ || brush_.stamp.isSingle()) {
        draft_.fill(range, erases_ ? Tile() : brush_.stamp.at({}));
        return;
    }
    for (int row = range.top; row < range.bottom; ++row)
        for (int column = range.left; column < range.right; ++column)
            if (const Tile tile = brush_.stamp.at({column - patternStart.column, row - patternStart.row});
                !tile.isEmpty())
                draft_.fill(TileRange::of({column, row}), tile);
}

void TileStroke::store() {
    if (brush_.tool == TileTool::Rectangle) {
        const TileRange range = rangeBetween(start_, latest_.value_or(start_));
        draft_ = TileDraft(map_);
        cover(range, {range.left, range.top});
    }
    const auto change = [this](Layout& layout) {
        if (PlacedInstance* instance = editInstance(layout, map_.id)) {
            *instance = original_;
            draft_.storeIn(*instance);
            layout.joints = originalJoints_;
            keepAnchorsInPlace(layout, original_, *instance);
        }
    };
    scene_.edit(erases_ ? tr("Erase tiles") : tr("Paint tiles"), change, gesture_);
}

} // namespace topple
