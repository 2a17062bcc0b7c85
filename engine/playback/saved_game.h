#pragma once

#include "engine/events/runtime.h"

namespace topple {

// The key under which a slot is stored.
std::string keyOfSaveSlot(std::string_view slot);

// Between two frames: keeps the whole state in each slot that events have asked for, and runs "On game saved".
void saveRequestedGames(Runtime& runtime);

struct SavedGame {
    size_t layout = 0;
    Data state;
};

// Nothing if the slot is empty. Nothing, with a warning, for a save that is damaged, newer than this version, or made
// in a layout that the project no longer has.
std::optional<SavedGame> savedGameIn(Runtime& runtime, const std::string& slot);
// The runtime's simulations must be new. A change of layout that was pending at the save is pending again.
void restoreGame(Runtime& runtime, const SavedGame& saved);
// As a save would hold it, but for a change of layout that is due.
Data wholeStateOf(const Runtime& runtime);

} // namespace topple
