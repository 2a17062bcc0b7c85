#include "engine/physics/physics_simulation.h"

#include "engine/world/saved_tables.h"

namespace topple {
namespace {

template <class Test>
bool anyPickedBody(Runtime& runtime, Pickable type, Test test) {
    const Pick pick = runtime.picks.of(type);
    for (size_t position = 0; position < pick.count; ++position) {
        const std::optional<Instance> self =
            body::of(runtime.world.instance(type, runtime.picks.rowAt(pick, position)));
        // If one instance of an object has no body, none has.
        if (self ? test(*self) : !runtime.world.roster(type).isFamily)
            return self.has_value();
    }
    return false;
}

// Leaves one for each pair of instances, at the elements that hit hardest, with the impulse of them all.
void joinByInstances(std::vector<Touch>& touches, size_t first) {
    const auto uidsOf = [](const Touch& touch) { return UidPair{touch.self.uid, touch.other->uid}; };
    std::stable_sort(touches.begin() + static_cast<std::ptrdiff_t>(first), touches.end(),
                     [&](const Touch& a, const Touch& b) {
                         return std::pair{uidsOf(a), b.impulse} < std::pair{uidsOf(b), a.impulse};
                     });
    size_t count = first;
    for (size_t index = first; index < touches.size(); ++index) {
        if (count > first && uidsOf(touches[count - 1]) == uidsOf(touches[index]))
            touches[count - 1].impulse += touches[index].impulse;
        else
            std::swap(touches[count++], touches[index]);
    }
    touches.resize(count);
}

} // namespace

PhysicsSimulation::PhysicsSimulation(World& world, const Project& project)
    : gravity(project.physics.gravity),
      settings_(project.physics),
      solver_(project.physics),
      bodies_(world, solver_, settings_.compatibility),
      joints_(world, solver_, bodies_),
      contacts_(solver_, bodies_),
      overlaps_(solver_, bodies_),
      carried_(world) {}

body::UpdateTiming PhysicsSimulation::timing(const Runtime& runtime) const {
    return {runtime.clock.dt >= Solver::kShortestStep ? runtime.clock.dt : kFixedFrameSeconds, settings_.subSteps};
}

void PhysicsSimulation::listenFor(const std::vector<Interest>& interests) {
    contacts_.listenFor(interests);
    overlaps_.listenFor(interests);
    insides_.listenFor(interests);
    // To these events, every body is new.
    fresh_ = {};
}

void PhysicsSimulation::followEdit(const Project& before, const Project& now) {
    if (now.physics.gravity != before.physics.gravity)
        gravity = now.physics.gravity;
}

void PhysicsSimulation::update(Runtime& runtime) {
    const body::UpdateTiming timing{runtime.clock.dt, settings_.subSteps};
    rays_.clear();
    fresh_ = {fresh_.end, runtime.world.nextUid()};
    if (gravity != solver_.gravity())
        solver_.setGravity(gravity);
    if (!std::equal(pairsKeptApart.begin(), pairsKeptApart.end(), solver_.pairsKeptApart().begin(),
                    solver_.pairsKeptApart().end()))
        solver_.keepApart(pairsKeptApart);
    carried_.beforeUpdate(runtime.world, timing);
    drag_.beforeUpdate(runtime, timing);
    bodies_.send(timing, runtime.notices);
    solver_.beginUpdate();
    joints_.send(runtime.notices);
    contacts_.beforeUpdate(runtime);
    overlaps_.beforeUpdate(runtime, fresh_);
    insides_.beforeUpdate(runtime, fresh_);

    for (int step = 0; step < timing.subSteps; ++step) {
        if (step > 0)
            bodies_.drive(timing.dt / timing.subSteps);
        solver_.step(timing.dt / timing.subSteps);
    }

    bodies_.receive();
    // What "On pre-collision" destroyed or created has waited until now.
    runtime.world.settle();
    joints_.receive(timing.dt, runtime.notices);
    contacts_.afterUpdate(runtime.world);
    overlaps_.afterUpdate(runtime, fresh_);
    insides_.afterUpdate(runtime, fresh_);
}

void PhysicsSimulation::react(Runtime& runtime) {
    contacts_.fire(runtime);
    overlaps_.fire(runtime);
    insides_.fire(runtime);
    joints_.fireBreaks(runtime);
}

bool PhysicsSimulation::decidesCollision(Instance a, Instance b) const {
    return settings_.compatibility != Compatibility::Construct && body::enabledOf(a) && body::enabledOf(b);
}

void PhysicsSimulation::findCollisions(Runtime& runtime, PickablePair types, std::vector<Touch>& touches) {
    const size_t first = touches.size();
    runtime.spend(contacts_.contacts().size());
    for (const ElementContact& contact : contacts_.contacts()) {
        const auto isWanted = [&](InstanceKey self, InstanceKey other) {
            return runtime.world.isA(self.type, types.a) && runtime.world.isA(other.type, types.b);
        };
        if (isWanted(contact.touch.self, *contact.touch.other))
            touches.push_back(contact.touch);
        if (isWanted(*contact.touch.other, contact.touch.self))
            touches.push_back(contact.touch.reversed());
    }
    findSoftCollisions(runtime, types, touches);
    joinByInstances(touches, first);
}

// Those with no contact: with a sensor, or where neither body is dynamic.
void PhysicsSimulation::findSoftCollisions(Runtime& runtime, PickablePair types, std::vector<Touch>& touches) {

    const auto isNotDynamic = [](Instance self) { return !body::isDynamic(self); };
    if (!anyPickedBody(runtime, types.a, mayHaveSensor) && !anyPickedBody(runtime, types.b, mayHaveSensor) &&
        !(anyPickedBody(runtime, types.a, isNotDynamic) && anyPickedBody(runtime, types.b, isNotDynamic)))
        return;
    const auto counts = [&](Instance a, const Surface& ours, Instance b, const Surface& theirs) {
        return ours.isSensor || theirs.isSensor ||
               (isNotDynamic(a) && isNotDynamic(b) && collides(ours, theirs) &&
                !pairsKeptApart.contains(a.key().type, b.key().type));
    };
    found_.clear();
    finder_.find(runtime, {types, {}, counts, true}, found_);
    // What events have put on a path since was not there to be passed through.
    const auto wasThere = [&](InstanceKey key) {
        const Instance self = body::of(runtime.world.find(key).value()).value();
        return !self[body::kSweptPath].empty() || bodies_.isWhereItWasLeft(self);
    };
    for (const FoundOverlap& overlap : found_)
        if (overlap.when == Overlap::Now || (wasThere(overlap.touch.self) && wasThere(*overlap.touch.other)))
            touches.push_back(overlap.touch);
}

void PhysicsSimulation::findTouches(InstanceKey self, std::optional<Pickable> other, const World& world,
                                    std::vector<Touch>& touches) {
    looks_.clear();
    if (const std::optional<BodyHandle> handle = bodies_.handleOf(self))
        solver_.findContacts(*handle, std::nullopt, looks_);
    for (const PieceContact& look : looks_)
        if (!other || world.isA((look.a.instance == self ? look.b : look.a).instance.type, *other))
            touches.push_back(look.a.instance == self ? touchOf(look) : touchOf(look).reversed());
}

void PhysicsSimulation::noteRay(Vec2 from, Vec2 to) {
    constexpr size_t kMostShown = 2000;
    if (rays_.size() < kMostShown)
        rays_.push_back({hit ? PhysicsMark::Kind::RayHit : PhysicsMark::Kind::Ray, {from, hit ? hit->point : to}});
}

void PhysicsSimulation::drawMarks(World& world, DrawList& list) {
    const auto addFor = [&](InstanceKey key, PhysicsMark mark) {
        const std::optional<Instance> instance = world.find(key);
        if (instance && world.layers()[instance->layer()].isVisible && !mark.points.empty())
            list.layers[instance->layer()].marks.push_back(std::move(mark));
    };
    for (const Joint& joint : world.joints())
        addFor(*joint.body.instance, {PhysicsMark::Kind::Joint, pathOf(joint, world), joint.serial});
    looks_.clear();
    solver_.findAllContacts(looks_);
    ContactList touching;
    touching.join(looks_);
    for (const ElementContact& contact : touching.contacts) {
        const std::optional<Instance> self = world.find(contact.touch.self);
        // A normal is shown pointing out of the ground.
        const double outward = self && !body::isDynamic(body::of(*self).value()) ? -1 : 1;
        for (const ContactPoint& each : touching.pointsOf(contact))
            addFor(*contact.touch.other,
                   {PhysicsMark::Kind::Contact, {each.point, each.point + each.normal * outward}});
    }
    for (const PhysicsMark& ray : rays_)
        list.layers[world.view().mainLayer()].marks.push_back(ray);
}

void PhysicsSimulation::addTo(Hasher& hasher) const {
    hasher.addNumber(gravity.x).addNumber(gravity.y).addNumber(missedAt.x).addNumber(missedAt.y).addNumber(missedAfter);
    for (const TypePair pair : pairsKeptApart)
        hasher.addBits(static_cast<std::uint64_t>(pair.a)).addBits(static_cast<std::uint64_t>(pair.b));
    if (hit)
        hasher.addBits(hit->instance.uid)
            .addBits(hit->element)
            .addNumber(hit->point.x)
            .addNumber(hit->point.y)
            .addNumber(hit->distance);
    contacts_.addTo(hasher);
    overlaps_.addTo(hasher);
    insides_.addTo(hasher);
    drag_.addTo(hasher);
    carried_.addTo(hasher);
}

Data PhysicsSimulation::saved(const World& world) const {
    Data::List apart;
    for (const TypePair pair : pairsKeptApart)
        apart.emplace_back(Data::List{world.nameOf(pair.a), world.nameOf(pair.b)});
    Fields fields{{"gravity", gravity},
                  {"keptApart", std::move(apart)},
                  {"contacts", contacts_.saved()},
                  {"missedAt", missedAt},
                  {"missedAfter", missedAfter}};
    if (hit)
        fields.append("hit", Fields{{"object", world.nameOf(hit->instance.type)},
                                    {"uid", static_cast<double>(hit->instance.uid)},
                                    {"element", static_cast<double>(hit->element)},
                                    {"point", hit->point},
                                    {"normal", hit->normal},
                                    {"distance", hit->distance}});
    return fields;
}

void PhysicsSimulation::restore(World& world, const Data& saved) {
    gravity = saved.fields()["gravity"].pair();
    for (const Data& pair : saved.fields()["keptApart"].list()) {
        if (pair.list().size() != 2)
            continue;
        const std::optional<Pickable> a = world.named(pair.list().at(0).text());
        const std::optional<Pickable> b = world.named(pair.list().at(1).text());
        if (a && b)
            setKeptApart(world, {*a, *b}, true);
    }
    contacts_.restore(world, saved.fields()["contacts"]);
    missedAt = saved.fields()["missedAt"].pair();
    missedAfter = saved.fields()["missedAfter"].number();
    const Fields& last = saved.fields()["hit"].fields();
    const std::optional<Pickable> object = world.named(last["object"].text());
    if (!object || world.roster(*object).isFamily)
        return;
    if (const Blueprint& blueprint = world.roster(*object).members.front()->blueprint();
        blueprint.behaviorOfKind(kPhysicsKind) != nullptr)
        hit = {{blueprint.type, savedWhole<Uid>(last["uid"].number())},
               savedWhole<size_t>(last["element"].number()),
               last["point"].pair(),
               last["normal"].pair(),
               savedNumberIn(last["distance"])};
}

void PhysicsSimulation::setKeptApart(const World& world, PickablePair types, bool isKeptApart) {
    for (const Table* a : world.roster(types.a).members) {
        for (const Table* b : world.roster(types.b).members) {
            if (isKeptApart)
                pairsKeptApart.insert(a->blueprint().type, b->blueprint().type);
            else
                pairsKeptApart.erase(a->blueprint().type, b->blueprint().type);
        }
    }
}

PhysicsSimulation& physicsOf(const Runtime& runtime) {
    const auto isPhysics = [](const auto& simulation) {
        return dynamic_cast<PhysicsSimulation*>(simulation.get()) != nullptr;
    };
    const auto found = std::find_if(runtime.simulations.begin(), runtime.simulations.end(), isPhysics);
    // Only a game that halted as it started has none.
    if (found == runtime.simulations.end())
        throw GameHalt{TR("Engine", "The game was stopped.")};
    return static_cast<PhysicsSimulation&>(**found);
}

} // namespace topple
