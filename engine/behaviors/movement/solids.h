#pragma once

#include "engine/behaviors/movement/solid_index.h"
#include "engine/events/service.h"

// What is in the way. A shape that only touches a solid does not overlap it here, unlike in overlap.h: a hero stands
// exactly on its floor, and fits a gap of exactly its size. Points and segments do count touching, or they would slip
// between two tiles.
namespace topple {

// Which solids count. By default, all.
struct SolidFilter {
    std::string tags;         // With spaces or commas between. Case is ignored.
    bool isInclusive = false; // Only solids with one of the tags count. Otherwise, only those with none.
    std::optional<Uid> except;
    std::optional<Uid> alsoExcept;

    bool admits(Uid solid, std::string_view tagsOfSolid) const;
};

struct SolidHit {
    InstanceKey solid;
    double fraction = 0; // Of the way that was asked for.
    Vec2 position;       // How far the point, or the mover's origin, gets.
    Vec2 normal;         // Of length 1, out of the solid.
    bool isJumpThru = false;
};

// It has an enabled Solid behavior, its collisions are on, and it is not destroyed.
bool isSolid(Instance instance, const SolidFilter& filter = {});
bool isJumpThru(Instance instance);

// For obstacles that need not be solids.
bool overlapsBox(Runtime& runtime, Instance obstacle, const Bounds& box);
std::optional<SolidHit> castRayAt(Runtime& runtime, Instance obstacle, Vec2 from, Vec2 to);

struct ProbeBuffers;

class Solids final : public CacheService {
public:
    Solids();
    ~Solids() override;

    // Brings it up to date, which takes a few ns for each solid. Ask again once anything may have moved a solid.
    static Solids& of(Runtime& runtime);
    // The same, but next to free while a phase or an instruction goes from one instance to the next.
    static Solids& of(Runtime& runtime, Instance asker);
    // Not brought up to date: enough for a probe that looks at only one obstacle.
    static Solids& unchecked(Runtime& runtime);
    // After setting off a trigger in the middle of such a round.
    static void noteTrigger(Runtime& runtime);

    Runtime& runtime() const { return *runtime_; }
    // True when there is no instance with Solid or Jump-thru, enabled or not.
    bool isEmpty() const { return index_.isEmpty(); }
    // Those of them whose bounds touch the area, by object and then row. Good until the next query.
    const std::vector<Instance>& near(const Bounds& area);

    // These leave out jump-thrus, and list solids by object and then row.
    std::vector<InstanceKey> overlapping(Instance instance, const SolidFilter& filter = {});
    std::vector<InstanceKey> overlapping(const Bounds& box, const SolidFilter& filter = {});
    std::vector<InstanceKey> containing(Vec2 point, const SolidFilter& filter = {});
    // The first on the way. From inside a solid, that one, at fraction 0.
    std::optional<SolidHit> castRay(Vec2 from, Vec2 to, const SolidFilter& filter = {});
    // Moves it to the nearest free place. False if none was found. For more, see probe.h and push_out.h.
    bool pushOut(Instance instance, const SolidFilter& filter = {});

    void beginLayout(Runtime& runtime) override { restore(runtime, {}); }
    void before(Runtime& /*runtime*/, Phase /*phase*/) override { round_.reset(); }
    void after(Runtime& /*runtime*/, Phase /*phase*/) override { round_.reset(); }
    void restore(Runtime& runtime, const Data& saved) override;

private:
    friend class Probe;

    // Who asked last.
    struct Round {
        const Table* table;
        Row row;
        const void* step; // Null in a phase.
        size_t cursor;
    };

    Runtime* runtime_ = nullptr;
    SolidIndex index_;
    std::optional<Round> round_;
    std::unique_ptr<ProbeBuffers> spareBuffers_;
};

} // namespace topple
