#pragma once

#include "editor/terrain/terrain_mode.h"

#include <QCoreApplication>

namespace topple {

// Gives a terrain a new curve, click by click, as one undo step. It keeps its old one until there are two points.
class TerrainDrawing final : public TerrainMode {
    Q_DECLARE_TR_FUNCTIONS(TerrainDrawing)

public:
    TerrainDrawing(LayoutCanvas& layoutCanvas, PlacedInstance original, GestureId gesture);

    QString banner(const PlacedTerrain& terrain) const override;
    void paint(QPainter& painter, const PlacedTerrain& terrain) const override;
    std::optional<MouseOffer> offerAt(const Pointer& pointer, const PlacedTerrain& terrain) const override;
    std::unique_ptr<CanvasTool> toolForPress(const Pointer& pointer, const PlacedTerrain& terrain) override;
    std::unique_ptr<CanvasTool> toolForDoubleClick(const Pointer& pointer, const PlacedTerrain& terrain) override;
    bool takeRightClick(const Pointer& pointer, const PlacedTerrain& terrain) override;
    std::function<void()> commandForKey(const QKeyEvent& key, const PlacedTerrain& terrain) override;

private:
    bool wouldClose(const Pointer& pointer) const;
    double bottomUnderPoints() const;
    void addPoint(Vec2 point, const PlacedTerrain& terrain);
    void takeBackPoint(const PlacedTerrain& terrain);
    void showPoints(PlacedTerrain terrain, bool isClosed);

    PlacedInstance original_;
    GestureId gesture_;
    Polygon points_; // In the layout.
};

} // namespace topple
