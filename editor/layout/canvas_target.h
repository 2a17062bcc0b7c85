#pragma once

#include "editor/layout/handles.h"
#include "editor/layout/layout_scene.h"

#include <QCoreApplication>
#include <QCursor>

namespace topple {

// What a press at one point would take hold of: a handle, an instance, or neither.
class CanvasTarget {
    Q_DECLARE_TR_FUNCTIONS(CanvasTarget)

public:
    CanvasTarget(const LayoutScene& scene, Vec2 point, double zoom, bool hasHandles);

    const std::optional<Handle>& handle() const { return handle_; }
    const std::optional<PicturedInstance>& instance() const { return instance_; }
    bool isEmptySpace() const { return !handle_ && !instance_; }
    bool isSelected() const { return isSelected_; }
    // A backdrop is not dragged until it has been selected.
    bool isIdleBackdrop() const { return isBackdrop_ && !isSelected_; }

    QCursor cursor() const;
    QString hint() const;

private:
    std::optional<Handle> handle_;
    Placement frame_;
    std::optional<PicturedInstance> instance_;
    QString objectName_;
    bool isSelected_ = false;
    bool isBackdrop_ = false;
};

} // namespace topple
