#include "engine/behaviors/effects/attachment.h"
#include "engine/behaviors/effects/effect_kinds.h"
#include "engine/behaviors/effects/following.h"
#include "engine/behaviors/effects/instance_link.h"
#include "engine/behaviors/effects/measures.h"
#include "engine/behaviors/effects/stored.h"
#include "engine/objects/kinds.h"
#include "engine/objects/sprite/image_points.h"

namespace topple::effects {
namespace {

// The first five are in the order of the choices of "Pin to object".
enum class PinMode { PositionAndAngle, Position, Angle, Rope, Bar, ImagePoint };

struct Pin {
    std::optional<InstanceLink> leader;
    PinMode mode = PinMode::PositionAndAngle;
    Attachment attachment;
    double distance = 0;
    std::string pointName; // Empty when the point is given by its number.
    double pointNumber = 0;

    static void members(auto& self, auto visit) {
        visit("leader", self.leader);
        visit("mode", self.mode);
        visit("attachment", self.attachment);
        visit("distance", self.distance);
        visit("pointName", self.pointName);
        visit("pointNumber", self.pointNumber);
    }
};

struct PinFields {
    StateField<Stored<Pin>> pin;
    NumberField destroy;
};

const PinFields& pinFieldsOf(Instance self) {
    return std::any_cast<const PinFields&>(self.component().prepared);
}

Pin& pinOf(Instance self) {
    return self[pinFieldsOf(self).pin];
}

std::optional<Instance> leaderOfPin(World& world, Instance self) {
    const Pin& pin = pinOf(self);
    return pin.leader ? pin.leader->find(world) : std::nullopt;
}

// Null if there is nothing to pin it to, and then it stays as it was.
Pin* pinTo(Runtime& runtime, Instance self, Pickable type, PinMode mode, Followed followed) {
    const std::optional<Instance> leader = runtime.partnerOrFirst(self, type);
    if (!leader || leader->uid() == self.uid())
        return nullptr;
    pinOf(self) = {InstanceLink::to(*leader), mode, Attachment::between(Pose::of(self), Pose::of(*leader), followed),
                   length(self.position() - leader->position())};
    return &pinOf(self);
}

void placePinned(Runtime& runtime, Instance self, Instance leader) {
    const Pin& pin = pinOf(self);
    pin.attachment.place(self, Pose::of(leader));
    if (pin.mode == PinMode::ImagePoint) {
        const NumberOrName point = pin.pointName.empty() ? NumberOrName(pin.pointNumber) : NumberOrName(pin.pointName);
        self.moveTo(usable(imagePointOf(runtime, leader, point).value_or(leader.position())));
    } else if (pin.mode == PinMode::Rope || pin.mode == PinMode::Bar) {
        const Vec2 away = self.position() - leader.position();
        const double distance = length(away);
        if (distance > pin.distance || (pin.mode == PinMode::Bar && distance < pin.distance))
            self.moveTo(usable(leader.position() + (distance > 0 ? away / distance : Vec2{1, 0}) * pin.distance));
    }
}

void declarePinning(KindBuilder& kind) {
    kind.action(
        {"pin", TR("Pin", "Pin to object"), TR("Pin", "Pin to {object} by {mode}"),
         TR("Pin",
            "From now on it keeps its present place beside the other. A rope only stops it from getting further away, and a bar keeps the distance.")},
        Parameters(parameter::object(), parameter::choice("mode", TR("Pin", "By"),
                                                          {{"position-and-angle", TR("Pin", "position and angle")},
                                                           {"position", TR("Pin", "position")},
                                                           {"angle", TR("Pin", "angle")},
                                                           {"rope", TR("Pin", "a rope")},
                                                           {"bar", TR("Pin", "a bar")}})),
        [](Runtime& runtime, Instance self, Pickable type, size_t choice) {
            const auto mode = static_cast<PinMode>(choice);
            const bool moves = mode == PinMode::PositionAndAngle || mode == PinMode::Position;
            const bool turns = mode == PinMode::PositionAndAngle || mode == PinMode::Angle;
            pinTo(runtime, self, type, mode, {.x = moves, .y = moves, .angle = turns, .orbit = true});
        });
    const auto angle = parameter::flag("angle", TR("Effects", "Follow angle"));
    kind.action(
        {"pin-properties", TR("Pin", "Pin chosen properties"),
         TR("Pin", "Pin to {object}: X {x}, Y {y}, angle {angle}, size {size}"),
         TR("Pin",
            "It follows only what you choose. Without the angle it does not swing round the other either, which suits a health bar.")},
        Parameters(parameter::object(), parameter::flag("x", TR("Effects", "Follow X")),
                   parameter::flag("y", TR("Effects", "Follow Y")), angle,
                   parameter::flag("size", TR("Effects", "Follow size"), false)),
        [](Runtime& runtime, Instance self, Pickable type, bool x, bool y, bool turns, bool size) {
            pinTo(runtime, self, type, PinMode::PositionAndAngle,
                  {.x = x, .y = y, .angle = turns, .size = size, .orbit = turns});
        });
    kind.action(
        {"pin-to-image-point", TR("Pin", "Pin to image point"), TR("Pin", "Pin to image point {point} of {object}"),
         TR("Pin", "Keeps it on a named place of a sprite, through every frame of its animations: a sword in a hand.")},
        Parameters(parameter::object(),
                   parameter::numberOrName("point", TR("Pin", "Image point"), "1", Suggestions::ImagePoints),
                   parameter::extra(angle)),
        [](Runtime& runtime, Instance self, Pickable type, const NumberOrName& point, bool turns) {
            Pin* pin = pinTo(runtime, self, type, PinMode::ImagePoint, {.angle = turns});
            if (pin == nullptr)
                return;
            if (const auto* name = std::get_if<std::string>(&point))
                pin->pointName = name->substr(0, byteOfCharacter(*name, kMaxTagBytes));
            else
                pin->pointNumber = usable(std::get<double>(point));
        });
    kind.action({"unpin", TR("Pin", "Unpin"), TR("Pin", "Unpin"), TR("Pin", "Leaves it where it is, free to move.")},
                Parameters(), [](Instance self) { pinOf(self) = {}; });
}

void declarePinSettings(KindBuilder& kind, NumberField destroy) {
    const Phrase distanceHelp = TR("Pin", "The length of its rope or bar, in pixels.");
    kind.action(
        {"set-distance", TR("Pin", "Set pin distance"), TR("Pin", "Set pin distance to {distance}"), distanceHelp},
        Parameters(parameter::number("distance", TR("Objects", "Distance in pixels"), "100")),
        [](Instance self, double distance) { pinOf(self).distance = std::max(0.0, distance); });
    kind.action({"set-destroy", TR("Pin", "Set destroy with it"), TR("Pin", "Set destroy with it to {value}"),
                 TR("Pin", "Whether it is destroyed when what it is pinned to is.")},
                Parameters(parameter::flag("value", TR("Pin", "Destroy with it"))),
                [destroy](Instance self, bool destroys) { self[destroy] = destroys ? 1 : 0; });
    kind.condition({"is-pinned", TR("Pin", "Is pinned"), TR("Pin", "Is pinned"),
                    TR("Pin", "Keeps the instances that are pinned to something.")},
                   Parameters(),
                   [](Runtime& runtime, Instance self) { return leaderOfPin(runtime.world, self).has_value(); });
    kind.expression("Distance", distanceHelp, [](Instance self) { return pinOf(self).distance; });
    kind.expression("PinnedUID", TR("Pin", "The UID of what it is pinned to, or -1."), [](Instance self) {
        // Until the frame ends, so that "On destroyed" can find what was pinned to the instance.
        const Pin& pin = pinOf(self);
        return pin.leader ? static_cast<double>(pin.leader->uid) : -1;
    });
}

} // namespace

void listPinned(Runtime& runtime, const std::vector<Instance>& holders, std::vector<Follower>& followers) {
    for (const Instance self : holders)
        if (const auto leader = leaderOfPin(runtime.world, self))
            followers.push_back({self, *leader, placePinned});
}

bool releaseOrphanedPins(Runtime& runtime, const std::vector<Instance>& holders) {
    runtime.spend(5 * holders.size());
    bool hasDestroyed = false;
    for (const Instance self : holders) {
        if (!pinOf(self).leader || leaderOfPin(runtime.world, self))
            continue;
        pinOf(self) = {};
        if (self[pinFieldsOf(self).destroy] != 0) {
            runtime.destroy(self);
            hasDestroyed = true;
        }
    }
    return hasDestroyed;
}

KindDescriptor pinKind() {
    KindBuilder kind({.id = kPinId,
                      .name = TR("Pin", "Pin"),
                      .help = TR("Pin", "Lets events stick it to another object: a hat on a head, a turret on a tank."),
                      .icon = "pin-angle",
                      .role = KindRole::Behavior,
                      .category = category::kPlacing});
    kind.service<Following>(Following::kName);
    const PinFields fields{
        kind.stateField<Stored<Pin>>("pin"),
        kind.numberProperty({.id = "destroy",
                             .label = TR("Pin", "Destroy with it"),
                             .help = TR("Pin", "Whether it is destroyed when what it is pinned to is."),
                             .kind = PropertyKind::Flag,
                             .fallback = false})};
    kind.code().prepare = [fields](Blueprint& /*blueprint*/, const Fields& /*properties*/) { return std::any(fields); };
    declarePinning(kind);
    declarePinSettings(kind, fields.destroy);
    return kind.finish();
}

} // namespace topple::effects
