#pragma once

#include "eventsheets/descriptors.h"
#include "model/animations.h"

#include <QImage>

// How pixels get out of a project's image files, and back in. Drawing changes a file only if that is a PNG, and nothing
// else shows those pixels. Otherwise it makes a file in assets/drawings/, which later strokes then change.
namespace topple {

// The longest side of a picture that is made or resized here.
inline constexpr int kLargestDrawing = 2048;

// One place where an image is shown: a frame of a sprite, or an object's image property.
struct ImageUse {
    ObjectId object;
    std::optional<FramePlace> place;
    AnimationFrame part; // Only the image and the rectangle count.
};

// Null when the image is missing, damaged or too large to draw on.
QImage pixelsOf(const ProjectFiles& files, const AnimationFrame& part);
bool isTooLargeToDrawOn(const ProjectFiles& files, const AnimationFrame& part);
// What the user should know before the first stroke. Empty if that simply changes the image.
QString cautionAbout(const Project& project, const Catalogue& catalogue, const ImageUse& use);
// Gives `use.part`, with the image and the rectangle that now hold the pixels.
AnimationFrame storePixels(Project& draft, const Catalogue& catalogue, const ImageUse& use, const QImage& pixels);
// Gives the path.
std::string addDrawing(Project& draft, const std::string& name, const QImage& pixels);
// Those of the paths that were made by drawing, and that nothing shows any more.
void removeUnusedDrawings(Project& draft, const Catalogue& catalogue, const std::vector<std::string>& paths);

} // namespace topple
