#pragma once

#include "editor/arrange/instance_actions.h"
#include "editor/layout/layout_canvas.h"

class QMenu;

namespace topple {

class ArrangeCommands;
class InstanceOpener;

// The commands of a layout's page that change the project, and the canvas's context menu.
class LayoutCommands : public QObject {
    Q_OBJECT

public:
    LayoutCommands(QWidget& page, LayoutCanvas& canvas);

    QAction* addObjectCommand() const { return addObject_; }
    QAction* importImagesCommand() const { return importImages_; }
    QAction* openSheetCommand() const { return openSheet_; }
    // A null is a separator.
    QList<QAction*> editCommands() const;

private:
    void updateEnabled();
    void showMenu(QPoint globalPosition, Vec2 point);
    void addLayerMenu(QMenu& menu);
    void addAssemblyMenu(QMenu& menu, Vec2 point);
    Vec2 pointForNewThings() const;

    void addObject(Vec2 point);
    void importImages();
    void copy(const InstanceIds& ids);
    void paste();
    void selectAll();
    void openSheet();

    LayoutCanvas& canvas_;
    LayoutScene& scene_;
    InstanceActions actions_;
    ArrangeCommands* arrange_;
    InstanceOpener* opener_;
    std::optional<Vec2> menuPoint_; // While the context menu is open.
    QAction* addObject_;
    QAction* importImages_;
    QAction* openSheet_;
    QAction* cut_;
    QAction* copy_;
    QAction* paste_;
    QAction* duplicate_;
    QAction* delete_;
    QAction* rename_;
    QAction* selectAll_;
    QAction* saveAssembly_;
};

} // namespace topple
