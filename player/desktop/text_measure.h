#pragma once

#include "engine/draw_list.h"
#include "model/project.h"

#include <functional>

namespace topple {

// For GameOptions::measureText: the size of a text's lines as they are drawn, with the spaces that end a paragraph.
// It may be called on any thread, for as long as there is a QGuiApplication.
std::function<Vec2(const TextBlock&, double width)> textMeasurer(Shared<ProjectFiles> files);

} // namespace topple
