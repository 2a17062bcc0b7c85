#pragma once

#include "engine/world/table.h"

// Many instances, or many passes of a loop, that are worked on together. Each has a lane.
namespace topple {

// Small enough for every buffer of an expression to stay in the processor's first cache.
inline constexpr size_t kBatchSize = 256;
struct alignas(32) Lanes : std::array<double, kBatchSize> {};
using LaneIndex = std::uint8_t;

struct Batch {
    Pickable type;
    size_t first = 0; // A position in the picks.
    size_t count = 0;
    const Row* rows = nullptr; // Null when they are neighbours in one table, from `firstRow` on.
    Row firstRow = 0;
    const LaneIndex* origins = nullptr; // Once some have been dropped: the lanes in which the others began.

    Row row(size_t lane) const { return rows != nullptr ? rows[lane] : firstRow + static_cast<Row>(lane); }
    size_t origin(size_t lane) const { return origins != nullptr ? origins[lane] : lane; }
};

// Room for what is left of a batch.
struct Survivors {
    std::array<Row, kBatchSize> rows;
    std::array<LaneIndex, kBatchSize> origins;
};

// Those whose result is true, or if inverted is not. The batch may lie in `room` already.
Batch keepWhere(const Batch& batch, const double* results, bool isInverted, Survivors& room);

} // namespace topple
