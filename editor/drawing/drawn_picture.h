#pragma once

#include "editor/drawing/reshaping.h"
#include "eventsheets/descriptors.h"
#include "model/animations.h"

#include <functional>

namespace topple {

// A picture of an object as it stands now, and the way to change it. The functions hold only ids.
struct DrawnPicture {
    struct Neighbor {
        QImage pixels;
        QPointF offset; // That lays its origin on this frame's.
        double opacity = 1;
    };

    QImage pixels; // Null when it cannot be drawn on.
    QString caution;
    bool hasOtherFrames = false;
    std::function<std::vector<Neighbor>(const Project& project)> neighbors;
    // The first tile or character, and the distance to the next. Empty for a picture that is one thing.
    QRectF cell;
    QSizeF cellStep;
    // Of the same size as `pixels`.
    std::function<void(Project& draft, const QImage& pixels)> store;
    std::function<void(Project& draft, const Reshaping& reshaping)> reshape;
};

// A frame with no image starts as the shape that the game draws for it, unless it `startsClear`.
DrawnPicture pictureOfFrame(const Project& project, const Catalogue& catalogue, const ObjectType& sprite,
                            FramePlace place, bool startsClear);
// A clear one, with the size, origin, image points and polygon of `like`, or else of the frame that the sprite starts
// on.
AnimationFrame newClearFrame(Project& draft, const ObjectType& sprite, const AnimationFrame* like);

// For an object that is no sprite.
DrawnPicture pictureOfProperty(const Project& project, const Catalogue& catalogue, const ObjectType& object,
                               const std::string& property);

} // namespace topple
