#pragma once

#include <QRectF>
#include <QRgb>

class QPainter;

namespace topple {

class Workspace;
struct AnimationFrame;

// A gray that both black and white show on.
inline constexpr QRgb kBehindFrames = 0xffc8cbd0;

// Stretched over the target. A frame with no image is a dashed box.
void paintFrame(QPainter& painter, const QRectF& target, const AnimationFrame& frame, Workspace& workspace);

// The largest of that shape in the middle of `room`.
QRectF fittedWithin(const QRectF& room, QSizeF shape);

} // namespace topple
