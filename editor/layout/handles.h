#pragma once

#include "engine/layout_picture.h"

#include <optional>

namespace topple {

// What the handles hold: a lone instance's own rectangle, or an upright one around several. There must be at least one.
Placement frameOf(const std::vector<PicturedInstance>& selected);

struct Handle {
    enum class Kind { Resize, Rotate };

    Kind kind = Kind::Resize;
    Vec2 fraction; // The point of the frame that it holds.
    Vec2 point;    // Where it is drawn, in the layout's pixels.
};

// Around a tiny or thin frame they stand off, so that each can be hit and the middle stays free for moving.
std::vector<Handle> handlesOf(const Placement& frame, double zoom);
// The rectangle on which they stand.
Placement handleFrame(const Placement& frame, double zoom);
std::optional<Handle> handleAt(const Placement& frame, Vec2 point, double zoom);

// The way in which a resize handle pulls, on the screen.
Degrees pullOf(const Handle& handle, const Placement& frame);

} // namespace topple
