#pragma once

#include "editor/core/workspace.h"

namespace topple {

// Tells a workspace's canvases of an instance that the user has placed, from whichever panel or dialog.
class PlacementNews : public QObject {
    Q_OBJECT

public:
    static PlacementNews& of(Workspace& workspace);

    // Once the event loop runs again: by then a dialog has closed, and the layout's page is open.
    void announce(LayoutId layout, InstanceId instance, GestureId gesture);

signals:
    void placed(topple::LayoutId layout, topple::InstanceId instance, topple::GestureId gesture);
    // A panel asks that this point be in sight, and keeps the keyboard.
    void pointedOut(topple::LayoutId layout, topple::Vec2 point);

private:
    explicit PlacementNews(Workspace& workspace) : QObject(&workspace) {}
};

} // namespace topple
