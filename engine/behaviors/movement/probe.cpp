#include "engine/behaviors/movement/probe.h"

#include "engine/events/runtime.h"
#include "engine/world/own_shape.h"

namespace topple {
namespace {

// A long sweep looks at one stretch after another, so that it need not look at all that its diagonal spans.
constexpr double kStretchLength = 256;
constexpr double kMostStretches = 64;
// So that the next few questions find their blocks ready.
constexpr double kGatherMargin = 8;
// A mover thinner than this could fall between two tiles.
constexpr double kThinnestMover = 0.01;

Bounds grownBy(const Bounds& box, double margin) {
    const Vec2 corner{margin, margin};
    return {box.min - corner, box.max + corner};
}

std::array<Vec2, 4> cornersOf(const Bounds& box) {
    return {box.min, Vec2{box.max.x, box.min.y}, box.max, Vec2{box.min.x, box.max.y}};
}

void addBox(const Bounds& box, PieceList& list) {
    for (const Vec2 corner : cornersOf(box))
        list.points.push_back(corner);
    list.ends.push_back(list.points.size());
}

// With the instance's origin at `position`. Of an own shape, only those near the area, if there is one.
void addPiecesOf(Instance instance, Vec2 position, const Bounds* area, PieceList& list) {
    const Vec2 turn = unitVector(instance[Column::Angle]);
    const auto add = [&](const Polygon& piece, Vec2 origin, Vec2 scale) {
        for (const Vec2 point : piece)
            list.points.push_back(position + rotated(scaled(point - origin, scale), turn));
        list.ends.push_back(list.points.size());
        return false;
    };
    const Contour& contour = instance.contour();
    if (contour.outline.form != Outline::Form::Own) {
        for (const Polygon& piece : contour.outline.convexPieces)
            add(piece, contour.origin, instance.size());
        return;
    }
    Bounds local;
    if (area != nullptr)
        for (const Vec2 corner : cornersOf(*area))
            local.include(rotated(corner - position, Vec2{turn.x, -turn.y}));
    const auto shape = codeOf(*instance.table.blueprint().kind.kind).ownShape({instance.table, instance.row, {}});
    anyPieceNear(
        *shape, [&](const Bounds& box) { return area == nullptr || box.touches(local); },
        [&](const Polygon& piece) { return add(piece, {0, 0}, {1, 1}); });
}

double reachAlong(std::span<const Vec2> points, Vec2 direction) {
    double reach = -HUGE_VAL;
    for (const Vec2 point : points)
        reach = std::max(reach, dot(point, direction));
    return reach;
}

template <class Visit>
void forEachOutwardNormal(std::span<const Vec2> polygon, Visit visit) {
    double area = 0;
    for (size_t index = 2; index < polygon.size(); ++index)
        area += cross(polygon[index - 1] - polygon[0], polygon[index] - polygon[0]);
    for (size_t index = 0; index < polygon.size(); ++index) {
        const Vec2 edge = polygon[index + 1 < polygon.size() ? index + 1 : 0] - polygon[index];
        if (const double size = length(edge); size > 0)
            visit(Vec2{edge.y, -edge.x} / (area < 0 ? -size : size));
    }
}

} // namespace

std::span<const Vec2> PieceList::operator[](size_t piece) const {
    const size_t first = piece == 0 ? 0 : ends[piece - 1];
    return {points.data() + first, ends[piece] - first};
}

void PieceList::clear() {
    points.clear();
    ends.clear();
}

struct Probe::Crossing {
    double fraction; // At which it does more than touch.
    const Side* side;
    const Block* block;
};

Probe::Probe(Solids& solids, const SolidFilter& filter)
    : solids_(solids),
      filter_(filter),
      buffers_(solids.spareBuffers_ ? std::move(solids.spareBuffers_) : std::make_unique<ProbeBuffers>()) {}

Probe::Probe(Solids& solids, Instance mover, const SolidFilter& filter) : Probe(solids, filter) {
    takeShapeOf(mover);
}

Probe::Probe(Solids& solids, const Bounds& box, const SolidFilter& filter) : Probe(solids, filter) {
    buffers_->shape.clear();
    addBox(box, buffers_->shape);
    extent_ = box;
    isPoint_ = box.min == box.max;
}

Probe::~Probe() {
    solids_.spareBuffers_ = std::move(buffers_);
}

void Probe::takeShapeOf(Instance mover) {
    PieceList& shape = buffers_->shape;
    shape.clear();
    gathered_ = {};
    extent_ = {};
    if (mover[Column::Collides] != 0)
        addPiecesOf(mover, {0, 0}, nullptr, shape);
    solids_.runtime().spend(shape.points.size());
    for (const Vec2 point : shape.points)
        extent_.include(point);
    if (shape.points.empty()) {
        extent_.include({0, 0});
    } else if (std::min(extent_.size().x, extent_.size().y) < kThinnestMover) {
        extent_ = grownBy(extent_, kThinnestMover / 2);
        shape.clear();
        addBox(extent_, shape);
    }
}

void Probe::lookOnlyAt(Instance obstacle) {
    onlyObstacle_.emplace(obstacle);
    gathered_ = {};
}

void Probe::landOnJumpThrus(Vec2 up, double leastUpness) {
    up_ = up;
    leastUpness_ = leastUpness;
    gathered_ = {};
}

void Probe::gather(Vec2 from, Vec2 to) {
    Bounds wanted;
    wanted.include(from);
    wanted.include(to);
    if (!gathered_.touches({from, from}) || !gathered_.touches({to, to})) {
        gathered_ = grownBy(wanted, isPoint_ ? 0 : kGatherMargin);
        buffers_->blocks.clear();
        buffers_->sides.clear();
        if (buffers_->shape.ends.empty() || !isFinite(from) || !isFinite(to))
            return;
        const Bounds area = grownBy({gathered_.min + extent_.min, gathered_.max + extent_.max}, 2 * kTouchDepth);
        if (onlyObstacle_) {
            addBlocks(*onlyObstacle_, area, false);
        } else if (!solids_.isEmpty()) {
            for (const Instance other : solids_.near(area)) {
                if (isSolid(other, filter_))
                    addBlocks(other, area, false);
                else if (up_ && other.uid() != filter_.except && isJumpThru(other))
                    addBlocks(other, area, true);
            }
        }
    }
    solids_.runtime().spend(1 + buffers_->sides.size() / 4);
}

void Probe::addBlocks(Instance obstacle, const Bounds& area, bool isJumpThru) {
    // Far more than the time that it takes, so that the budget also limits the memory.
    constexpr size_t kStepsForOneSide = 20;
    ProbeBuffers& all = *buffers_;
    all.pieces.clear();
    addPiecesOf(obstacle, obstacle.position(), &area, all.pieces);
    for (size_t piece = 0; piece < all.pieces.ends.size(); ++piece) {
        for (size_t own = 0; own < all.shape.ends.size(); ++own) {
            const size_t first = all.sides.size();
            addSides(all.pieces[piece], all.shape[own]);
            const size_t count = all.sides.size() - first;
            if (count > 0)
                all.blocks.push_back({obstacle.key(), isJumpThru, first, first + count});
            solids_.runtime().spend(count * (kStepsForOneSide + count / 8));
        }
    }
}

void Probe::addSides(std::span<const Vec2> piece, std::span<const Vec2> shape) {
    const auto add = [&](Vec2 normal) {
        buffers_->sides.push_back({normal, reachAlong(piece, normal) + reachAlong(shape, normal * -1)});
    };
    forEachOutwardNormal(piece, add);
    forEachOutwardNormal(shape, [&](Vec2 normal) { add(normal * -1); });
    // Neither a point nor a solid of no width has the sides that close the block's ends.
    if (isPoint_)
        for (const Vec2 axis : {Vec2{0, -1}, Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}})
            add(axis);
}

