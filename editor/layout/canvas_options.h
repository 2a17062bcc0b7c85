#pragma once

#include "editor/layout/grid.h"

namespace topple {

// The user's choices for every layout. They are kept in the settings, and not in the project.
struct CanvasOptions {
    Grid grid;
    bool showsBodies = true;
    bool showsJoints = true;
    bool hasGuides = true; // They give way to snapping to the grid.

    static CanvasOptions load();
    void save() const;
};

} // namespace topple
