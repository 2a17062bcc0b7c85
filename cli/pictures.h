#pragma once

#include "base/result.h"
#include "engine/draw_list.h"
#include "model/project.h"

// The only part of topple-cli that needs Qt. It needs no display.
namespace topple {

// Fonts, also those in an SVG, need an application object. Most commands never get here, and start faster for it.
void startQt();

bool canBeDrawn(const std::string& imageBytes);
Status saveScreenshot(const DrawList& list, const Shared<ProjectFiles>& files, const std::string& path);

} // namespace topple