std::span<const Probe::Side> Probe::sidesOf(const Block& block) const {
    return {buffers_->sides.data() + block.firstSide, block.endSide - block.firstSide};
}

const Probe::Side& Probe::nearestSide(const Block& block, Vec2 position) const {
    const std::span<const Side> sides = sidesOf(block);
    return *std::min_element(sides.begin(), sides.end(),
                             [&](const Side& a, const Side& b) { return a.depthOf(position) < b.depthOf(position); });
}

bool Probe::holds(const Block& block, Vec2 position) const {
    const double allowed = isPoint_ ? -kTouchDepth : kTouchDepth;
    const std::span<const Side> sides = sidesOf(block);
    return std::all_of(sides.begin(), sides.end(), [&](const Side& side) { return side.depthOf(position) > allowed; });
}

std::optional<Probe::Crossing> Probe::crossing(const Block& block, Vec2 from, Vec2 by, const SweepRules& rules) const {
    const double allowed = isPoint_ ? -kTouchDepth : kTouchDepth;
    Crossing entry{-HUGE_VAL, nullptr, &block};
    double exit = HUGE_VAL;
    for (const Side& side : sidesOf(block)) {
        const double depth = side.depthOf(from) - allowed;
        const double outward = dot(side.normal, by);
        if (outward >= 0 && depth <= 0)
            return std::nullopt;
        if (outward > 0)
            exit = std::min(exit, depth / outward);
        else if (outward < 0 && depth / outward > entry.fraction)
            entry = {depth / outward, &side, &block};
    }
    if (entry.fraction < 0) {
        const Side& nearest = nearestSide(block, from);
        const bool goesDeeper = isPoint_ || dot(nearest.normal, by) < -1e-9 * length(by);
        if (block.isJumpThru || rules.passesOverlapped || !goesDeeper)
            return std::nullopt;
        return Crossing{0, &nearest, &block};
    }
    if (entry.fraction >= exit || (block.isJumpThru && dot(entry.side->normal, *up_) < leastUpness_))
        return std::nullopt;
    return entry;
}

