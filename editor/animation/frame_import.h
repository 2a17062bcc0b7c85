#pragma once

#include "editor/animation/edited_animations.h"
#include "editor/assets/image_import.h"

// New frames go at the end of the picked animation.
namespace topple {

// This one goes after the picked frame.
void addClearFrame(EditedAnimations& edited);

// In the order of their names, with "run 10" after "run 9".
void addImagesAsFrames(EditedAnimations& edited, std::vector<ImportedImage> images);

// Offers the project's images and the file chooser under the button, and then asks how to slice the one that is chosen.
void addFramesFromSheet(EditedAnimations& edited, QWidget& button);

} // namespace topple
