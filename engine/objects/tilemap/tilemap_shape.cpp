#include "engine/objects/tilemap/tilemap_shape.h"

#include "engine/objects/tilemap/tile_outline.h"
#include "engine/world/own_shape.h"

namespace topple {
namespace {

// Joins boxes, which come row by row from the left, with those beside them and then with those of the same width above.
class BoxMerger {
public:
    void add(const Bounds& box) {
        if (pending_ && pending_->max.x == box.min.x && pending_->min.y == box.min.y && pending_->max.y == box.max.y) {
            pending_->max.x = box.max.x;
            return;
        }
        placePending();
        pending_ = box;
    }

    const std::vector<Bounds>& finish() {
        placePending();
        return boxes_;
    }

private:
    void placePending() {
        if (!pending_)
            return;
        const Bounds box = *std::exchange(pending_, std::nullopt);
        const auto column = static_cast<size_t>(box.min.x);
        lowestFrom_.resize(std::max(lowestFrom_.size(), column + 1));
        std::optional<size_t>& above = lowestFrom_[column];
        if (above && boxes_[*above].max == Vec2{box.max.x, box.min.y}) {
            boxes_[*above].max.y = box.max.y;
        } else {
            above = boxes_.size();
            boxes_.push_back(box);
        }
    }

    std::optional<Bounds> pending_;
    std::vector<Bounds> boxes_;
    std::vector<std::optional<size_t>> lowestFrom_; // The latest box that starts in each column.
};

Polygon movedBy(Polygon polygon, Vec2 distance) {
    for (Vec2& point : polygon)
        point = point + distance;
    return polygon;
}

// The bits of its column and row by turns, so that pieces which lie together come together in their tree.
std::uint32_t placeInZOrder(const Polygon& piece) {
    const TileCell cell = cellHolding((piece.front() + piece[piece.size() / 2]) / 2);
    std::uint32_t place = 0;
    for (int bit = 0; 1 << bit <= kMaxTilesAcross; ++bit)
        place |= static_cast<std::uint32_t>((cell.column >> bit & 1) | (cell.row >> bit & 1) << 1) << 2 * bit;
    return place;
}

std::vector<Polygon> inZOrder(std::vector<Polygon> pieces) {
    std::vector<std::pair<std::uint32_t, size_t>> order;
    order.reserve(pieces.size());
    for (const Polygon& piece : pieces)
        order.emplace_back(placeInZOrder(piece), order.size());
    std::sort(order.begin(), order.end());
    std::vector<Polygon> sorted;
    sorted.reserve(pieces.size());
    for (const auto& [place, index] : order)
        sorted.push_back(std::move(pieces[index]));
    return sorted;
}

void makeLocal(std::vector<Polygon>& polygons, const TileLayout& layout) {
    for (Polygon& polygon : polygons) {
        for (Vec2& point : polygon)
            point = layout.toLocal(point);
        if (layout.step.x * layout.step.y < 0)
            std::reverse(polygon.begin(), polygon.end());
    }
}

} // namespace

OwnShape shapeOfTiles(const TileGrid& grid, const Tileset& tileset, const TileLayout& layout) {
    BoxMerger boxes;
    TileOutline outline;
    std::vector<Polygon> pieces;
    int shapedCount = 0;
    grid.forEachRun(layout.cells, [&](const TileRun& run, int row) {
        const TileSolid& solid = tileset.solidOf(run.tile);
        if (solid.outline.empty())
            return;
        int column = run.from;
        for (; !solid.isBar && column < run.to && shapedCount < kMaxShapedTiles; ++column, ++shapedCount) {
            outline.add(movedBy(solid.outline, cornerOf({column, row})));
            for (const Polygon& piece : solid.pieces)
                pieces.push_back(movedBy(piece, cornerOf({column, row})));
        }
        if (column < run.to)
            boxes.add({{1.0 * column, row + (solid.isBar ? solid.bounds.min.y : 0)},
                       {1.0 * run.to, row + (solid.isBar ? solid.bounds.max.y : 1)}});
    });
    for (const Bounds& box : boxes.finish()) {
        pieces.push_back({box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}});
        outline.add(pieces.back());
    }
    OwnShape shape{outline.takeLoops(), inZOrder(std::move(pieces))};
    makeLocal(shape.boundaries, layout);
    makeLocal(shape.pieces, layout);
    shape.pieceTree = treeOf(shape.pieces);
    return shape;
}

} // namespace topple
