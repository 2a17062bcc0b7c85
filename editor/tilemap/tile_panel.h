#pragma once

#include "editor/tilemap/placed_tilemap.h"
#include "editor/tilemap/tile_stamp.h"

#include <QCoreApplication>
#include <QWidget>

class QAction;
class QKeyEvent;
class QLabel;

namespace topple {

class TileCollisionForm;
class TilePalette;

// Stands beside the canvas while a map is painted: the tools, the tileset, and the collision of the chosen tiles.
class TilePanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TilePanel)

public:
    TilePanel(Workspace& workspace, std::function<void()> onBrushChanged, std::function<void()> onDone);

    const TileBrush& brush() const { return brush_; }
    // An empty one chooses the eraser.
    void takeStamp(const TileStamp& stamp);
    void showMap(const PlacedTilemap& map);
    // Null when the key is not one of its own.
    QAction* commandFor(const QKeyEvent& key) const;

private:
    QLayout* newToolRow();
    void chooseTool(TileTool tool);

    TileBrush brush_;
    ObjectId object_;
    std::function<void()> onBrushChanged_;
    std::map<TileTool, QAction*> tools_;
    std::map<int, QAction*> commandsByKey_;
    TilePalette* palette_;
    QLabel* advice_;
    TileCollisionForm* collision_;
};

} // namespace topple
