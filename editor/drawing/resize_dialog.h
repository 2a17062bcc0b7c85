#pragma once

#include "editor/drawing/drawn_picture.h"

class QWidget;

namespace topple {

// Nothing if the user cancels.
std::optional<Reshaping> askForNewSize(QWidget* parent, const DrawnPicture& picture);

} // namespace topple
