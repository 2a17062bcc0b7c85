#pragma once

#include "model/project.h"

class QEvent;

namespace topple {

// What a key press, a paste or an input method has typed. Empty for any other event, and for keys such as Enter.
std::string textTypedBy(const QEvent& event);

// Whether the game has any use for that. An input method would only be in the way of one that is steered with letters.
bool readsTypedText(const Project& project);

} // namespace topple
