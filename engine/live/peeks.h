#pragma once

#include "engine/events/nodes.h"
#include "engine/frame_loop.h"

namespace topple {

// Reads expressions for a debugger, even in the middle of an event, and leaves no trace in the game.
class Peeks {
public:
    Result<Data> read(FrameLoop& loop, const std::string& expression, const PeekPlace& place);
    // When the project has changed.
    void forget() { compiled_.clear(); }

private:
    std::map<std::pair<EventId, std::string>, Result<Operand>> compiled_;
};

// With every instance picked, between frames. A function that it calls may change the game.
Result<Data> evaluateIn(FrameLoop& loop, std::string_view expression);

} // namespace topple
