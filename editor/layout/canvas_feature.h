#pragma once

#include "editor/layout/layout_scene.h"
#include "editor/layout/tools/canvas_tool.h"

#include <QCursor>

class QAction;
class QKeyEvent;
class QPainter;
class QToolBar;
class QWidget;

namespace topple {

class LayoutCanvas;

// What a press would do, shown before it happens.
struct MouseOffer {
    QCursor cursor;
    QString hint; // For the status bar.
};

// Adds a way of editing to the layout canvas, which knows nothing of it. The canvas asks only while its layout
// exists, and the first feature that answers has its way. One that is editing is asked before the others.
// After a change of its own state, a feature calls LayoutCanvas::refresh.
class CanvasFeature : public QObject {
public:
    // While true, the selection's outline and handles are hidden. Otherwise those handles come before the feature.
    virtual bool isEditing() const { return false; }
    // Over the scene, in the canvas's own pixels.
    virtual void paint(QPainter& /*painter*/) const {}
    // A line at the top of the canvas that says what to do next.
    virtual QString banner() const { return {}; }

    // The canvas is painted again whenever the mouse moves with an offer.
    virtual std::optional<MouseOffer> offerAt(const Pointer& /*pointer*/) const { return std::nullopt; }
    // Of the left button. Null leaves it to the canvas. A double-click that no one takes is a second press.
    virtual std::unique_ptr<CanvasTool> toolForPress(const Pointer& /*pointer*/) { return nullptr; }
    virtual std::unique_ptr<CanvasTool> toolForDoubleClick(const Pointer& /*pointer*/) { return nullptr; }
    // True in place of the usual context menu.
    virtual bool takeRightClick(const Pointer& /*pointer*/, QPoint /*globalPosition*/) { return false; }
    // What the key would do, in place of any shortcut. Empty for nothing. It may be asked for and not run.
    virtual std::function<void()> commandForKey(const QKeyEvent& /*key*/) { return {}; }

    virtual void addToToolBar(QToolBar& /*bar*/) {}
    // It is put right of the canvas. The feature shows and hides it.
    virtual QWidget* sidePanel() const { return nullptr; }
    // For the Edit menu and, while they are enabled, the context menu.
    virtual QList<QAction*> commands() const { return {}; }

    // The user has just placed this instance, by adding its object or dropping it, and it is selected. Edits that
    // carry `gesture` join the undo step that placed it. True if the feature goes on from here.
    virtual bool takeOverPlacing(InstanceId /*instance*/, GestureId /*gesture*/) { return false; }
    // True if the instance has nothing in this area, though its rectangle does: a click or a band then passes through.
    virtual bool isHollowIn(const PicturedInstance& /*instance*/, const Bounds& /*area*/) const { return false; }
};

using CanvasFeatures = std::vector<std::unique_ptr<CanvasFeature>>;

// All of them, in the order in which they are painted. `page` is the owner for their commands.
CanvasFeatures makeCanvasFeatures(QWidget& page, LayoutCanvas& canvas);

} // namespace topple
