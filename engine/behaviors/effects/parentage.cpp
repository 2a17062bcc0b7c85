#include "engine/behaviors/effects/parentage.h"

#include "engine/behaviors/effects/stored.h"

namespace topple::effects {
namespace {

bool isPersistent(const World& world, const InstanceLink& link) {
    return link.likelyTable < world.tables().size() &&
           world.tables()[link.likelyTable].blueprint().lifespan == Lifespan::Persistent;
}

} // namespace

void listChildren(Runtime& runtime, std::vector<Follower>& followers) {
    runtime.service<Parentage>().list(runtime.world, followers);
}

void Parentage::Bond::place(Instance follower, Instance leader) {
    const Pose childNow = Pose::of(follower);
    const Pose parentNow = Pose::of(leader);
    attachment.adopt(childThen, childNow, parentThen);
    attachment.place(follower, parentNow);
    // Working its place out again would only add rounding to what events have set.
    if (parentNow == parentThen) {
        follower.moveTo(childNow.position);
        follower.resize(childNow.size);
        follower.turnTo(childNow.angle);
    }
    childThen = Pose::of(follower);
    parentThen = parentNow;
}

bool Parentage::attach(Runtime& runtime, Instance child, Instance parent, Followed followed, bool diesWithParent) {
    const auto first = children_.lower_bound({child.uid(), 0});
    const bool hasChildren = first != children_.end() && first->first == child.uid();
    for (std::optional above = InstanceLink::to(parent); above;
         above = hasChildren ? parentOf(above->uid) : std::nullopt) {
        runtime.spend(10);
        if (above->uid == child.uid())
            return false;
    }
    runtime.spend(50);
    Bond bond{InstanceLink::to(child), InstanceLink::to(parent), {}, diesWithParent, Pose::of(child), Pose::of(parent)};
    bond.attachment = Attachment::between(bond.childThen, bond.parentThen, followed);
    if (const auto earlier = bonds_.find(child.uid()); earlier != bonds_.end()) {
        // Or else it would stay as dim and as hidden as its last parent made it.
        Bond& old = earlier->second;
        old.attachment.adopt(old.childThen, bond.childThen, old.parentThen);
        bond.attachment.own.opacity = old.attachment.own.opacity;
        bond.attachment.own.isVisible = old.attachment.own.isVisible;
    }
    add(runtime, bond);
    return true;
}

void Parentage::detach(Runtime& runtime, Instance child) {
    const auto bond = bonds_.find(child.uid());
    if (bond == bonds_.end())
        return;
    if (const auto parent = bond->second.parent.find(runtime.world))
        bond->second.place(child, *parent);
    remove(child.uid());
}

std::optional<InstanceLink> Parentage::parentOf(Uid child) const {
    const auto bond = bonds_.find(child);
    return bond != bonds_.end() ? std::optional(bond->second.parent) : std::nullopt;
}

std::vector<InstanceLink> Parentage::childrenOf(Runtime& runtime, Uid parent) const {
    std::vector<InstanceLink> found;
    for (auto pair = children_.lower_bound({parent, 0}); pair != children_.end() && pair->first == parent; ++pair)
        found.push_back(bonds_.at(pair->second).child);
    runtime.spend(10 * (1 + found.size()));
    return found;
}

void Parentage::list(World& world, std::vector<Follower>& followers) const {
    const auto place = [](Runtime& runtime, Instance child, Instance parent) {
        runtime.service<Parentage>().bonds_.at(child.uid()).place(child, parent);
    };
    for (const auto& [uid, bond] : bonds_) {
        const auto child = bond.child.find(world);
        const auto parent = bond.parent.find(world);
        if (child && parent)
            followers.push_back({*child, *parent, place});
    }
}

void Parentage::beginLayout(Runtime& runtime) {
    replaceBonds(runtime, allBonds());
}

void Parentage::noteDestroyed(Runtime& runtime, Instance instance) {
    if (bonds_.empty())
        return;
    remove(instance.uid());
    const bool isOutermost = doomed_.empty();
    for (const InstanceLink& child : childrenOf(runtime, instance.uid())) {
        if (bonds_.at(child.uid).diesWithParent)
            doomed_.push_back(child);
        remove(child.uid);
    }
    if (!isOutermost)
        return;
    // Their own children join the list meanwhile. Recursion would overflow the stack on a long chain.
    for (size_t next = 0; next < doomed_.size();)
        if (const auto child = doomed_[next++].find(runtime.world))
            runtime.destroy(*child);
    doomed_.clear();
}

Data Parentage::saved() const {
    return bonds_.empty() && resting_.empty() ? Data() : storedForm(allBonds());
}

void Parentage::restore(Runtime& runtime, const Data& saved) {
    replaceBonds(runtime, fromStoredForm<std::vector<Bond>>(saved));
}

void Parentage::add(Runtime& runtime, const Bond& bond) {
    if (!std::exchange(isWatching_, true))
        runtime.destructionWatchers.push_back(this);
    remove(bond.child.uid);
    bonds_.emplace(bond.child.uid, bond);
    children_.emplace(bond.parent.uid, bond.child.uid);
}

void Parentage::remove(Uid child) {
    if (const auto bond = bonds_.find(child); bond != bonds_.end()) {
        children_.erase({bond->second.parent.uid, child});
        bonds_.erase(bond);
    }
}

std::vector<Parentage::Bond> Parentage::allBonds() const {
    std::vector<Bond> all = resting_;
    for (const auto& [uid, bond] : bonds_)
        all.push_back(bond);
    return all;
}

void Parentage::replaceBonds(Runtime& runtime, const std::vector<Bond>& bonds) {
    bonds_.clear();
    children_.clear();
    resting_.clear();
    World& world = runtime.world;
    for (const Bond& bond : bonds) {
        if (bond.child.find(world) && bond.parent.find(world))
            add(runtime, bond);
        else if (isPersistent(world, bond.child) && isPersistent(world, bond.parent))
            resting_.push_back(bond);
    }
}

} // namespace topple::effects
