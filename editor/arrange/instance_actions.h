#pragma once

#include "editor/core/workspace.h"
#include "editor/layout/instance_edits.h"

#include <QCoreApplication>

namespace topple {

// What the canvas and the instance list both do to a layout's instances. Each is one undo step.
class InstanceActions {
    Q_DECLARE_TR_FUNCTIONS(InstanceActions)

public:
    InstanceActions(Workspace& workspace, LayoutId layout) : workspace_(workspace), layout_(layout) {}

    // The selected ones that are neither locked nor hidden, with their containers' partners.
    InstanceIds removable() const;
    void remove(const QString& label);
    void duplicate(Vec2 distance);
    void sendTo(ZEnd end);
    void step(ZEnd end);
    void moveToLayer(LayerId layer);

    // Whether there are any, and each has a lock of its own.
    bool areLocked(const InstanceIds& ids) const;
    void toggleLock(const InstanceIds& ids);
    // Layers too.
    void unlockAll();

    // Tells the user if the edit has given instances other partners.
    void edit(const QString& label, const std::function<void(Layout&)>& change, GestureId gesture = {});
    // For an edit that is made elsewhere, while it is still a draft.
    void tellOfNewPartners(const Layout& draft) const;

private:
    const Layout* layout() const { return findById(workspace_.project().layouts, layout_); }
    InstanceIds editable() const;

    Workspace& workspace_;
    LayoutId layout_;
};

} // namespace topple
