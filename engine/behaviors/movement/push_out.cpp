#include "engine/behaviors/movement/push_out.h"

namespace topple {
namespace {

constexpr int kMostSolidsToPass = 200;

std::array<Vec2, 9> waysToTry(Vec2 up, Vec2 nearestNormal) {
    const Vec2 right{-up.y, up.x};
    const double half = std::sqrt(0.5);
    return {up,
            right * -1,
            right,
            up * -1,
            nearestNormal,
            (up - right) * half,
            (up + right) * half,
            (up + right) * -half,
            (right - up) * half};
}

std::optional<double> distanceToFreePlace(Probe& probe, Vec2 from, Vec2 direction, double limit) {
    double distance = 0;
    for (int passed = 0; passed < kMostSolidsToPass && distance < limit; ++passed) {
        const double further = probe.distanceOut(from + direction * distance, direction);
        if (further == 0)
            return distance;
        distance += further;
    }
    return std::nullopt;
}

// A diagonal way out of a corner clears one of its walls by more than it must.
Vec2 drawnBack(Probe& probe, Vec2 place, Vec2 toward, Vec2 up) {
    for (const Vec2 axis : {up, Vec2{-up.y, up.x}}) {
        const Vec2 back = axis * dot(toward - place, axis);
        const auto hit = probe.sweep(place, back);
        place = hit ? hit->position : place + back;
    }
    return place;
}

} // namespace

std::optional<Vec2> freePlaceToward(Probe& probe, Vec2 from, Vec2 direction) {
    const auto distance = distanceToFreePlace(probe, from, direction, HUGE_VAL);
    return distance ? std::optional(from + direction * *distance) : std::nullopt;
}

std::optional<Vec2> nearestFreePlace(Probe& probe, Vec2 from, Vec2 up, double downCost) {
    const auto way = probe.wayOut(from);
    if (!way)
        return from;
    std::optional<Vec2> place;
    double nearest = HUGE_VAL;
    for (const Vec2 direction : waysToTry(up, way->normal)) {
        const double cost = dot(direction, up) < -0.5 ? downCost : 1;
        if (const auto distance = distanceToFreePlace(probe, from, direction, nearest / cost - kTouchDepth)) {
            nearest = *distance * cost;
            place = from + direction * *distance;
        }
    }
    return place ? std::optional(drawnBack(probe, *place, from, up)) : std::nullopt;
}

std::optional<Vec2> shovedPlace(Probe& probe, Vec2 from, Vec2 up) {
    const auto way = probe.wayOut(from);
    if (!way)
        return from;
    std::optional<Vec2> place;
    double nearest = HUGE_VAL;
    double nearestBlocked = HUGE_VAL;
    for (const Vec2 direction : waysToTry(up, way->normal)) {
        const double distance = probe.distanceOut(from, direction);
        if (!(distance < nearest - kTouchDepth))
            continue;
        if (probe.sweep(from, direction * distance, {.passesOverlapped = true})) {
            nearestBlocked = std::min(nearestBlocked, distance);
        } else {
            nearest = distance;
            place = from + direction * distance;
        }
    }
    // With the short way barred, it may slip out at an edge, but it does not leap to the far side.
    if (!place || nearest > std::max(nearestBlocked + kTouchDepth, probe.longestSide() / 2))
        return std::nullopt;
    return drawnBack(probe, *place, from, up);
}

} // namespace topple
