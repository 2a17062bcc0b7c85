#pragma once

#include "engine/events/binding.h"

namespace topple {

inline constexpr size_t kMaxWaits = 200'000;

// An action that puts off the rest of its event.
class Pause final : public Loop {
public:
    // Says what the wait is for. False goes on at once.
    using Prepare = std::function<bool(Runtime& runtime, Wait& wait)>;

    Pause(const InstructionBinding& binding, Prepare prepare, bool awaitsErrands = false);
    void run(Runtime& runtime, const RestOfEvent& rest) const override;

    const InstructionId id;
    const std::vector<VariableSlot> parameters; // Of the function that it stands in.
    const bool awaitsErrands;

private:
    Prepare prepare_;
};

// Those that the running event has begun, and that nothing has waited for yet.
std::vector<Errand> takeErrands(Runtime& runtime);
// The waits for it go on in the next wait phase.
void releaseWaitsFor(Runtime& runtime, const std::string& signal);
// The wait phase of a frame.
void resumeWaits(Runtime& runtime);

} // namespace topple
