#pragma once

namespace topple {

// Has the C library ask the system for memory in large steps. A game's new thread otherwise asks for each page.
void tuneAllocator();

} // namespace topple
