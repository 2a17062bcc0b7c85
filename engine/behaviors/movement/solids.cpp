#include "engine/behaviors/movement/solids.h"

#include "base/text.h"
#include "engine/behaviors/movement/push_out.h"
#include "engine/events/runtime.h"

namespace topple {
namespace {

constexpr Bounds kJustAPoint{{0, 0}, {0, 0}};

template <class Test>
bool anyTagIn(std::string_view tags, Test test) {
    while (!tags.empty()) {
        const size_t end = std::min(tags.find_first_of(" ,"), tags.size());
        if (end > 0 && test(tags.substr(0, end)))
            return true;
        tags.remove_prefix(std::min(end + 1, tags.size()));
    }
    return false;
}

// As that behavior sees it.
std::optional<Instance> asObstacle(Instance instance, std::string_view kind) {
    const Component* behavior = instance.table.blueprint().behaviorOfKind(kind);
    if (behavior == nullptr || instance.isDestroyed() || instance[Column::Collides] == 0)
        return std::nullopt;
    const Instance obstacle = instance.as(*behavior);
    return obstacle[kObstacleEnabled] != 0 ? std::optional(obstacle) : std::nullopt;
}

SolidFilter leavingOut(Instance instance, SolidFilter filter) {
    (filter.except ? filter.alsoExcept : filter.except) = instance.uid();
    return filter;
}

} // namespace

bool SolidFilter::admits(Uid solid, std::string_view tagsOfSolid) const {
    if (solid == except || solid == alsoExcept)
        return false;
    return isInclusive == anyTagIn(tags, [&](std::string_view wanted) {
               return anyTagIn(tagsOfSolid, [&](std::string_view tag) { return sameName(tag, wanted); });
           });
}

bool isSolid(Instance instance, const SolidFilter& filter) {
    const auto solid = asObstacle(instance, kSolidKind);
    return solid && filter.admits(solid->uid(), (*solid)[kSolidTags]);
}

bool isJumpThru(Instance instance) {
    return asObstacle(instance, kJumpThruKind).has_value();
}

Solids::Solids() = default;

Solids::~Solids() = default;

Solids& Solids::unchecked(Runtime& runtime) {
    Solids& solids = runtime.service<Solids>();
    solids.runtime_ = &runtime;
    return solids;
}

Solids& Solids::of(Runtime& runtime) {
    Solids& solids = unchecked(runtime);
    solids.round_.reset();
    solids.index_.update(runtime);
    return solids;
}

Solids& Solids::of(Runtime& runtime, Instance asker) {
    Solids& solids = unchecked(runtime);
    const Round now{&asker.table, asker.row, runtime.isInEvent() ? runtime.runningStep : nullptr, runtime.cursor};
    const std::optional<Round> last = std::exchange(solids.round_, now);
    if (last && last->table == now.table && last->row < now.row && last->step == now.step &&
        (now.step == nullptr || last->cursor < now.cursor))
        solids.index_.update(runtime, asker.table, last->row, now.row);
    else
        solids.index_.update(runtime);
    return solids;
}

void Solids::noteTrigger(Runtime& runtime) {
    unchecked(runtime).round_.reset();
}

void Solids::restore(Runtime& /*runtime*/, const Data& /*saved*/) {
    round_.reset();
    index_.forget();
}

const std::vector<Instance>& Solids::near(const Bounds& area) {
    return index_.near(*runtime_, area);
}

std::vector<InstanceKey> Solids::overlapping(Instance instance, const SolidFilter& filter) {
    const SolidFilter others = leavingOut(instance, filter);
    return Probe(*this, instance, others).overlapping(instance.position());
}

std::vector<InstanceKey> Solids::overlapping(const Bounds& box, const SolidFilter& filter) {
    return Probe(*this, box, filter).overlapping({0, 0});
}

std::vector<InstanceKey> Solids::containing(Vec2 point, const SolidFilter& filter) {
    return Probe(*this, kJustAPoint, filter).overlapping(point);
}

std::optional<SolidHit> Solids::castRay(Vec2 from, Vec2 to, const SolidFilter& filter) {
    return Probe(*this, kJustAPoint, filter).sweep(from, to - from);
}

bool Solids::pushOut(Instance instance, const SolidFilter& filter) {
    const SolidFilter others = leavingOut(instance, filter);
    Probe probe(*this, instance, others);
    const auto place = nearestFreePlace(probe, instance.position());
    if (place)
        instance.moveTo(*place);
    return place.has_value();
}

bool overlapsBox(Runtime& runtime, Instance obstacle, const Bounds& box) {
    const SolidFilter all;
    Probe probe(Solids::unchecked(runtime), box, all);
    probe.lookOnlyAt(obstacle);
    return !probe.isFree({0, 0});
}

std::optional<SolidHit> castRayAt(Runtime& runtime, Instance obstacle, Vec2 from, Vec2 to) {
    const SolidFilter all;
    Probe probe(Solids::unchecked(runtime), kJustAPoint, all);
    probe.lookOnlyAt(obstacle);
    return probe.sweep(from, to - from);
}

} // namespace topple
