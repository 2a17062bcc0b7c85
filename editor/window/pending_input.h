#pragma once

namespace topple {

// Fields apply what was typed when they lose the keyboard, and neither a shortcut nor a tool button takes it.
void commitPendingInput();

} // namespace topple
