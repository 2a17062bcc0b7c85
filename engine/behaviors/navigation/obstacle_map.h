#pragma once

#include "engine/events/runtime.h"

#include <unordered_map>

namespace topple {

struct MapCell {
    int column = 0;
    int row = 0;

    bool operator==(const MapCell&) const = default;
    Vec2 middle() const { return {column + 0.5, row + 0.5}; }
};

// The layout as square cells, each blocked or with a cost. A cell is worked out when it is first asked about and again
// when something near it has changed, so the answers are always those of a new map, and a huge layout costs nothing.
class ObstacleMap {
public:
    static constexpr float kBlocked = HUGE_VALF;
    static constexpr int kChunkSide = 16;
    // One search may look at so many chunks, which is about two million cells.
    static constexpr size_t kMaxChunks = 8192;

    struct Spot {
        float cost = -1; // On top of 1 for each cell of the way. Below 0 until it is known.
        // For the search that is running.
        std::uint8_t arrival = 0; // 0 until it is reached.
        bool isDone = false;
        double best = 0;
    };

    // For the behavior that `self` is seen by. The rest is good until an instance changes.
    void update(Runtime& runtime, Instance self);

    double cellSize() const { return cellSize_; }
    // The nearest one in the layout.
    MapCell cellAt(Vec2 point) const;
    bool contains(Vec2 point) const { return Bounds{{}, layoutSize_}.touches({point, point}); }
    // What is outside the layout is blocked.
    float costOf(MapCell cell) { return spotAt(cell).cost; }
    bool isBlocked(MapCell cell) { return costOf(cell) == kBlocked; }
    // By the obstacles' own shapes.
    bool isWallBetween(Vec2 from, Vec2 to);

    void beginSearch();
    // Good until the next `update` or `beginSearch`.
    Spot& spotAt(MapCell cell);
    size_t chunksInSearch() const { return chunksInSearch_; }

private:
    struct Feature {
        TypeIndex type{};
        Uid uid = 0;
        Placement placement;
        double contour = 0;
        double revision = 0;
        float cost = kBlocked;

        bool operator==(const Feature&) const = default;
    };
    struct Chunk {
        std::uint64_t search = 0;
        std::array<Spot, static_cast<size_t>(kChunkSide* kChunkSide)> spots;
    };

    std::vector<Feature> featuresFor(Instance self) const;
    Instance instanceOf(const Feature& feature) const { return *runtime_->world.find({feature.type, feature.uid}); }
    void forgetAround(const Bounds& area);
    float measure(MapCell cell);
    Chunk& chunkOf(MapCell cell);

    Runtime* runtime_ = nullptr;
    double cellSize_ = 1;
    double border_ = 0;
    Vec2 layoutSize_;
    MapCell last_;
    std::vector<Feature> features_;
    BroadPhase index_;                                // Has a box for each feature.
    std::unordered_map<std::uint64_t, Chunk> chunks_; // Never gone through in order.
    std::uint64_t latestKey_ = 0;
    Chunk* latest_ = nullptr;
    std::uint64_t search_ = 1;
    size_t chunksInSearch_ = 0;
    Spot outside_{kBlocked};
};

} // namespace topple
