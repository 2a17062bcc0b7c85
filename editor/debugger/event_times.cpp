#include "editor/debugger/event_times.h"

namespace topple {
namespace {

double addUpTimes(const EventList& events, const FrameProfile& profile, std::map<EventId, double>& times) {
    double all = 0;
    for (const Shared<Event>& event : events) {
        const auto own = profile.ownTimes.find(event->id);
        const double seconds =
            (own != profile.ownTimes.end() ? own->second : 0) + addUpTimes(event->children, profile, times);
        if (seconds > 0)
            times.emplace(event->id, seconds);
        all += seconds;
    }
    return all;
}

} // namespace

std::map<EventId, double> timesWithSubEvents(const Sheet& sheet, const FrameProfile& profile) {
    std::map<EventId, double> times;
    addUpTimes(sheet.events, profile, times);
    return times;
}

} // namespace topple
