#include "editor/sheet/sheet_arrivals.h"

#include <algorithm>
#include <span>

namespace topple {
namespace {

using EventSpan = std::span<const Shared<Event>>;

// Adds the ids that are not in `known`. It looks within an event that it adds only if `isDeep`.
void collectIds(EventSpan events, const SheetSelection& known, bool isDeep, SheetSelection& ids) {
    for (const Shared<Event>& event : events) {
        if (!known.events.contains(event->id)) {
            ids.events.insert(event->id);
            if (!isDeep)
                continue;
        }
        for (const auto* list : {&event->conditions, &event->actions})
            for (const Instruction& instruction : *list)
                if (!known.instructions.contains(instruction.id))
                    ids.instructions.insert(instruction.id);
        collectIds(event->children, known, isDeep, ids);
    }
}

} // namespace

SheetSelection arrivalsIn(const Sheet& latest, const Sheet& earlier) {
    // Leaving out the untouched events at both ends keeps a small edit of a huge sheet cheap.
    const auto isUntouched = [](const Shared<Event>& a, const Shared<Event>& b) { return a.sharesWith(b); };
    const EventList& now = latest.events;
    const EventList& then = earlier.events;
    const auto [nowBegin, thenBegin] = std::mismatch(now.begin(), now.end(), then.begin(), then.end(), isUntouched);
    const auto [nowEnd, thenEnd] = std::mismatch(now.rbegin(), std::make_reverse_iterator(nowBegin), then.rbegin(),
                                                 std::make_reverse_iterator(thenBegin), isUntouched);
    SheetSelection known;
    collectIds({thenBegin, thenEnd.base()}, {}, true, known);
    SheetSelection arrivals;
    collectIds({nowBegin, nowEnd.base()}, known, false, arrivals);
    return arrivals;
}

} // namespace topple
