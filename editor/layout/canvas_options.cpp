#include "editor/layout/canvas_options.h"

#include <QSettings>

namespace topple {
namespace {

constexpr const char* kShowsGridKey = "canvas/showsGrid";
constexpr const char* kSnapsKey = "canvas/snaps";
constexpr const char* kGridSizeKey = "canvas/gridSize";
constexpr const char* kShowsBodiesKey = "canvas/showsBodies";
constexpr const char* kShowsJointsKey = "canvas/showsJoints";
constexpr const char* kHasGuidesKey = "canvas/hasGuides";

} // namespace

CanvasOptions CanvasOptions::load() {
    const QSettings settings;
    CanvasOptions options;
    Grid& grid = options.grid;
    grid.isShown = settings.value(kShowsGridKey, grid.isShown).toBool();
    grid.snaps = settings.value(kSnapsKey, grid.snaps).toBool();
    grid.size = std::clamp(settings.value(kGridSizeKey, grid.size).toInt(), Grid::kMinSize, Grid::kMaxSize);
    options.showsBodies = settings.value(kShowsBodiesKey, options.showsBodies).toBool();
    options.showsJoints = settings.value(kShowsJointsKey, options.showsJoints).toBool();
    options.hasGuides = settings.value(kHasGuidesKey, options.hasGuides).toBool();
    return options;
}

void CanvasOptions::save() const {
    QSettings settings;
    settings.setValue(kShowsGridKey, grid.isShown);
    settings.setValue(kSnapsKey, grid.snaps);
    settings.setValue(kGridSizeKey, grid.size);
    settings.setValue(kShowsBodiesKey, showsBodies);
    settings.setValue(kShowsJointsKey, showsJoints);
    settings.setValue(kHasGuidesKey, hasGuides);
}

} // namespace topple
