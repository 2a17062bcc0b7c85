#include "engine/behaviors/movement/mover.h"

namespace topple {
namespace {

SolidFilter solidFilterOf(Instance self, const MoverFields& fields) {
    return {self[fields.filterTags], self[fields.filterMode] != 0, self.uid()};
}

} // namespace

MoverFields declareMover(KindBuilder& kind) {
    const std::vector<Choice> modes{{"except", TR("Movement", "all solids but those tagged")},
                                    {"only", TR("Movement", "only the solids tagged")}};
    const Phrase modeLabel = TR("Movement", "Stopped by");
    const Phrase tagsLabel = TR("Solid", "Solid tags");
    const MoverFields fields{
        kind.numberProperty(
            {.id = "solidFilter",
             .label = modeLabel,
             .help = TR("Movement",
                        "Whether the tags name the solids that it passes through, or the only ones that stop it."),
             .kind = PropertyKind::Choice,
             .fallback = "except",
             .choices = modes}),
        kind.textProperty(
            {.id = "solidTags",
             .label = tagsLabel,
             .help =
                 TR("Movement", "Words with spaces between. A solid is tagged if its Solid behavior has any of them."),
             .kind = PropertyKind::Text,
             .fallback = ""}),
        kind.numberField("hasRested"), kind.numberField("restX"), kind.numberField("restY")};
    kind.action(
        {"set-solid-filter", TR("Movement", "Choose which solids stop it"),
         TR("Movement", "Be stopped by {mode} {tags}"),
         TR("Movement",
            "Lets it pass through some solids, by the tags of their Solid behavior: a ghost, or a door for one team.")},
        Parameters(parameter::choice("mode", modeLabel, modes), parameter::text("tags", tagsLabel)),
        [fields](Instance self, size_t mode, const std::string& tags) {
            self[fields.filterMode] = mode == 0 ? 0 : 1;
            self[fields.filterTags] = tags;
        });
    return fields;
}

Mover::Mover(Runtime& runtime, Instance self, const MoverFields& fields)
    : runtime_(runtime),
      self_(self),
      fields_(fields),
      filter_(solidFilterOf(self, fields)),
      probe_(Solids::of(runtime, self), self, filter_) {
    if (self[fields.hasRested] != 0)
        displacement_ = self.position() - Vec2{self[fields.restX], self[fields.restY]};
}

std::optional<SolidHit> Mover::move(Vec2 by, const SweepRules& rules) {
    if (by == Vec2())
        return std::nullopt;
    const auto hit = probe_.sweep(self_.position(), by, rules);
    self_.moveTo(hit ? hit->position : self_.position() + by);
    if (hit)
        noteBump(hit->solid);
    return hit;
}

std::optional<SolidHit> Mover::slide(Vec2 by) {
    constexpr int kMostWalls = 3;
    const Vec2 wanted = by;
    const auto first = move(by);
    auto hit = first;
    for (int wall = 0; hit && wall < kMostWalls; ++wall) {
        by = alongWall(by * (1 - hit->fraction), hit->normal);
        hit = dot(by, wanted) > 0 ? move(by) : std::nullopt;
    }
    return first;
}

bool Mover::turnTo(Degrees angle) {
    const Degrees before = self_[Column::Angle];
    if (normalized(angle) == before)
        return true;
    self_.turnTo(angle);
    probe_.takeShapeOf(self_);
    if (probe_.isFree(self_.position()))
        return true;
    self_.turnTo(before);
    probe_.takeShapeOf(self_);
    return false;
}

bool Mover::getFree(Vec2 up, double downCost) {
    const auto way = probe_.wayOut(self_.position());
    if (!way)
        return true;
    noteBump(way->solid);
    // Only one that was put there may pass through solids. Otherwise a press would drive it through the floor.
    const bool wasPutThere = !displacement_ || length(*displacement_) > probe_.longestSide() / 2;
    const auto place = wasPutThere ? nearestFreePlace(probe_, self_.position(), up, downCost)
                                   : shovedPlace(probe_, self_.position(), up);
    if (place)
        self_.moveTo(*place);
    return place.has_value();
}

void Mover::noteBump(InstanceKey solid) {
    const std::pair bump{self_.key(), solid};
    if (runtime_.bumps.empty() || runtime_.bumps.back() != bump)
        runtime_.bumps.push_back(bump);
}

void Mover::rest() {
    self_[fields_.hasRested] = 1;
    self_[fields_.restX] = self_[Column::X];
    self_[fields_.restY] = self_[Column::Y];
}

bool fireMovementTrigger(Runtime& runtime, const Cause& cause, Instance self) {
    runtime.fire(cause, self);
    Solids::noteTrigger(runtime);
    return !self.isDestroyed();
}

std::optional<Instance> otherInstance(Runtime& runtime, Instance self, Pickable type) {
    const auto first = runtime.partnerOrFirst(self, type);
    if (!first || first->uid() != self.uid())
        return first;
    const Pick pick = runtime.picks.of(type);
    return pick.count > 1 ? std::optional(runtime.world.instance(type, runtime.picks.rowAt(pick, 1))) : std::nullopt;
}

int stepCount(double distance, double longest) {
    constexpr double kMostSteps = 256;
    const double count = std::ceil(std::abs(distance) / longest);
    return count > 1 ? static_cast<int>(std::min(count, kMostSteps)) : 1;
}

} // namespace topple
