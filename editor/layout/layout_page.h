#pragma once

#include "editor/core/page.h"

namespace topple {

class LayoutCanvas;
class LayoutCommands;
class Workspace;

// The tab in which a layout is edited: a tool bar over the canvas.
class LayoutPage : public Page {
    Q_OBJECT

public:
    LayoutPage(Workspace& workspace, LayoutId layout);

    QList<QAction*> editCommands() const override;
    void reveal(const Place& place) override;

private:
    LayoutCanvas* canvas_;
    LayoutCommands* commands_;
};

} // namespace topple
