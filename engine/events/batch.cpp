#include "engine/events/batch.h"

#include "engine/vector_loop.h"

#include <bit>

namespace topple {
namespace {

constexpr size_t kBitsInMask = 64;

TOPPLE_VECTOR_LOOP std::uint64_t maskOfTrue(const double* results, size_t count) {
    std::uint64_t mask = 0;
    for (std::uint64_t lane = 0; lane < count; ++lane)
        mask |= static_cast<std::uint64_t>(std::abs(results[lane]) > 0) << lane;
    return mask;
}

} // namespace

Batch keepWhere(const Batch& batch, const double* results, bool isInverted, Survivors& room) {
    std::array<std::uint64_t, kBatchSize / kBitsInMask> masks{};
    bool keepsAll = true;
    for (size_t first = 0; first < batch.count; first += kBitsInMask) {
        const size_t count = std::min(kBitsInMask, batch.count - first);
        const std::uint64_t all = ~std::uint64_t{0} >> (kBitsInMask - count);
        const std::uint64_t mask = maskOfTrue(results + first, count) ^ (isInverted ? all : 0);
        masks[first / kBitsInMask] = mask;
        keepsAll = keepsAll && mask == all;
    }
    if (keepsAll)
        return batch;
    const Batch from = batch;
    size_t kept = 0;
    for (size_t first = 0; first < from.count; first += kBitsInMask) {
        for (std::uint64_t mask = masks[first / kBitsInMask]; mask != 0; mask &= mask - 1) {
            const size_t lane = first + static_cast<size_t>(std::countr_zero(mask));
            room.rows[kept] = from.row(lane);
            room.origins[kept++] = static_cast<LaneIndex>(from.origin(lane));
        }
    }
    return {from.type, from.first, kept, room.rows.data(), 0, room.origins.data()};
}

} // namespace topple