std::optional<SolidHit> Probe::sweep(Vec2 from, Vec2 by, const SweepRules& rules) {
    if (!isFinite(by) || (solids_.isEmpty() && !onlyObstacle_))
        return std::nullopt;
    const int stretches = static_cast<int>(std::clamp(std::ceil(length(by) / kStretchLength), 1.0, kMostStretches));
    for (int stretch = 0; stretch < stretches; ++stretch) {
        const double end = (stretch + 1.0) / stretches;
        gather(from + by * (static_cast<double>(stretch) / stretches), from + by * end);
        std::optional<Crossing> first;
        for (const Block& block : buffers_->blocks) {
            if (block.owner.uid == rules.passes || (rules.passesSolids && !block.isJumpThru))
                continue;
            const auto found = crossing(block, from, by, rules);
            if (found && found->fraction <= end && (!first || found->fraction < first->fraction))
                first = found;
        }
        if (!first)
            continue;
        const Side& side = *first->side;
        SolidHit hit{first->block->owner, 0, from, side.normal, first->block->isJumpThru};
        if (first->fraction > 0 && side.depthOf(from) < 0) {
            hit.fraction = std::min(1.0, side.depthOf(from) / dot(side.normal, by));
            hit.position = from + by * hit.fraction;
            // Takes out the rounding, so that whole numbers stay whole.
            hit.position = hit.position + side.normal * side.depthOf(hit.position);
        }
        return hit;
    }
    return std::nullopt;
}

bool Probe::isFree(Vec2 position) {
    return !wayOut(position);
}

std::vector<InstanceKey> Probe::overlapping(Vec2 position) {
    gather(position, position);
    std::vector<InstanceKey> owners;
    for (const Block& block : buffers_->blocks)
        if (!block.isJumpThru && (owners.empty() || owners.back() != block.owner) && holds(block, position))
            owners.push_back(block.owner);
    return owners;
}

std::optional<SolidHit> Probe::wayOut(Vec2 position) {
    gather(position, position);
    std::optional<SolidHit> way;
    double deepest = -HUGE_VAL;
    for (const Block& block : buffers_->blocks) {
        if (block.isJumpThru || !holds(block, position))
            continue;
        const Side& side = nearestSide(block, position);
        if (const double depth = side.depthOf(position); depth > deepest) {
            deepest = depth;
            way = SolidHit{block.owner, 0, position + side.normal * depth, side.normal};
        }
    }
    return way;
}

double Probe::distanceOut(Vec2 position, Vec2 direction, std::optional<Uid> only) {
    gather(position, position);
    double distance = 0;
    for (const Block& block : buffers_->blocks) {
        if ((only ? block.owner.uid != *only : block.isJumpThru) || !holds(block, position))
            continue;
        double exit = HUGE_VAL;
        for (const Side& side : sidesOf(block))
            if (const double outward = dot(side.normal, direction); outward > 0)
                exit = std::min(exit, side.depthOf(position) / outward);
        distance = std::max(distance, exit);
    }
    return distance;
}

} // namespace topple
