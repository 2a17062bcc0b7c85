#pragma once

#include "editor/body/item_panel.h"

namespace topple {

class PictureCanvas;

// For a list of image points.
PictureCanvas* newImagePointsCanvas(EditedList& edited);
ItemPanel* newImagePointsPanel(EditedList& edited, ItemPanel::Place place);

} // namespace topple
