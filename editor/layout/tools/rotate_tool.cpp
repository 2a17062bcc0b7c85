#include "editor/layout/tools/rotate_tool.h"

namespace topple {

void RotateTool::drag(const Pointer& pointer) {
    const Vec2 pivot = frame_.position;
    const Degrees step = pointer.has(Qt::ShiftModifier) ? 5 : 1;
    const Degrees wish = frame_.angle + angleOf(pointer.point - pivot) - angleOf(press.point - pivot);
    angle_ = normalized(std::round(wish / step) * step);
    const Degrees turn = angle_ - frame_.angle;
    PlacementChanges changes;
    for (const PicturedInstance& instance : instances)
        changes[instance.id] = {.position = pivot + rotated(instance.placement.position - pivot, turn),
                                .angle = instance.placement.angle + turn};
    scene.place(tr("Rotate instances"), changes, gesture);
}

QString RotateTool::hint() const {
    return tr("Angle %1°. Shift turns in steps of 5°, Esc cancels.").arg(shown(angle_));
}

} // namespace topple
