#pragma once

#include "editor/arrange/alignment.h"
#include "editor/core/commands.h"
#include "editor/layout/layout_scene.h"

class QMenu;

namespace topple {

// The commands of a layout's page that order, line up and lock instances.
class ArrangeCommands : public QObject {
    Q_OBJECT

public:
    ArrangeCommands(QWidget& page, LayoutScene& scene);

    // The first two open menus.
    QList<QAction*> forSelection() const;
    QAction* unlockAllCommand() const { return unlockAll_; }

private:
    void addOrderCommands();
    void addAlignCommands();
    void addAlignment(const Command& command, Axis axis, double side);
    void updateEnabled();

    QWidget& page_;
    LayoutScene& scene_;
    QMenu* order_;
    QMenu* align_;
    QList<QAction*> spacings_;
    QAction* lock_;
    QAction* unlockAll_;
};

} // namespace topple
