#include "engine/behaviors/navigation/obstacle_map.h"

#include "engine/behaviors/movement/solids.h"
#include "engine/behaviors/navigation/navigation.h"
#include "engine/world/own_shape.h"

namespace topple {
namespace {

constexpr double kMostPathCost = 1e6;
constexpr double kJustTouching = 1e-3; // px

std::uint64_t keyOfChunk(int column, int row) {
    return static_cast<std::uint64_t>(row) << 32 | static_cast<std::uint64_t>(column);
}

// Several times quicker than a probe, which matters over a million cells.
bool coversPartOf(Instance obstacle, const Bounds& box) {
    const Contour& contour = obstacle.contour();
    const bool hasOwnShape = contour.outline.form == Outline::Form::Own;
    const Placement placement = obstacle.placement();
    std::array corners{box.min, Vec2{box.max.x, box.min.y}, box.max, Vec2{box.min.x, box.max.y}};
    Bounds area;
    for (Vec2& corner : corners) {
        corner = hasOwnShape ? rotated(corner - placement.position, -placement.angle) : placement.fractionAt(corner);
        area.include(corner);
    }
    const auto overlaps = [&](const Polygon& piece) { return convexOverlap(piece, corners); };
    if (!hasOwnShape)
        return isFinite(area.size()) &&
               std::any_of(contour.outline.convexPieces.begin(), contour.outline.convexPieces.end(), overlaps);
    return anyPieceNear(
        *codeOf(*obstacle.table.blueprint().kind.kind).ownShape(obstacle),
        [&](const Bounds& near) { return near.touches(area); }, overlaps);
}

} // namespace

void ObstacleMap::update(Runtime& runtime, Instance self) {
    runtime_ = &runtime;
    latest_ = nullptr;
    cellSize_ = self.component().properties["cellSize"].number();
    // A cell keeps a little of its middle, however far it is shrunk.
    border_ = std::max(self.component().properties["cellBorder"].number(), -0.49 * cellSize_);
    layoutSize_ = runtime.world.layoutSize();
    const auto lastOf = [&](double side) {
        return static_cast<int>(std::clamp(std::ceil(side / cellSize_) - 1, 0.0, kMaxLayoutSize));
    };
    last_ = {lastOf(layoutSize_.x), lastOf(layoutSize_.y)};

    std::vector<Feature> features = featuresFor(self);
    if (features == features_)
        return;
    if (features.size() != features_.size()) {
        chunks_.clear();
        features_.clear();
        index_.boxes.resize(features.size());
    }
    for (size_t index = 0; index < features.size(); ++index) {
        if (!features_.empty() && features[index] == features_[index])
            continue;
        forgetAround(std::exchange(index_.boxes[index], boundsOf(instanceOf(features[index]))));
        forgetAround(index_.boxes[index]);
    }
    runtime.spend(10 * features.size());
    features_ = std::move(features);
    index_.index(features_.size());
}

MapCell ObstacleMap::cellAt(Vec2 point) const {
    const auto within = [&](double at, int last) {
        return static_cast<int>(at > 0 ? std::min(at / cellSize_, 1.0 * last) : 0);
    };
    return {within(point.x, last_.column), within(point.y, last_.row)};
}

bool ObstacleMap::isWallBetween(Vec2 from, Vec2 to) {
    Bounds way;
    way.include(from);
    way.include(to);
    const std::vector<std::uint32_t>& near = index_.touching(way);
    return std::any_of(near.begin(), near.end(), [&](std::uint32_t index) {
        return features_[index].cost == kBlocked &&
               castRayAt(*runtime_, instanceOf(features_[index]), from, to).has_value();
    });
}

void ObstacleMap::beginSearch() {
    if (chunks_.size() > kMaxChunks)
        chunks_.clear();
    latest_ = nullptr;
    chunksInSearch_ = 0;
    ++search_;
}

ObstacleMap::Spot& ObstacleMap::spotAt(MapCell cell) {
    if (cell.column < 0 || cell.row < 0 || cell.column > last_.column || cell.row > last_.row)
        return outside_;
    const int inChunk = cell.row % kChunkSide * kChunkSide + cell.column % kChunkSide;
    Spot& spot = chunkOf(cell).spots[static_cast<size_t>(inChunk)];
    if (spot.cost < 0)
        spot.cost = measure(cell);
    return spot;
}

// Its own object's instances are left out, or each would stand in its own way.
std::vector<ObstacleMap::Feature> ObstacleMap::featuresFor(Instance self) const {
    std::vector<Feature> features;
    const auto add = [&](Instance other, float cost) {
        if (&other.table == &self.table || other[Column::Collides] == 0)
            return;
        const KindCode& code = codeOf(*other.table.blueprint().kind.kind);
        features.push_back({other.table.blueprint().type, other.uid(), other.placement(), other[Column::Contour],
                            code.shapeRevision ? code.shapeRevision(other) : 0, cost});
    };
    const auto addIfSolid = [&](Instance other) {
        if (isSolid(other))
            add(other, kBlocked);
    };
    if (avoidsSolids(self))
        for (const Table& table : runtime_->world.tables())
            if (table.size() > 0 && table.blueprint().behaviorOfKind(kSolidKind) != nullptr)
                forEachLiving(*runtime_, table.blueprint().type, addIfSolid);
    const ObjectLists& lists = runtime_->service<ObjectLists>();
    for (const ListedObject& listed : lists.of(self, ObjectLists::List::Obstacles))
        forEachLiving(*runtime_, listed.object, [&](Instance other) { add(other, kBlocked); });
    for (const ListedObject& listed : lists.of(self, ObjectLists::List::Costs))
        forEachLiving(*runtime_, listed.object, [&](Instance other) {
            add(other, static_cast<float>(std::clamp(listed.cost, 0.0, kMostPathCost)));
        });
    return features;
}

void ObstacleMap::forgetAround(const Bounds& area) {
    if (chunks_.empty())
        return;
    const Vec2 reach = Vec2{1, 1} * (std::max(border_, 0.0) + cellSize_);
    const MapCell from = cellAt(area.min - reach);
    const MapCell to = cellAt(area.max + reach);
    const double across = 1 + 1.0 * (to.column - from.column) / kChunkSide;
    const double down = 1 + 1.0 * (to.row - from.row) / kChunkSide;
    if (std::abs(across) * std::abs(down) > static_cast<double>(chunks_.size()) || across < 1 || down < 1) {
        chunks_.clear();
        return;
    }
    for (int row = from.row / kChunkSide; row <= to.row / kChunkSide; ++row)
        for (int column = from.column / kChunkSide; column <= to.column / kChunkSide; ++column)
            chunks_.erase(keyOfChunk(column, row));
}

float ObstacleMap::measure(MapCell cell) {
    const Vec2 middle = cell.middle() * cellSize_;
    const Vec2 half = Vec2{1, 1} * (cellSize_ / 2 + border_ - kJustTouching);
    const Bounds box{middle - half, middle + half};
    float cost = 0;
    for (const std::uint32_t index : index_.touching(box)) {
        runtime_->spend(20);
        if (coversPartOf(instanceOf(features_[index]), box))
            cost += features_[index].cost;
        if (cost == kBlocked)
            break;
    }
    return cost;
}

ObstacleMap::Chunk& ObstacleMap::chunkOf(MapCell cell) {
    const std::uint64_t key = keyOfChunk(cell.column / kChunkSide, cell.row / kChunkSide);
    if (latest_ != nullptr && latestKey_ == key)
        return *latest_;
    latestKey_ = key;
    latest_ = &chunks_[key];
    if (std::exchange(latest_->search, search_) != search_) {
        ++chunksInSearch_;
        runtime_->spend(latest_->spots.size() / 8);
        for (Spot& spot : latest_->spots)
            spot = {spot.cost};
    }
    return *latest_;
}

} // namespace topple
