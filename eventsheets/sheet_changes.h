#pragma once

#include "eventsheets/sheet.h"

namespace topple {

// How one list of events became another, as indices. The events that both lists share are left out, wherever they
// stand.
struct ListChanges {
    struct Edited {
        size_t before = 0;
        size_t after = 0;
    };

    std::vector<size_t> gone;
    std::vector<size_t> arrived;
    std::vector<Edited> edited; // The same id, in another value.
};

// It looks into no shared event, so that a small edit of a huge sheet is cheap.
ListChanges changesBetween(const EventList& before, const EventList& after);

} // namespace topple
