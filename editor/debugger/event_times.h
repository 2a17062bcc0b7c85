#pragma once

#include "engine/debug/frame_trace.h"
#include "eventsheets/sheet.h"

namespace topple {

// Seconds per frame for each event and group that took any, with its sub-events.
std::map<EventId, double> timesWithSubEvents(const Sheet& sheet, const FrameProfile& profile);

} // namespace topple
