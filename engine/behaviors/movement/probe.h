#pragma once

#include "engine/behaviors/movement/solids.h"

#include <span>

namespace topple {

// How deep a shape may be in a solid, in px, and still only touch it. It is there for rounding.
inline constexpr double kTouchDepth = 1e-4;

// Convex polygons, one after another.
struct PieceList {
    std::vector<Vec2> points;
    std::vector<size_t> ends;

    std::span<const Vec2> operator[](size_t piece) const;
    void clear();
};

// Each piece of a solid is grown by each piece of the moving shape, which leaves only a point to move among them.
struct ProbeBuffers {
    struct Side {
        Vec2 normal;
        double offset;

        double depthOf(Vec2 point) const { return offset - dot(normal, point); }
    };
    struct Block {
        InstanceKey owner;
        bool isJumpThru;
        size_t firstSide;
        size_t endSide;
    };

    PieceList shape; // From its origin.
    PieceList pieces;
    std::vector<Side> sides;
    std::vector<Block> blocks;
};

struct SweepRules {
    // Otherwise a solid that it is in already stops it from going deeper.
    bool passesOverlapped = false;
    bool passesSolids = false; // Only jump-thrus are left.
    std::optional<Uid> passes;
};

// Tries out places and straight moves for a shape, exactly, and moves nothing. Positions are those of the shape's
// origin. It is good until a solid changes, or a trigger is set off.
class Probe {
public:
    // The filter must outlast the probe.
    Probe(Solids& solids, Instance mover, const SolidFilter& filter);
    // The box is counted from the origin. One of no size is a point, for which touching counts.
    Probe(Solids& solids, const Bounds& box, const SolidFilter& filter);
    Probe(const Probe&) = delete;
    Probe& operator=(const Probe&) = delete;
    ~Probe();

    // When the mover has turned.
    void takeShapeOf(Instance mover);
    // This instance is then the one obstacle, be it a solid or not.
    void lookOnlyAt(Instance obstacle);
    // Jump-thrus then stop a sweep from outside, at a side whose normal has at least that much of `up` in it.
    void landOnJumpThrus(Vec2 up, double leastUpness);

    // From the origin.
    const Bounds& extent() const { return extent_; }
    double longestSide() const { return std::max(extent_.size().x, extent_.size().y); }

    std::optional<SolidHit> sweep(Vec2 from, Vec2 by, const SweepRules& rules = {});
    // These three leave out jump-thrus.
    bool isFree(Vec2 position);
    std::vector<InstanceKey> overlapping(Vec2 position);
    // For the piece that it is deepest in: the nearest place outside.
    std::optional<SolidHit> wayOut(Vec2 position);
    // How far it must go to leave the solids that it is in, or just the one solid or jump-thru. It may meet others.
    double distanceOut(Vec2 position, Vec2 direction, std::optional<Uid> only = {});

private:
    using Side = ProbeBuffers::Side;
    using Block = ProbeBuffers::Block;
    struct Crossing;

    Probe(Solids& solids, const SolidFilter& filter);
    std::span<const Side> sidesOf(const Block& block) const;
    const Side& nearestSide(const Block& block, Vec2 position) const;
    bool holds(const Block& block, Vec2 position) const;
    std::optional<Crossing> crossing(const Block& block, Vec2 from, Vec2 by, const SweepRules& rules) const;
    void gather(Vec2 from, Vec2 to);
    void addBlocks(Instance obstacle, const Bounds& area, bool isJumpThru);
    void addSides(std::span<const Vec2> piece, std::span<const Vec2> shape);

    Solids& solids_;
    const SolidFilter& filter_;
    std::unique_ptr<ProbeBuffers> buffers_;
    Bounds extent_;
    bool isPoint_ = false;
    std::optional<Instance> onlyObstacle_;
    std::optional<Vec2> up_;
    double leastUpness_ = 0;
    Bounds gathered_; // The positions for which the blocks are complete.
};

} // namespace topple
