#include "engine/physics/contact_watch.h"

#include "engine/events/causes.h"
#include "engine/physics/physics_causes.h"
#include "engine/world/saved_tables.h"

namespace topple {

void ContactWatch::listenFor(const std::vector<Interest>& interests) {
    using namespace cause;
    triggered_ = pairsWith(interests, {&kContactStarted, &kContactLasted, &kContactLost});
    solver_.wishes().recorded = pairsWith(interests, {&kContactStarted, &kContactLasted, &kContactLost, &kCollided});
    solver_.wishes().asked = pairsWith(interests, {&kAboutToCollide});
    if (!hasUpdated_)
        return;
    // What touches already is no news to events that have just been added.
    looks_.clear();
    solver_.takeRecordedContacts(looks_);
    now_.join(looks_);
}

void ContactWatch::beforeUpdate(Runtime& runtime) {
    hasUpdated_ = true;
    verdicts_.clear();
    solver_.wishes().allows = [this, &runtime](const PieceContact& look) { return allows(runtime, look); };
}

bool ContactWatch::allows(Runtime& runtime, const PieceContact& look) {
    const Meeting meeting{touchOf(look)};
    const auto [verdict, isNew] = verdicts_.try_emplace(meeting.key(), false);
    const auto isDestroyed = [&](const ContactSide& side) { return runtime.world.find(side.instance)->isDestroyed(); };
    // One that an earlier trigger destroyed hits nothing more.
    if (!isNew || isDestroyed(look.a) || isDestroyed(look.b))
        return verdict->second;
    bodies_.receiveOne(look.a.instance);
    bodies_.receiveOne(look.b.instance);
    isCancelled_ = false;
    runtime.fire(cause::kAboutToCollide, meeting.touch);
    runtime.fire(cause::kAboutToCollide, meeting.touch.reversed());
    return verdict->second = !isCancelled_;
}

void ContactWatch::afterUpdate(World& world) {
    std::swap(before_, now_.contacts);
    looks_.clear();
    solver_.takeRecordedContacts(looks_);
    now_.join(looks_);
    for (ElementContact& contact : now_.contacts)
        if (triggered_.contains(contact.touch.self.type, contact.touch.other->type))
            addNotifiedSides(contact, world);
}

Data ContactWatch::saved() const {
    Data::List contacts;
    for (const ElementContact& contact : now_.contacts)
        contacts.emplace_back(
            std::apply([](auto... parts) { return Data::List{static_cast<double>(parts)...}; }, contact.key()));
    return contacts;
}

void ContactWatch::restore(World& world, const Data& saved) {
    for (const Data& each : saved.list()) {
        if (each.list().size() < 4)
            continue;
        const auto part = [&](size_t index) { return savedWhole<size_t>(each.list().at(index).number()); };
        const auto has = [](const std::optional<Instance>& instance, size_t element) {
            const std::optional<Instance> self = instance ? body::of(*instance) : std::nullopt;
            return self && element <= body::geometryOf(*self).elementCount();
        };
        const std::optional<Instance> self = world.find(Uid{part(0)});
        const std::optional<Instance> other = world.find(Uid{part(1)});
        if (has(self, part(2)) && has(other, part(3)))
            now_.contacts.emplace_back().touch = {self->key(), other->key(), part(2), part(3)};
    }
}

void ContactWatch::fire(Runtime& runtime) {
    if (triggered_.empty())
        return;
    for (const ElementContact& contact : now_.contacts) {
        if (!std::binary_search(before_.begin(), before_.end(), contact))
            fireStart(runtime, contact);
        else if (contact.isAwake)
            fireForNotified(runtime, cause::kContactLasted, contact);
        runtime.world.settle();
    }
    fireEnds(runtime, cause::kContactLost, before_, now_.contacts);
}

void ContactWatch::fireStart(Runtime& runtime, const ElementContact& contact) const {
    fireForNotified(runtime, cause::kContactStarted, contact);
    Meeting atPoint = static_cast<const Meeting&>(contact);
    atPoint.touch.isOnePoint = true;
    for (const ContactPoint& each : now_.pointsOf(contact)) {
        atPoint.touch.point = each.point;
        atPoint.touch.normal = each.normal;
        atPoint.touch.impulse = each.impulse;
        fireForNotified(runtime, cause::kContactStarted, atPoint);
    }
}

} // namespace topple
