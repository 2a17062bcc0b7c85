#pragma once

#include "base/geometry.h"

#include <QImage>
#include <QTransform>

namespace topple {

// A change that moves all of a picture's pixels, and with them whatever is marked on it.
struct Reshaping {
    enum class Kind { Mirror, Flip, Turn, Resize, Stretch };

    Kind kind = Kind::Mirror;
    QSize size;                  // For Resize and Stretch.
    Vec2 anchor{0.5, 0.5};       // For Resize: the side or corner that the picture keeps to.
    bool isForAllFrames = false; // Of the animation.

    QImage applied(const QImage& picture) const;
    // Where a point of a picture of that size ends up. Both are fractions of their picture.
    Vec2 moved(Vec2 fraction, QSize before) const;

private:
    QSize sizeAfter(QSize before) const;
    QTransform movement(QSize before) const;
};

} // namespace topple
