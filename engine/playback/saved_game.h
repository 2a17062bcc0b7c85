#pragma once

#include "engine/events/runtime.h"

namespace topple {

// The key under which a slot is stored.
std::string keyOfSaveSlot(std::string_view slot);

// The whole state between two frames, as JSON with a checksum.
std::string savedGameText(const Runtime& runtime);

struct SavedGame {
    size_t layout = 0;
    Data state;
};

// Refuses a save that is damaged, newer than this version, or made in a layout that the project no longer has.
Result<SavedGame> readSavedGame(const std::string& text, const Project& project);
// The runtime's simulations must be new.
void restoreGame(Runtime& runtime, const SavedGame& saved);

} // namespace topple
