#include "player/render/interpolation.h"

#include <unordered_map>

namespace topple {
namespace {

constexpr Degrees kWidestSwing = 60;
constexpr double kFastestZoom = 1.25; // A factor in one frame. Any more is a cut.

template <class Thing>
std::uint64_t identityOf(const Thing& thing) {
    if constexpr (requires { thing.part; })
        return thing.uid + thing.part * 0x9e3779b97f4a7c15U; // Far from every uid, whatever the part.
    else if constexpr (requires { thing.uid; })
        return thing.uid;
    else
        return thing.serial;
}

// Finds, in the frame before, the first of the things that have a uid or a serial.
template <class Thing>
class Predecessors {
public:
    explicit Predecessors(const std::vector<Thing>& things) : things_(things) {}

    // A body of several shapes has a run of outlines with one uid, which come back in their order.
    const Thing* next(std::uint64_t uid) {
        // Between most frames the order stays the same, and no index is needed.
        if (expected_ >= things_.size() || identityOf(things_[expected_]) != uid) {
            if (firstWithUid_.empty())
                for (size_t index = 0; index < things_.size(); ++index)
                    firstWithUid_.try_emplace(identityOf(things_[index]), index);
            const auto found = firstWithUid_.find(uid);
            if (found == firstWithUid_.end())
                return nullptr;
            expected_ = found->second;
        }
        return &things_[expected_++];
    }

private:
    const std::vector<Thing>& things_;
    size_t expected_ = 0;
    std::unordered_map<std::uint64_t, size_t> firstWithUid_;
};

bool isSlide(Vec2 from, Vec2 to) {
    return dot(to - from, to - from) <= kLongestSlide * kLongestSlide;
}

Vec2 between(Vec2 from, Vec2 to, double fraction) {
    return from + (to - from) * fraction;
}

Degrees angleBetween(Degrees from, Degrees to, double fraction) {
    const Degrees turn = std::abs(to - from) <= kWidestSwing ? to - from : turnBetween(from, to);
    return std::abs(turn) <= kWidestSwing ? to - turn * (1 - fraction) : to;
}

// A pattern looks the same a whole tile further on, which is where many games make it jump to.
void setPatternBack(DrawItem& item, const DrawItem& before, double fraction) {
    Vec2 way = item.tileOffset - before.tileOffset;
    for (const auto axis : {&Vec2::x, &Vec2::y})
        if (item.tileSize.*axis > 0)
            way.*axis = std::remainder(way.*axis, item.tileSize.*axis);
    if (isSlide({}, way))
        item.tileOffset = item.tileOffset - way * (1 - fraction);
}

void setBack(DrawItem& item, const DrawItem& before, double fraction) {
    Placement& now = item.placement;
    const Placement& then = before.placement;
    if (item.figure != before.figure || now.origin != then.origin || !isSlide(then.position, now.position))
        return;
    now.position = between(then.position, now.position, fraction);
    if (now.angle != then.angle)
        now.angle = angleBetween(then.angle, now.angle, fraction);
    if (item.figure == Figure::TiledImage)
        setPatternBack(item, before, fraction);
    if (now.size == then.size)
        return;
    // Mirroring is instant, and a text in a new box would have to be set again.
    const bool isSameWayRound = now.size.x * then.size.x > 0 && now.size.y * then.size.y > 0;
    if (isSameWayRound && item.figure != Figure::Text && isSlide(then.size, now.size))
        now.size = between(then.size, now.size, fraction);
}

void setBack(BodyOutline& body, const BodyOutline& before, double fraction) {
    const bool isCircle = body.points.empty();
    if (body.points.size() != before.points.size() ||
        !(isCircle ? isSlide(before.centre, body.centre) : isSlide(before.points[0], body.points[0])))
        return;
    body.centre = between(before.centre, body.centre, fraction);
    body.angle = angleBetween(before.angle, body.angle, fraction);
    for (size_t index = 0; index < body.points.size(); ++index)
        body.points[index] = between(before.points[index], body.points[index], fraction);
}

// Points that are new grow out of the end. If any has jumped, all stay, or the line would be torn.
void setBack(Polygon& points, const Polygon& before, double fraction) {
    const auto earlier = [&](size_t index) { return before[std::min(index, before.size() - 1)]; };
    for (size_t index = 0; index < points.size(); ++index)
        if (before.empty() || !isSlide(earlier(index), points[index]))
            return;
    for (size_t index = 0; index < points.size(); ++index)
        points[index] = between(earlier(index), points[index], fraction);
}

void setBack(Stroke& stroke, const Stroke& before, double fraction) {
    setBack(stroke.points, before.points, fraction);
}

// Contacts and rays have no serials, and are matched by their order only while their number stays the same.
void setMarksBack(std::vector<PhysicsMark>& marks, const std::vector<PhysicsMark>& earlier, double fraction) {
    Predecessors<PhysicsMark> predecessors(earlier);
    for (size_t index = 0; index < marks.size(); ++index) {
        PhysicsMark& mark = marks[index];
        const PhysicsMark* before = marks.size() == earlier.size() ? &earlier[index] : nullptr;
        if (mark.kind == PhysicsMark::Kind::Joint)
            before = predecessors.next(mark.serial);
        if (before != nullptr && before->kind == mark.kind)
            setBack(mark.points, before->points, fraction);
    }
}

// True if any of them was in the frame before.
template <class Thing>
bool setAllBack(std::vector<Thing>& things, const std::vector<Thing>& earlier, double fraction) {
    Predecessors<Thing> predecessors(earlier);
    bool isAnyKnown = false;
    for (Thing& thing : things) {
        if (const Thing* before = predecessors.next(identityOf(thing))) {
            setBack(thing, *before, fraction);
            isAnyKnown = true;
        }
    }
    return isAnyKnown;
}

// An area moves with its item. Strokes that stand alone may also change their points.
void setPathsBack(DrawList& list, size_t layer, const DrawList& previous, double fraction) {
    Predecessors<DrawItem> predecessors(previous.layers[layer].items);
    for (const DrawItem& item : list.layers[layer].items) {
        const DrawItem* before = predecessors.next(identityOf(item));
        if (item.figure != Figure::Path || before == nullptr || before->figure != Figure::Path ||
            item.resource >= list.paths.size() || before->resource >= previous.paths.size())
            continue;
        std::shared_ptr<const PathShape>& now = list.paths[item.resource].shape;
        const std::shared_ptr<const PathShape>& then = previous.paths[before->resource].shape;
        if (!now || !then || now == then || !now->area.empty())
            continue;
        auto shape = std::make_shared<PathShape>(*now);
        setAllBack(shape->strokes, then->strokes, fraction);
        now = std::move(shape);
    }
}

void setViewBack(DrawLayer& layer, const DrawLayer& before, double fraction) {
    if (isSlide(before.scroll, layer.scroll))
        layer.scroll = between(before.scroll, layer.scroll, fraction);
    if (layer.zoom <= before.zoom * kFastestZoom && before.zoom <= layer.zoom * kFastestZoom)
        layer.zoom = before.zoom + (layer.zoom - before.zoom) * fraction;
    layer.angle = angleBetween(before.angle, layer.angle, fraction);
}

} // namespace

DrawList interpolated(const DrawList& previous, const DrawList& latest, double fraction) {
    DrawList result = latest;
    if (!(fraction < 1) || previous.layers.size() != latest.layers.size())
        return result;
    fraction = std::max(fraction, 0.0);
    for (size_t index = 0; index < result.layers.size(); ++index) {
        DrawLayer& layer = result.layers[index];
        const DrawLayer& before = previous.layers[index];
        const bool hasKnownItems = setAllBack(layer.items, before.items, fraction);
        const bool hasKnownBodies = setAllBack(layer.bodies, before.bodies, fraction);
        setMarksBack(layer.marks, before.marks, fraction);
        if (!result.paths.empty())
            setPathsBack(result, index, previous, fraction);
        // A new layout has only new instances, and its view must not slide in from where the old one was.
        if (hasKnownItems || hasKnownBodies)
            setViewBack(layer, before, fraction);
    }
    return result;
}

} // namespace topple
