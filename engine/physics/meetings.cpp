#include "engine/physics/meetings.h"

namespace topple {

bool addNotifiedSides(Meeting& meeting, World& world) {
    const std::optional<Instance> self = world.find(meeting.touch.self);
    const std::optional<Instance> other = world.find(*meeting.touch.other);
    if (!self || !other)
        return false;
    const Surface ours = body::surfaceOf(body::of(*self).value(), meeting.touch.selfElement - 1);
    const Surface theirs = body::surfaceOf(body::of(*other).value(), meeting.touch.otherElement - 1);
    meeting.isSelfNotified = meeting.isSelfNotified || ours.isNotifiedOf(theirs);
    meeting.isOtherNotified = meeting.isOtherNotified || theirs.isNotifiedOf(ours);
    return true;
}

void fireForNotified(Runtime& runtime, const Cause& cause, const Meeting& meeting) {
    const Touch& touch = meeting.touch;
    if (meeting.isSelfNotified)
        runtime.fire(cause, touch);
    if (meeting.isOtherNotified)
        runtime.fire(cause, touch.reversed(), meeting.isSelfNotified ? Runtime::Other::IsEcho : Runtime::Other::Needed);
}

TypePairSet pairsWith(const std::vector<Interest>& interests, std::initializer_list<const Cause*> causes) {
    TypePairSet pairs;
    for (const Interest& interest : interests)
        if (std::find(causes.begin(), causes.end(), interest.cause) != causes.end())
            pairs.insert(interest.self, interest.other);
    return pairs;
}

} // namespace topple
