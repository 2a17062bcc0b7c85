#pragma once

#include "engine/behaviors/effects/attachment.h"
#include "engine/behaviors/effects/following.h"
#include "engine/behaviors/effects/instance_link.h"

namespace topple::effects {

// Which instances are children of which. It is kept apart from them, so that those with neither cost nothing.
class Parentage final : public Service {
public:
    static constexpr const char* kName = "hierarchy";

    // It leaves any parent that it had. False, with nothing changed, if it would become its own ancestor.
    bool attach(Runtime& runtime, Instance child, Instance parent, Followed followed, bool diesWithParent);
    void detach(Runtime& runtime, Instance child);

    std::optional<InstanceLink> parentOf(Uid child) const;
    // In creation order.
    std::vector<InstanceLink> childrenOf(Runtime& runtime, Uid parent) const;
    void list(World& world, std::vector<Follower>& followers) const;

    void beginLayout(Runtime& runtime) override;
    void noteDestroyed(Runtime& runtime, Instance instance) override;
    Data saved() const override;
    void restore(Runtime& runtime, const Data& saved) override;

private:
    struct Bond {
        InstanceLink child;
        InstanceLink parent;
        Attachment attachment;
        bool diesWithParent = false;
        // As they stood when the child was last placed.
        Pose childThen;
        Pose parentThen;

        static void members(auto& self, auto visit) {
            visit("child", self.child);
            visit("parent", self.parent);
            visit("attachment", self.attachment);
            visit("diesWithParent", self.diesWithParent);
            visit("childThen", self.childThen);
            visit("parentThen", self.parentThen);
        }
        void place(Instance follower, Instance leader);
    };

    void add(Runtime& runtime, const Bond& bond);
    void remove(Uid child);
    std::vector<Bond> allBonds() const;
    void replaceBonds(Runtime& runtime, const std::vector<Bond>& bonds);

    std::map<Uid, Bond> bonds_;              // By child.
    std::set<std::pair<Uid, Uid>> children_; // Parent, and child.
    std::vector<Bond> resting_;              // Between persistent instances in other layouts.
    std::vector<InstanceLink> doomed_;       // Empty, but while a parent is being destroyed.
    bool isWatching_ = false;
};

} // namespace topple::effects
