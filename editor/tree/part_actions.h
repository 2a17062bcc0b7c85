#pragma once

#include "editor/core/workspace.h"

#include <QCoreApplication>

namespace topple {

// What the project tree does to the project's parts. A part is a Subject: the project, a layout, a sheet or an object.
class PartActions {
    Q_DECLARE_TR_FUNCTIONS(topple::PartActions)

public:
    PartActions(Workspace& workspace, QWidget& dialogParent) : workspace_(workspace), dialogParent_(dialogParent) {}

    // Each of these opens or selects what it made.
    void createLayout();
    void createSheet();
    void createObject();
    void duplicateLayout(LayoutId id);

    void open(const Subject& part);
    void renamePart(const Subject& part, const QString& name);
    // Within its list. `step` is -1 or 1.
    void movePart(const Subject& part, int step);
    void makeFirstLayout(LayoutId id);
    // Asks first if anything goes with it, or depends on it.
    void removePart(const Subject& part);

private:
    Workspace& workspace_;
    QWidget& dialogParent_;
};

} // namespace topple
