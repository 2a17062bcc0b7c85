#pragma once

#include "editor/layout/canvas_options.h"
#include "editor/layout/feature_set.h"
#include "editor/layout/view_transform.h"

#include <QTimer>
#include <QWidget>

class QSinglePointEvent;

namespace topple {

class CanvasTarget;

// Shows a layout, and hands the mouse to the tool that fits what it was pressed on.
class LayoutCanvas : public QWidget {
    Q_OBJECT

public:
    LayoutCanvas(Workspace& workspace, LayoutId layout);

    LayoutScene& scene() { return scene_; }
    FeatureSet& features() { return features_; }
    // Paints again, and brings the cursor and the hint up to date.
    void refresh();
    // What a press of the left button would start if there were no features.
    std::unique_ptr<CanvasTool> usualToolFor(const Pointer& press);

    const ViewTransform& view() const { return view_; }
    void changeView(const std::function<void(ViewTransform&)>& change);
    // It stays fitted while the canvas is resized, until the user starts working.
    void fitViewport();
    // The same with what is near the viewport too, or, if that is empty, with the instances wherever they are.
    void fitContent();
    // Scrolls only if the point is out of sight.
    void bringIntoView(Vec2 point);

    const CanvasOptions& options() const { return options_; }
    void setOptions(const CanvasOptions& options);

    // Nothing while the mouse is elsewhere.
    std::optional<Vec2> pointUnderMouse() const;
    // Where the mouse was last seen.
    Pointer pointer() const { return {mouse_, view_.toLayout(mouse_), modifiers_}; }
    bool isDragging() const { return drag_ && drag_->hasMoved; }

signals:
    void viewChanged();
    void optionsChanged();
    void emptySpaceDoubleClicked(topple::Vec2 point);
    // By a double-click or Enter, on the one that is selected.
    void instanceOpened();
    void menuRequested(QPoint globalPosition, topple::Vec2 point);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    static constexpr double kScrollStep = 60; // On the screen.

    struct Drag {
        std::shared_ptr<CanvasTool> tool;
        Qt::MouseButton button;
        QPointF start;
        bool hasMoved = false;
        bool opensInstance = false; // Unless it moves.
    };

    void keepFitted(const Bounds& bounds);
    CanvasTarget targetAt(Vec2 point) const;
    void offerNewInstance(LayoutId layout, InstanceId instance, GestureId gesture);
    void track(const QSinglePointEvent& event);
    void trackModifier(const QKeyEvent& event);
    std::unique_ptr<CanvasTool> toolFor(Qt::MouseButton button);
    void continueDrag();
    void endDrag();
    void scrollAtEdges();
    void nudge(Vec2 direction, const QKeyEvent& event);
    void showWhatMouseWouldDo();
    void setHint(const QString& hint);

    LayoutScene scene_;
    ViewTransform view_;
    CanvasOptions options_;
    FeatureSet features_{scene_};
    bool staysFitted_ = true;
    std::optional<Bounds> fitted_;
    QPointF mouse_;
    Qt::KeyboardModifiers modifiers_;
    bool hasMouse_ = false;
    bool isSpaceDown_ = false;
    InstanceId hovered_;
    bool hasOffer_ = false;
    std::optional<Drag> drag_;
    QTimer edgeTimer_;
    GestureId nudging_;
    QString hint_;
};

} // namespace topple
