#pragma once

#include "editor/tilemap/tile_stamp.h"
#include "engine/objects/tilemap/tileset.h"

#include <QCoreApplication>
#include <QWidget>

namespace topple {

class ImageStore;

// The tiles of a tileset, laid out as in its image. A click chooses one, and a drag a block of them.
class TilePalette final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TilePalette)

public:
    // It fits `room` px across, unless its tiles would then be too small to see.
    TilePalette(ImageStore& images, int room, std::function<void(const TileStamp&)> onChosen);

    void showTiles(const Tileset& tileset, std::set<int> chosen);
    QRect rectOf(int number) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    TileCell cellAt(QPoint point) const;
    int numberAt(TileCell cell) const { return cell.row * columns_ + cell.column; }
    void paintCollision(QPainter& painter, int number) const;

    ImageStore& images_;
    int room_;
    std::function<void(const TileStamp&)> onChosen_;
    std::optional<Tileset> tileset_;
    std::set<int> chosen_;
    int columns_ = 1;
    int rows_ = 1;
    QSize step_{1, 1};
    TileCell pressed_;
};

} // namespace topple
