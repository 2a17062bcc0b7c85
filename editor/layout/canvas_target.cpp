#include "editor/layout/canvas_target.h"

#include "editor/core/icons.h"
#include "editor/layout/hit_test.h"

#include <QPainter>
#include <array>

namespace topple {
namespace {

// Qt has none of its own. Black with a white rim, to show on anything.
QCursor rotateCursor() {
    const QString name = QStringLiteral("arrow-repeat");
    const QRect middle(2, 2, 20, 20);
    QPixmap pixmap(24, 24);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    const QIcon rim = namedIcon(name, Qt::white);
    for (const int x : {-1, 0, 1})
        for (const int y : {-1, 0, 1})
            rim.paint(&painter, middle.translated(x, y));
    namedIcon(name, Qt::black).paint(&painter, middle);
    painter.end();
    return QCursor(pixmap);
}

QCursor cursorFor(const Handle& handle, const Placement& frame) {
    if (handle.kind == Handle::Kind::Rotate)
        return rotateCursor();
    constexpr std::array kByEighthTurn{Qt::SizeHorCursor, Qt::SizeFDiagCursor, Qt::SizeVerCursor, Qt::SizeBDiagCursor};
    return kByEighthTurn[static_cast<size_t>(std::lround(pullOf(handle, frame) / 45)) % kByEighthTurn.size()];
}

} // namespace

CanvasTarget::CanvasTarget(const LayoutScene& scene, Vec2 point, double zoom, bool hasHandles) {
    const std::vector<PicturedInstance> selected = scene.selected();
    if (!selected.empty()) {
        frame_ = frameOf(selected);
        handle_ = hasHandles ? handleAt(frame_, point, zoom) : std::nullopt;
    }
    if (handle_)
        return;
    instance_ = instanceAt(scene.picture(), point, zoom, scene.hollowTest());
    // All of the frame around a tiny instance is a grip for it.
    if (!instance_ && selected.size() == 1 && isWithin(handleFrame(frame_, zoom), point) && !isWithin(frame_, point))
        instance_ = selected.front();
    if (!instance_)
        return;
    isSelected_ = std::any_of(selected.begin(), selected.end(),
                              [&](const PicturedInstance& each) { return each.id == instance_->id; });
    isBackdrop_ = scene.isBackdrop(*instance_);
    if (const PlacedInstance* placed = findInstance(*scene.layout(), instance_->id))
        objectName_ = toQt(placed->object);
}

QCursor CanvasTarget::cursor() const {
    if (handle_)
        return cursorFor(*handle_, frame_);
    return isSelected_ ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

QString CanvasTarget::hint() const {
    if (handle_)
        return handle_->kind == Handle::Kind::Rotate ? tr("Drag to rotate. Shift turns in steps of 5°.")
                                                     : tr("Drag to resize. Shift keeps the proportions.");
    if (!instance_)
        return tr("Double-click to add an object. Drag to select. Ctrl+wheel zooms, and Space+drag pans.");
    if (!instance_->isKnown)
        return tr("“%1” is not an object that Topple knows, so this will not appear in the game.").arg(objectName_);
    if (isIdleBackdrop())
        return tr("%1: click to select it. Drag to select what is in front of it.").arg(objectName_);
    return tr("%1: drag to move, Ctrl+drag to duplicate, right-click for more.").arg(objectName_);
}

} // namespace topple
