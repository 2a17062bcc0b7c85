#pragma once

#include "model/project.h"

// A layout borrows a global layer by having a layer of the same name.
namespace topple {

// The names of the layouts that have no layer of this name.
std::vector<std::string> layoutsWithoutLayer(const Project& project, std::string_view layer);
// The names of those that borrow this layer.
std::vector<std::string> layoutsBorrowing(const Project& project, const Layer& layer);

// Gives the layout the global layers that it lacks. Scenery goes behind its own layers, and the rest in front.
void borrowGlobalLayers(const Project& project, Layout& layout);
void addToEveryLayout(Project& draft, LayerId globalLayer);
// For the copy of a layout, which must borrow the global layers of the original and not repeat them.
void turnGlobalLayersIntoBorrowed(Layout& copy);

} // namespace topple
