#pragma once

#include "base/keys.h"

class QKeyEvent;

namespace topple {

// The key at that place on a US keyboard, whatever the user's layout prints on it. Where the event does not tell the
// place, the key of that name. Nothing for a key that games do not know.
std::optional<Key> physicalKeyOf(const QKeyEvent& event);

} // namespace topple
