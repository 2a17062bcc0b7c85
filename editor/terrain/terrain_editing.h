#pragma once

#include "editor/terrain/terrain_mode.h"

#include <QCoreApplication>

namespace topple {

// Drags, inserts and deletes the points of a terrain. Each change is an undo step of its own.
class TerrainEditing final : public TerrainMode {
    Q_DECLARE_TR_FUNCTIONS(TerrainEditing)

public:
    using TerrainMode::TerrainMode;

    QString banner(const PlacedTerrain& terrain) const override;
    void paint(QPainter& painter, const PlacedTerrain& terrain) const override;
    std::optional<MouseOffer> offerAt(const Pointer& pointer, const PlacedTerrain& terrain) const override;
    std::unique_ptr<CanvasTool> toolForPress(const Pointer& pointer, const PlacedTerrain& terrain) override;
    std::unique_ptr<CanvasTool> toolForDoubleClick(const Pointer& pointer, const PlacedTerrain& terrain) override;
    bool takeRightClick(const Pointer& pointer, const PlacedTerrain& terrain) override;
    std::function<void()> commandForKey(const QKeyEvent& key, const PlacedTerrain& terrain) override;

private:
    struct Target {
        enum class Kind { Point, NewPoint, Bottom };

        Kind kind = Kind::Point;
        size_t index = 0; // That the point has, or would have.
        Vec2 place;       // In the layout.
    };

    std::optional<Target> targetAt(const Pointer& pointer, const PlacedTerrain& terrain) const;
    std::optional<Target> placeOnCurve(const Pointer& pointer, const PlacedTerrain& terrain) const;
    bool hasChosen(const PlacedTerrain& terrain) const { return chosen_ && *chosen_ < terrain.curve.points.size(); }
    void deletePoint(size_t index, PlacedTerrain terrain);
    void nudgeChosen(Vec2 distance, bool isRepeat, PlacedTerrain terrain);

    std::optional<size_t> chosen_;
    GestureId nudging_;
};

} // namespace topple
