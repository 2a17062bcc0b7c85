#pragma once

#include "base/geometry.h"

#include <QRect>
#include <string>
#include <vector>

class QWidget;

namespace topple {

// Asks which parts of an image are frames. None if the user cancels. With a zero `frameSize`, it starts from a guess.
std::vector<QRect> askForSlices(QWidget* parent, const std::string& imageBytes, Vec2 frameSize);

} // namespace topple
