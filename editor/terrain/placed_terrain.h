#pragma once

#include "engine/layout_picture.h"
#include "engine/objects/curves/terrain_shape.h"

namespace topple {

// A Terrain instance in the form in which it is edited. Local points are in px from its origin, unturned.
struct PlacedTerrain {
    InstanceId id;
    Placement placement;
    Curve curve;       // Local.
    double bottom = 0; // The local Y that it is filled down to, or up to when it is flipped.
    bool isFilled = true;
    double thickness = 0;

    bool hasBottom() const { return isFilled && !curve.isClosed; }
    size_t fewestPoints() const { return curve.isClosed ? 3 : 2; }
    Vec2 toLayout(Vec2 local) const { return placement.position + rotated(local, placement.angle); }
    Vec2 toLocal(Vec2 point) const { return rotated(point - placement.position, -placement.angle); }
    Vec2 pointAt(size_t index) const { return toLayout(curve.points[index]); }
};

// Nothing for an instance of another kind.
std::optional<PlacedTerrain> terrainOf(const Project& project, const Catalogue& catalogue,
                                       const PlacedInstance& instance);

// In local px.
OwnShape solidOf(const PlacedTerrain& terrain);

// Gives the instance this curve, and fits its rectangle around it. Joints keep their places in the layout.
void reshapeTerrain(Project& draft, const Catalogue& catalogue, LayoutId layout, const PlacedTerrain& terrain);
// Puts back what reshaping changes.
void restoreTerrain(Project& draft, LayoutId layout, const PlacedInstance& original);

// Makes the object a fixed body, if it is none yet and this is its only instance. Scenery that has had its body
// removed thus stays so.
void giveFirstTerrainABody(Project& draft, const Catalogue& catalogue, const PlacedInstance& instance);

// Joints' anchors count from an instance's origin, which moves when its rectangle is fitted to what it holds.
void keepAnchorsInPlace(Layout& layout, const PlacedInstance& before, const PlacedInstance& after);

} // namespace topple
