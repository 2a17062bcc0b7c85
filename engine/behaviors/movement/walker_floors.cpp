#include "engine/behaviors/movement/walker.h"

// How floors that move take a walker along, whatever it is that moves them.
namespace topple {
namespace {

// A floor that does more than this in one frame was put somewhere else, or turned round. It takes nobody along.
constexpr double kLongestRide = 256;
constexpr Degrees kSharpestRide = 20;
constexpr double kReachBeneath = 64;
// For a floor that has tilted or grown.
constexpr double kHighestLift = 8;

} // namespace

// Of the point of it that was under the walker's feet.
std::optional<Vec2> Walker::shiftOf(const WatchedFloorFields& watched) {
    const double type = self_[watched.type] - 1;
    const double uid = self_[watched.uid];
    if (!(type >= 0 && type < static_cast<double>(runtime_.world.tables().size()) && uid >= 0 && isUsableMeasure(uid)))
        return std::nullopt;
    const auto floor = runtime_.world.find(
        InstanceKey{static_cast<TypeIndex>(static_cast<std::uint32_t>(type)), static_cast<Uid>(uid)});
    if (!floor || !(isSolid(*floor) || isJumpThru(*floor)))
        return std::nullopt;
    const Vec2 before{self_[watched.x], self_[watched.y]};
    Vec2 shift = floor->position() - before;
    const Degrees turn = turnBetween(self_[watched.angle], (*floor)[Column::Angle]);
    if (turn != 0 && std::abs(turn) <= kSharpestRide) {
        const Bounds& extent = probe_.extent();
        const Vec2 feet = self_.position() + (extent.min + extent.max + scaled(extent.size(), down_)) / 2;
        shift = shift + rotated(feet - before, turn) - (feet - before);
    }
    return length(shift) <= kLongestRide ? std::optional(shift) : std::nullopt;
}

void Walker::liftOutOf(const WatchedFloorFields& watched, double most) {
    const double lift = probe_.distanceOut(self_.position(), up(), static_cast<Uid>(self_[watched.uid]));
    if (lift <= most)
        mover_.move(up() * lift, {.passesOverlapped = true});
}

void Walker::rideFloors() {
    const auto displacement = mover_.displacement();
    if (!displacement || length(*displacement) > probe_.longestSide())
        return;
    // Events that move it down into a jump-thru mean it to drop.
    const bool mayLift = dot(*displacement, down_) <= 0;
    double risen = 0;
    if (const auto shift = shiftOf(fields_.floor)) {
        const SweepRules rules{.passesOverlapped = true, .passes = static_cast<Uid>(self_[fields_.floor.uid])};
        const Vec2 start = self_.position();
        const double sinking = dot(*shift, down_);
        mover_.move(down_ * std::min(0.0, sinking), rules);
        mover_.move(right_ * dot(*shift, right_), rules);
        mover_.move(down_ * std::max(0.0, sinking), rules);
        if (mayLift)
            liftOutOf(fields_.floor, kHighestLift);
        risen = dot(start - self_.position(), down_);
    }
    if (const auto shift = shiftOf(fields_.beneath); shift && *shift != Vec2() && mayLift) {
        const double overtaken = -dot(*shift, down_) - self_[fields_.gapBeneath] - risen;
        mover_.move(up() * std::max(0.0, overtaken),
                    {.passesOverlapped = true, .passes = static_cast<Uid>(self_[fields_.beneath.uid])});
        liftOutOf(fields_.beneath, kHighestLift);
    }
}

// With a foot on each of two floors, it goes with the one that has more of it.
InstanceKey Walker::floorUnderMiddle(const SolidHit& floor) {
    const auto other = probe_.sweep(self_.position(), down_ / 2, {.passes = floor.solid.uid});
    if (!other || !isFloor(*other))
        return floor.solid;
    const Vec2 inside = self_.position() + down_;
    const auto footing = [&](InstanceKey key) {
        return std::min(probe_.distanceOut(inside, right_, key.uid), probe_.distanceOut(inside, right_ * -1, key.uid));
    };
    return footing(other->solid) > footing(floor.solid) ? other->solid : floor.solid;
}

void Walker::watch(const WatchedFloorFields& watched, std::optional<InstanceKey> key) {
    const auto floor = key ? runtime_.world.find(*key) : std::nullopt;
    self_[watched.type] = floor ? static_cast<double>(key->type) + 1 : 0;
    self_[watched.uid] = floor ? (*floor)[Column::Uid] : 0;
    self_[watched.x] = floor ? (*floor)[Column::X] : 0;
    self_[watched.y] = floor ? (*floor)[Column::Y] : 0;
    self_[watched.angle] = floor ? (*floor)[Column::Angle] : 0;
}

void Walker::watchFloors(const std::optional<SolidHit>& floor) {
    const auto ridden = floor ? std::optional(floorUnderMiddle(*floor)) : std::nullopt;
    watch(fields_.floor, ridden);
    // A solid that rises through the floor shoves it. A jump-thru would not.
    const SweepRules rules = ridden ? SweepRules{.passesSolids = true, .passes = ridden->uid} : SweepRules();
    const auto beneath = probe_.sweep(self_.position(), down_ * kReachBeneath, rules);
    watch(fields_.beneath, beneath && isFloor(*beneath) ? std::optional(beneath->solid) : std::nullopt);
    self_[fields_.gapBeneath] = beneath ? beneath->fraction * kReachBeneath : 0;
}

} // namespace topple
