#pragma once

#include "engine/behaviors/effects/holders.h"
#include "engine/events/runtime.h"

namespace topple::effects {

inline constexpr const char* kPinId = "Pin";

// One instance that is placed by another: by a pin, or as its child. Placing sets off no trigger.
struct Follower {
    Instance self;
    Instance leader;
    void (*place)(Runtime& runtime, Instance self, Instance leader);
};

void listChildren(Runtime& runtime, std::vector<Follower>& followers);
void listPinned(Runtime& runtime, const std::vector<Instance>& holders, std::vector<Follower>& followers);
// Unpins those whose leader is gone, and destroys those that go with it. True if it destroyed any.
bool releaseOrphanedPins(Runtime& runtime, const std::vector<Instance>& holders);

// Places pinned instances and children together, each after its leader, so that no chain of them lags.
class Following final : public Service {
public:
    static constexpr const char* kName = "following";

    void before(Runtime& runtime, Phase phase) override;
    void after(Runtime& runtime, Phase phase) override;
    // For when a leader may have moved with the view.
    void repeatBeforeDrawing() { mustRepeat_ = true; }

private:
    void placeAll(Runtime& runtime);

    Holders pins_{kPinId};
    bool mustRepeat_ = false;
};

} // namespace topple::effects
