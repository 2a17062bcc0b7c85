#pragma once

#include "editor/terrain/terrain_mode.h"

#include <QCoreApplication>

namespace topple {

// Starts drawing or editing a terrain on the layout canvas, and hands the canvas's questions to that mode.
class TerrainFeature final : public CanvasFeature {
    Q_DECLARE_TR_FUNCTIONS(TerrainFeature)

public:
    TerrainFeature(QWidget& page, LayoutCanvas& canvas);

    bool isEditing() const override { return edited().has_value(); }
    void paint(QPainter& painter) const override;
    QString banner() const override;
    std::optional<MouseOffer> offerAt(const Pointer& pointer) const override;
    std::unique_ptr<CanvasTool> toolForPress(const Pointer& pointer) override;
    std::unique_ptr<CanvasTool> toolForDoubleClick(const Pointer& pointer) override;
    bool takeRightClick(const Pointer& pointer, QPoint globalPosition) override;
    std::function<void()> commandForKey(const QKeyEvent& key) override;
    QList<QAction*> commands() const override { return {editPoints_, drawAgain_}; }
    bool takeOverPlacing(InstanceId instance, GestureId gesture) override;
    bool isHollowIn(const PicturedInstance& instance, const Bounds& area) const override;

private:
    struct KnownTerrain {
        PlacedTerrain terrain;
        std::optional<OwnShape> solid;
    };

    // Those on visible layers. Good until the next edit.
    std::map<InstanceId, KnownTerrain>& terrains() const;
    // The selection, if that is one terrain.
    std::optional<PlacedTerrain> selected() const;
    std::optional<PlacedTerrain> edited() const;
    void followScene();
    void startEditing();
    void startDrawing(GestureId gesture);

    LayoutCanvas& canvas_;
    LayoutScene& scene_;
    QAction* editPoints_;
    QAction* drawAgain_;
    std::unique_ptr<TerrainMode> mode_;
    mutable std::optional<std::map<InstanceId, KnownTerrain>> terrains_;
};

} // namespace topple
