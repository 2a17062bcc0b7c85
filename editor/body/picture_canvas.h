#pragma once

#include "editor/body/edited_list.h"
#include "editor/layout/tools/canvas_tool.h"
#include "editor/layout/view_transform.h"

#include <QWidget>

class QSinglePointEvent;

namespace topple {

class ShapePainter;

// An object's picture, with zoom and pan, for a subclass to edit something over. A drag is one undo step, and Esc takes
// it back. A Vec2 is in px from the object's origin.
class PictureCanvas : public QWidget {
    Q_OBJECT

public:
    explicit PictureCanvas(EditedList& edited);

    const ViewTransform& view() const { return view_; }
    void changeView(const std::function<void(ViewTransform&)>& change);
    void fit();
    // What the user can do now.
    virtual QString hint() const = 0;
    // Keeps whatever is half drawn, if it can be kept.
    virtual void finishInput() {}

signals:
    void viewChanged();
    void modeChanged();

protected:
    using Drag = std::function<void(const Pointer& pointer)>;

    // Gives what a drag from here does. With none, it pans.
    virtual Drag press(const Pointer& pointer) = 0;
    // Not called after Esc.
    virtual void release() {}
    // Esc has ended the drag.
    virtual void cancel() {}
    // Then a drag starts with the least move, the right button drags too, and each move of the pointer repaints.
    virtual bool isFreehand() const { return false; }
    virtual void rightClick(const Pointer& pointer) = 0;
    virtual void nudge(Vec2 distance) = 0;
    virtual void removePicked() = 0;
    // Offered every key that comes between drags. True if it was used.
    virtual bool takeKey(const QKeyEvent& /*event*/) { return false; }
    // While it is, the dialog's shortcuts are held off.
    virtual bool isDrawing() const { return false; }
    virtual Qt::CursorShape cursorAt(Vec2 point) const = 0;
    virtual void paintPicture(QPainter& painter) const;
    virtual void paintOver(ShapePainter& painter) const = 0;
    // What `fit` shows beside the picture.
    virtual Bounds extent() const { return {}; }

    EditedList& edited() const { return edited_; }
    const Pointer& pointer() const { return pointer_; }
    bool isRightButtonDown() const { return press_ && press_->button == Qt::RightButton; }
    GestureId gesture() const { return gesture_; }
    // How near the pointer must be to a handle.
    double reach() const { return 8 / view_.zoom(); }
    // To a whole pixel of the picture, unless Alt is held.
    Vec2 snapped(Vec2 point) const;
    // Where the drag has taken what was at `start`. Shift keeps it on one axis.
    Vec2 dragged(Vec2 start) const;
    // Places in fractions of the picture, rounded to keep the file readable.
    Vec2 fractionAt(Vec2 point) const;
    // As part of the present drag or key press.
    void set(const QString& label, const Data& value) { edited_.set(label, value, gesture_); }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void moveEvent(QMoveEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Press {
        Qt::MouseButton button;
        Pointer start;
        EditedList::Pick pickBefore;
        Drag drag;
        bool hasMoved = false;
    };

    Bounds everything() const;
    void track(const QSinglePointEvent& event);
    void panBy(QPointF distance);
    void cancelDrag();
    void showCursor();

    EditedList& edited_;
    ViewTransform view_;
    Pointer pointer_;
    std::optional<Press> press_;
    GestureId gesture_;
    bool isFitted_ = true; // It stays so through resizing, until the user zooms or clicks.
    bool isSpaceHeld_ = false;
};

} // namespace topple
