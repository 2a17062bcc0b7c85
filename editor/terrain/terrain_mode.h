#pragma once

#include "editor/layout/canvas_feature.h"
#include "editor/terrain/placed_terrain.h"

namespace topple {

// What the mouse and the keys do while one terrain is being drawn or edited. Each question comes with the terrain as
// it is now, since undo or the Properties panel may have changed it.
class TerrainMode {
public:
    TerrainMode(LayoutCanvas& layoutCanvas, InstanceId instance) : canvas(layoutCanvas), instance_(instance) {}
    TerrainMode(const TerrainMode&) = delete;
    TerrainMode& operator=(const TerrainMode&) = delete;
    virtual ~TerrainMode() = default;

    InstanceId instance() const { return instance_; }
    // A mode that has ended lives on until the next one begins, since a tool of its own may still be at work.
    bool hasEnded() const { return hasEnded_; }
    void end() { hasEnded_ = true; }

    virtual QString banner(const PlacedTerrain& terrain) const = 0;
    virtual void paint(QPainter& painter, const PlacedTerrain& terrain) const = 0;
    virtual std::optional<MouseOffer> offerAt(const Pointer& pointer, const PlacedTerrain& terrain) const = 0;
    virtual std::unique_ptr<CanvasTool> toolForPress(const Pointer& pointer, const PlacedTerrain& terrain) = 0;
    virtual std::unique_ptr<CanvasTool> toolForDoubleClick(const Pointer& pointer, const PlacedTerrain& terrain) = 0;
    virtual bool takeRightClick(const Pointer& pointer, const PlacedTerrain& terrain) = 0;
    virtual std::function<void()> commandForKey(const QKeyEvent& key, const PlacedTerrain& terrain) = 0;

protected:
    // On the screen: how near the mouse must come to a point or a curve.
    static constexpr double kReach = 8;

    // On whole pixels, or on the grid unless Alt is held.
    Vec2 snapped(const Pointer& pointer) const;
    bool isUnder(const Pointer& pointer, Vec2 point) const;
    void reshape(const QString& label, const PlacedTerrain& terrain, GestureId gesture = {}) const;

    // These take points of the layout.
    void paintLine(QPainter& painter, const Polygon& points, Qt::PenStyle style = Qt::SolidLine) const;
    enum class Grip { Plain, Hovered, Chosen, New };
    void paintGrip(QPainter& painter, Vec2 point, Grip grip) const;

    LayoutCanvas& canvas;

private:
    InstanceId instance_;
    bool hasEnded_ = false;
};

} // namespace topple
