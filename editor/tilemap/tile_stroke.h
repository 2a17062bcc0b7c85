#pragma once

#include "editor/layout/layout_scene.h"
#include "editor/layout/tools/canvas_tool.h"
#include "editor/tilemap/placed_tilemap.h"
#include "editor/tilemap/tile_stamp.h"

#include <QCoreApplication>

namespace topple {

// The cells that a stroke has covered, where the map itself does not show that.
struct TileMarks {
    PlacedTiles placed;
    std::vector<TileRange> ranges;
};

// One press of the mouse with any of the tile tools, and so one undo step.
class TileStroke final : public CanvasTool {
    Q_DECLARE_TR_FUNCTIONS(TileStroke)

public:
    // With `erases`, the brush, the rectangle and the bucket leave cells empty. `onPicked` is for TileTool::Pick.
    TileStroke(LayoutScene& scene, PlacedTilemap map, TileBrush brush, bool erases, Vec2 start,
               std::function<void(const TileStamp&)> onPicked);

    void drag(const Pointer& pointer) override;
    void click() override;
    void finish() override;
    void cancel() override;
    QString hint() const override;

    // They go when the stroke does.
    std::weak_ptr<const TileMarks> marks() const { return marks_; }

private:
    void extendTo(TileCell cell);
    void stampAt(TileCell cell);
    void cover(const TileRange& range, TileCell patternStart);
    void store();

    LayoutScene& scene_;
    PlacedTilemap map_;
    PlacedInstance original_;
    std::vector<PlacedJoint> originalJoints_;
    TileBrush brush_;
    bool erases_;
    std::function<void(const TileStamp&)> onPicked_;
    TileDraft draft_;
    TileCell start_;
    std::optional<TileCell> latest_;
    std::shared_ptr<TileMarks> marks_;
    GestureId gesture_ = GestureId::random();
};

} // namespace topple
