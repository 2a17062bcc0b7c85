#include "editor/arrange/smart_guides.h"

#include "editor/arrange/alignment.h"

#include <array>

namespace topple {
namespace {

// In a crowd, something would be in reach everywhere.
constexpr size_t kMostGuidingInstances = 16;

std::array<double, 3> guideStopsOf(const Bounds& bounds, Axis axis) {
    return {(bounds.min.*axis + bounds.max.*axis) / 2, bounds.min.*axis, bounds.max.*axis};
}

double gapBetween(const Bounds& a, const Bounds& b) {
    return length(
        {std::max({0.0, a.min.x - b.max.x, b.min.x - a.max.x}), std::max({0.0, a.min.y - b.max.y, b.min.y - a.max.y})});
}

double pullAlong(const std::vector<Bounds>& targets, const Bounds& moved, Axis axis, double reach) {
    double least = HUGE_VAL;
    for (const Bounds& target : targets)
        for (const double stop : guideStopsOf(target, axis))
            for (const double own : guideStopsOf(moved, axis))
                if (std::abs(stop - own) < std::abs(least))
                    least = stop - own;
    return std::abs(least) <= reach ? least : 0;
}

// From `moved` to the nearest that has a stop there.
std::optional<Bounds> guideLineAt(const std::vector<Bounds>& targets, const Bounds& moved, Axis axis, double place) {
    constexpr double kRounding = 0.02;
    const auto isThere = [place](double stop) { return std::abs(stop - place) < kRounding; };
    for (Bounds line : targets) {
        if (std::ranges::none_of(guideStopsOf(line, axis), isThere))
            continue;
        line.include(moved.min);
        line.include(moved.max);
        line.min.*axis = line.max.*axis = place;
        return line;
    }
    return std::nullopt;
}

} // namespace

SmartGuides::SmartGuides(const ScenePicture& picture, const IsAmong& isMoving, const Bounds& moved, const Bounds& sight,
                         std::vector<Bounds> frames) {
    std::vector<std::pair<double, const Bounds*>> byGap;
    for (const PicturedInstance& instance : picture.instances)
        if (instance.bounds.touches(sight) && !isMoving(instance))
            byGap.emplace_back(gapBetween(instance.bounds, moved), &instance.bounds);
    const size_t count = std::min(byGap.size(), kMostGuidingInstances);
    std::partial_sort(byGap.begin(), byGap.begin() + static_cast<std::ptrdiff_t>(count), byGap.end());
    for (size_t index = 0; index < count; ++index)
        targets_.push_back(*byGap[index].second);
    std::ranges::move(frames, std::back_inserter(targets_));
}

Vec2 SmartGuides::pullOn(const Bounds& moved, double reach) const {
    return {pullAlong(targets_, moved, &Vec2::x, reach), pullAlong(targets_, moved, &Vec2::y, reach)};
}

std::vector<Bounds> SmartGuides::linesFor(const Bounds& moved) const {
    std::vector<Bounds> lines;
    for (const Axis axis : {&Vec2::x, &Vec2::y})
        for (const double place : guideStopsOf(moved, axis))
            if (const std::optional<Bounds> line = guideLineAt(targets_, moved, axis, place))
                lines.push_back(*line);
    return lines;
}

} // namespace topple
