#pragma once

#include "base/data.h"
#include "engine/host.h"

namespace topple {

// What Storage would have kept, had a game set these numbers and texts.
StoredTexts storedTextsOf(const Fields& values);

} // namespace topple
