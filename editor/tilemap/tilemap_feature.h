#pragma once

#include "editor/layout/canvas_feature.h"
#include "editor/tilemap/tile_stroke.h"

class QPushButton;

namespace topple {

class TilePanel;

// Paints the selected Tilemap on the layout canvas.
class TilemapFeature final : public CanvasFeature {
    Q_DECLARE_TR_FUNCTIONS(TilemapFeature)

public:
    TilemapFeature(QWidget& page, LayoutCanvas& canvas);

    bool isEditing() const override { return edited() != nullptr; }
    void paint(QPainter& painter) const override;
    QString banner() const override;
    std::optional<MouseOffer> offerAt(const Pointer& pointer) const override;
    std::unique_ptr<CanvasTool> toolForPress(const Pointer& pointer) override;
    std::unique_ptr<CanvasTool> toolForDoubleClick(const Pointer& pointer) override;
    bool takeRightClick(const Pointer& pointer, QPoint globalPosition) override;
    std::function<void()> commandForKey(const QKeyEvent& key) override;
    QWidget* sidePanel() const override;
    QList<QAction*> commands() const override { return {paintTiles_}; }
    bool takeOverPlacing(InstanceId instance, GestureId gesture) override;
    bool isHollowIn(const PicturedInstance& instance, const Bounds& area) const override;

private:
    // Each is null if there is none, and good until the next edit.
    const PlacedTilemap* mapWith(InstanceId id) const;
    const PlacedTilemap* selected() const;
    const PlacedTilemap* edited() const;

    TileTool toolWith(const Pointer& pointer) const;
    void paintBrush(QPainter& painter, const PlacedTilemap& map) const;
    void followScene();
    void setPainted(InstanceId id);

    LayoutCanvas& canvas_;
    LayoutScene& scene_;
    QAction* paintTiles_;
    QPushButton* invitation_;
    TilePanel* panel_;
    InstanceId painted_;
    std::weak_ptr<const TileMarks> marks_;
    mutable std::map<InstanceId, PlacedTilemap> known_; // Those on visible layers.
    mutable bool areKnown_ = false;
};

} // namespace topple
