#include "editor/animation/origin_canvas.h"

#include "editor/body/shape_painter.h"
#include "editor/core/theme.h"

namespace topple {

QString OriginCanvas::hint() const {
    return tr(
        "The origin is the point that X and Y place, and that the frames line up on. Drag it, or nudge it with the arrow keys.");
}

// This is the tool that the dialog opens with, so a stray click must not move anything.
PictureCanvas::Drag OriginCanvas::press(const Pointer& pointer) {
    if (!isOnOrigin(pointer.point))
        return {};
    return [this, start = origin()](const Pointer& /*pointer*/) { place(snapped(dragged(start))); };
}

void OriginCanvas::paintOver(ShapePainter& painter) const {
    painter.paintCross(origin(), theme().accent);
    painter.paintRoundHandle(origin(), theme().accent, true);
}

} // namespace topple
