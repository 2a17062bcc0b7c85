#include "editor/animation/frame_painting.h"

#include "editor/core/theme.h"
#include "editor/core/workspace.h"
#include "model/animations.h"

#include <QPainter>

namespace topple {

void paintFrame(QPainter& painter, const QRectF& target, const AnimationFrame& frame, Workspace& workspace) {
    if (frame.image.empty()) {
        painter.setPen(QPen(theme().mutedText, 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(target);
        return;
    }
    const QSizeF natural = workspace.images().naturalSize(frame.image);
    const bool isPart = frame.isPartOfSheet() && sizeOfFrame({.image = frame.image}, *workspace.project().files);
    const QRectF part =
        isPart ? QRectF(frame.corner.x, frame.corner.y, frame.size.x, frame.size.y) : QRectF({}, natural);
    const double zoom = target.width() / part.width();
    const QImage image = workspace.images().image(frame.image, natural * zoom * painter.device()->devicePixelRatioF());
    const QRectF source =
        QTransform::fromScale(image.width() / natural.width(), image.height() / natural.height()).mapRect(part);
    // Enlarged pixels stay sharp, and those of the next frame on a sheet do not bleed in.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, source.width() > target.width());
    painter.drawImage(target, image, source);
}

QRectF fittedWithin(const QRectF& room, QSizeF shape) {
    QRectF fitted({}, shape.scaled(room.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(room.center());
    return fitted;
}

} // namespace topple
