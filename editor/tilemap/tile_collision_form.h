#pragma once

#include "editor/tilemap/placed_tilemap.h"

#include <QCoreApplication>
#include <QWidget>
#include <set>

class QLabel;
class QPushButton;
class QToolButton;

namespace topple {

// Sets which part of the chosen tiles is solid, for every map of their object.
class TileCollisionForm final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TileCollisionForm)

public:
    explicit TileCollisionForm(Workspace& workspace);

    void showTiles(const PlacedTilemap& map, std::set<int> chosen);

private:
    void setShape(const Polygon& points);
    void drawShape();
    void makeSolid();

    Workspace& workspace_;
    ObjectId object_;
    std::set<int> chosen_;
    std::optional<Tileset> tileset_;
    QLabel* heading_;
    QLabel* advice_;
    QPushButton* makeSolid_;
    std::vector<std::pair<QToolButton*, Polygon>> shapes_;
};

} // namespace topple
