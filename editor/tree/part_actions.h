#pragma once

#include "editor/core/workspace.h"
#include "model/assets.h"

#include <QCoreApplication>

namespace topple {

// What the project tree does to the project's parts. A part is a Subject: the project, a layout, a sheet, an object,
// a family, an assembly or an asset.
class PartActions {
    Q_DECLARE_TR_FUNCTIONS(topple::PartActions)

public:
    PartActions(Workspace& workspace, QWidget& dialogParent) : workspace_(workspace), dialogParent_(dialogParent) {}

    // Each of these opens or selects what it made.
    void createLayout();
    void createSheet();
    void createObject();
    // `members` are ticked at first, along with the objects of the selected instances.
    void createFamily(const std::vector<Subject>& members);
    void importFiles(AssetKind kind);
    // A layout, a sheet or an object.
    void duplicatePart(const Subject& part);
    // Of the selected instances, which stay selected.
    void createAssembly();

    void open(const Subject& part);
    void findUses(const Subject& part);
    void renamePart(const Subject& part, const QString& name);
    // Within its folder. `step` is -1 or 1.
    void movePart(const Subject& part, int step);
    void makeFirstLayout(LayoutId id);
    // Asks first if anything goes with it, or depends on it.
    void removePart(const Subject& part);

private:
    Workspace& workspace_;
    QWidget& dialogParent_;
};

} // namespace topple
