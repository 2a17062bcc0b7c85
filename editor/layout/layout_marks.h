#pragma once

#include "model/project.h"

namespace topple {

// Marks that only the editor heeds. The game never reads them.

bool isLocked(const PlacedInstance& instance);
void setLocked(PlacedInstance& instance, bool isLocked);
bool isLocked(const Layer& layer);
void setLocked(Layer& layer, bool isLocked);

// Without a mark, the editor hides what the game hides.
bool isHiddenInEditor(const Layer& layer);
void setHiddenInEditor(Layer& layer, bool isHidden);

// The global layer that it borrows, or else itself.
const Layer& settingsOf(const Project& project, const Layer& layer);

} // namespace topple
