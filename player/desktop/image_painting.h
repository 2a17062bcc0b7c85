#pragma once

#include "player/desktop/image_store.h"
#include "player/render/image_pieces.h"

class QPainter;

namespace topple {

// From an item's local pixels to those that its frame is in.
QTransform transformOf(const ItemFrame& frame);

// A side of an image that is to be made.
int pixelsAlong(double length);

// Tiles and glyphs fall on whole pixels, which looks ragged at an angle: so they are turned, and tinted, only once
// painted. `area` is in local pixels, and `scale` is device pixels to each of those.
void paintUpright(QPainter& painter, const Bounds& area, double scale, Color tint,
                  const std::function<void(QPainter&)>& paintArea);

// Paints one item's images or patches, with a painter that is in the item's local pixels and has its blend.
class ImagePainter {
public:
    // `sight` is in local pixels too.
    ImagePainter(const DrawList& list, ImageStore& images, const Sight& sight, Color shade)
        : list_(list), images_(images), sight_(sight), shade_(shade) {}

    void paintImage(QPainter& painter, const DrawItem& item, Vec2 size, const Bounds& part);
    void paintTiles(QPainter& painter, const DrawItem& item, const Bounds& part);
    void paintPatches(QPainter& painter, const PatchSet& set);

private:
    enum class Edges { Smooth, Hard };

    void useImage(std::uint32_t resource, Vec2 wholeSize);
    QImage shadedImage(QPainter& painter, Color shade) const;
    void paintPiece(QPainter& painter, const Bounds& source, const Bounds& whole, const Bounds& part, Color shade,
                    Edges edges) const;
    void paintTilesUpright(QPainter& painter, const Tiling& tiling, const Bounds& part) const;
    void paintPatchesUpright(QPainter& painter, const PatchSet& set) const;

    const DrawList& list_;
    ImageStore& images_;
    Sight sight_;
    Color shade_;
    QImage image_;
    Vec2 naturalSize_;
};

} // namespace topple
