#include "editor/sheet/sheet_view.h"

#include "editor/core/debugging.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>

namespace topple {

bool SheetView::event(QEvent* event) {
    // During a drag Esc must reach us, and no other key may edit the sheet.
    if (event->type() == QEvent::ShortcutOverride && press_ && press_->dragged) {
        event->accept();
        return true;
    }
    return QAbstractScrollArea::event(event);
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    const auto key = static_cast<Qt::Key>(event->key());
    const bool isMove = key >= Qt::Key_Home && key <= Qt::Key_Down;
    const bool isExtending = event->modifiers().testFlag(Qt::ShiftModifier);
    if (key == Qt::Key_Escape && press_) {
        endPress();
    } else if (key == Qt::Key_Escape) {
        select(SheetItem());
    } else if (isMove && !press_) {
        moveTo(cursor_.itemToward(key), isExtending);
    } else if ((key == Qt::Key_PageUp || key == Qt::Key_PageDown) && !press_ && cursor_.current().event) {
        movePage(key == Qt::Key_PageDown, isExtending);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void SheetView::moveTo(SheetItem item, bool isExtending) {
    if (isExtending)
        cursor_.extendTo(item);
    else
        cursor_.select(item);
    scrollTo(item);
    announceSelection();
}

void SheetView::movePage(bool isDown, bool isExtending) {
    const size_t from = layout_.rowOf(cursor_.current().event).value_or(0);
    const size_t reached = layout_.rowAt(layout_.topOf(from) + (isDown ? 1 : -1) * viewport()->height());
    const size_t row = std::min(isDown ? std::max(reached, from + 1) : reached, layout_.rows().size() - 2);
    moveTo({layout_.rows()[row].event->id}, isExtending);
}

void SheetView::mousePressEvent(QMouseEvent* event) {
    endPress();
    if (event->button() != Qt::LeftButton)
        return;
    const SheetHit hit = layout_.hitAt(inSheet(event->pos()));
    const bool isToggling = event->modifiers().testFlag(Qt::ControlModifier);
    press_ = Press{hit, event->pos(), event->pos()};
    if (event->modifiers().testFlag(Qt::ShiftModifier) && hit.item.event && !hit.link)
        cursor_.extendTo(hit.item);
    // What a press on the selection, or with Ctrl, means is known only at the release: it may start a drag.
    else if (hit.link || (!isToggling && !cursor_.isSelected(hit.item)))
        cursor_.select(hit.item);
    announceSelection();
}

void SheetView::mouseMoveEvent(QMouseEvent* event) {
    if (!press_) {
        hover(layout_.hitAt(inSheet(event->pos())), valueAt(event->pos()).value_or(ValueBox()).box);
        return;
    }
    press_->latest = event->pos();
    const bool isFarEnough = (press_->latest - press_->start).manhattanLength() >= QApplication::startDragDistance();
    if (!press_->dragged && isFarEnough && press_->hit.item.event &&
        press_->hit.link.value_or(SheetLink::Fold) == SheetLink::Fold) {
        if (!cursor_.isSelected(press_->hit.item))
            cursor_.select(press_->hit.item);
        press_->dragged = clipOf(layout_.sheet(), cursor_.selection());
        hovered_ = {};
        hoveredValue_ = {};
        dragScroll_.start();
        announceSelection();
    }
    if (press_->dragged) {
        viewport()->setCursor(event->modifiers().testFlag(Qt::ControlModifier) ? Qt::DragCopyCursor
                                                                               : Qt::ClosedHandCursor);
        continueDrag();
    }
}

void SheetView::mouseReleaseEvent(QMouseEvent* event) {
    if (!press_ || event->button() != Qt::LeftButton)
        return;
    const Press press = *press_;
    const bool hasControl = event->modifiers().testFlag(Qt::ControlModifier);
    endPress();
    if (press.dragged) {
        if (press.drop)
            emit dropped(press.drop->spot, hasControl);
    } else if (press.hit.link) {
        if (layout_.hitAt(inSheet(event->pos())) == press.hit)
            emit linkClicked(*press.hit.link);
    } else if (!event->modifiers().testFlag(Qt::ShiftModifier)) {
        if (hasControl)
            cursor_.toggle(press.hit.item);
        else
            cursor_.select(press.hit.item);
        announceSelection();
    }
}

void SheetView::mouseDoubleClickEvent(QMouseEvent* event) {
    const SheetHit hit = layout_.hitAt(inSheet(event->pos()));
    if (event->button() != Qt::LeftButton || event->modifiers() != Qt::NoModifier || hit.link) {
        mousePressEvent(event);
        return;
    }
    endPress();
    cursor_.select(hit.item);
    announceSelection();
    const std::optional<size_t> row = layout_.rowOf(hit.item.event);
    if (!row)
        emit linkClicked(SheetLink::AddEvent);
    else if (event->pos().x() < layout_.metrics().gutter)
        emit marginDoubleClicked();
    else if (const std::optional<ValueBox> value = valueAt(event->pos()))
        emit valueEditRequested(value->parameter);
    else if (!hit.item.instruction &&
             layout_.geometryOf(*row).actions.box.contains(inSheet(event->pos()) - QPoint(0, layout_.topOf(*row))))
        emit linkClicked(SheetLink::AddAction);
    else
        emit editRequested();
}

void SheetView::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Mouse) {
        if (const SheetItem item = layout_.hitAt(inSheet(event->pos())).item; !cursor_.isSelected(item))
            cursor_.select(item);
        announceSelection();
        emit menuRequested(event->globalPos());
    } else {
        scrollTo(cursor_.current());
        emit menuRequested(viewport()->mapToGlobal(rectOf({cursor_.current()}).center()));
    }
}

void SheetView::hover(const SheetHit& hit, const QRect& value) {
    if (debugging_)
        debugging_->setHovered(hit.item.instruction);
    if (hovered_ == hit && hoveredValue_ == value)
        return;
    hovered_ = hit;
    hoveredValue_ = value;
    viewport()->setCursor(hit.link ? Qt::PointingHandCursor : Qt::ArrowCursor);
    viewport()->update();
}

void SheetView::continueDrag() {
    const QPoint point(press_->latest.x(), qBound(0, press_->latest.y(), viewport()->height()));
    press_->drop = dropAt(layout_, inSheet(point), *press_->dragged);
    viewport()->update();
}

void SheetView::scrollWhileDragging() {
    constexpr int kEdge = 20;
    const int y = press_->latest.y();
    const int beyond = y < kEdge ? y - kEdge : std::max(0, y - (viewport()->height() - kEdge));
    if (beyond == 0)
        return;
    verticalScrollBar()->setValue(verticalScrollBar()->value() + beyond);
    continueDrag();
}

void SheetView::endPress() {
    press_.reset();
    hovered_ = {};
    hoveredValue_ = {};
    dragScroll_.stop();
    viewport()->unsetCursor();
    viewport()->update();
}

} // namespace topple
